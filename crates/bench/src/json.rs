//! A report as JSON: the figures that people want, then the counts that merging needs.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::difference::Difference;
use crate::plan::{MAX_PLAYERS, Plan};
use crate::shard::Shards;
use crate::{Estimate, Histogram, Pairing, Report, ReportError, Shard, Standing};

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;

/// What is read back. The other fields follow from these.
#[derive(Deserialize)]
struct Counts {
    players: Vec<Standing>,
    pairings: Vec<Pairing>,
    plan: Plan,
    shards: Shards,
    // Release 0.1.0 wrote none of these.
    differences: Option<Vec<Difference>>,
    fingerprints: Option<Vec<Histogram>>,
    distinct_games: Option<u64>,
}

impl Report {
    /// What `boardgames arena --json` prints. A figure that is infinite, or of no game, is `null`.
    pub fn to_json(&self) -> Value {
        let players: Vec<_> =
            (0..self.players.len()).map(|place| self.player_json(place)).collect();
        let pairings: Vec<_> = self.pairings.iter().map(pairing_json).collect();
        let difference_json = |difference: &Difference| {
            let (mut json, [one, other]) = (json!(difference), difference.players);
            put(&mut json, "mean", self.difference(one, other));
            json
        };
        json!({
            "version": VERSION,
            "game": self.plan.game,
            "games": self.games(),
            "total_games": self.total_games(),
            "distinct_games": self.distinct_games(),
            "compared_games": self.compared_games(),
            "interrupted": self.is_interrupted(),
            "players": players,
            "pairings": pairings,
            "differences": Vec::from_iter(self.differences.iter().map(difference_json)),
            "sprt": self.sprt(),
            "plan": self.plan,
            "shards": self.shards,
            "fingerprints": self.fingerprints,
        })
    }

    /// Reads what [`to_json`](Self::to_json) gave.
    ///
    /// # Errors
    /// If it is no report, or one that no run gives.
    pub fn from_json(json: &Value) -> Result<Self, ReportError> {
        match json["version"].as_u64() {
            Some(VERSION) => {}
            Some(version) => return Err(ReportError::Version(version)),
            None => return Err(ReportError::Unreadable("it has no version number".to_owned())),
        }
        let counts = Counts::deserialize(json)
            .map_err(|cause| ReportError::Unreadable(cause.to_string()))?;
        if counts.plan.players.len() > MAX_PLAYERS {
            return Err(ReportError::Inconsistent);
        }
        let empty = Self::empty(counts.plan, Shard::WHOLE);
        let report = Self {
            plan: empty.plan,
            shards: counts.shards,
            players: counts.players,
            pairings: counts.pairings,
            differences: counts.differences.unwrap_or(empty.differences),
            fingerprints: counts.fingerprints.unwrap_or(empty.fingerprints),
            distinct_games: counts.distinct_games.unwrap_or(0),
        };
        if report.is_consistent() { Ok(report) } else { Err(ReportError::Inconsistent) }
    }

    fn player_json(&self, place: usize) -> Value {
        let player = &self.players[place];
        let mut json = json!({ "name": player.name });
        extend(&mut json, json!(player.results));
        json["as_first"] = json!(player.as_first);
        if !self.plan.solo {
            put_points(&mut json, self.points(place));
        } else if player.scores.games() > 0 {
            put(&mut json, "mean_score", player.mean_score());
        }
        put(&mut json, "mean_moves", player.mean_moves());
        json["effective_games"] = json!(player.results.games() as f64 / player.repeat_factor());
        json["mean_move_ms"] = json!(player.mean_move_ms());
        json["max_move_ms"] = json!(player.max_move_ms);
        extend(&mut json, json!(player));
        for (index, measured) in player.measures.iter().enumerate() {
            put(&mut json["measures"][index], "mean", player.mean_of(measured));
        }
        json
    }
}

fn pairing_json(pairing: &Pairing) -> Value {
    let mut json = json!(pairing);
    json["effective_games"] = json!(pairing.results.games() as f64 / pairing.repeat_factor());
    put_points(&mut json, pairing.points());
    json
}

fn put_points(json: &mut Value, points: Option<Estimate>) {
    put(json, "points", points);
    put(json, "elo", points.map(Estimate::elo));
}

fn put(json: &mut Value, name: &str, estimate: Option<Estimate>) {
    json[name] = json!(estimate.map(|it| it.value));
    json[format!("{name}_interval")] = json!(estimate.map(|it| [it.low, it.high]));
}

/// Adds the fields of `more`. Those that are there already keep their places.
fn extend(json: &mut Value, more: Value) {
    if let (Value::Object(fields), Value::Object(more)) = (json, more) {
        fields.extend(more);
    }
}
