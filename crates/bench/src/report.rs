//! The results of a run, and how the reports of its shards are joined.

use std::collections::BTreeSet;

use boardgames_core::printable::fit;
use serde_json::{Value, json};

use crate::difference::Difference;
use crate::plan::{MAX_GAMES, MAX_PLAYERS, Plan};
use crate::repeats::MAX_COMPARED;
use crate::shard::Shards;
use crate::sprt::are_sprt_bounds;
use crate::{Estimate, Histogram, Pairing, Shard, Sprt, Standing};

/// The results of a run or of some of its shards. `Display` prints them as tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(crate) plan: Plan,
    pub(crate) shards: Shards,
    pub(crate) players: Vec<Standing>,
    pub(crate) pairings: Vec<Pairing>,
    pub(crate) differences: Vec<Difference>,
    /// For each match, how often each game was played. The lowest bit is the seat of the match's
    /// first player. A whole run needs them no longer, and has none.
    pub(crate) fingerprints: Vec<Histogram>,
    pub(crate) distinct_games: u64,
}

/// Why a report cannot be read or merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// It is not the JSON of a report, for this reason.
    #[error("it is not what `arena --json` prints: {0}")]
    Unreadable(String),
    /// A later release wrote it, in this version of the format.
    #[error("it has version {0}, which this release cannot read: upgrade")]
    Version(u64),
    /// Its counts contradict each other.
    #[error("its players or counts do not add up, as if it was edited: run that shard again")]
    Inconsistent,
    /// It is of another run.
    #[error("it is of another run: its {setting} is {found}, not {expected}")]
    Mismatch {
        /// The first setting that differs.
        setting: String,
        /// Its value in the report that was to be added.
        found: String,
        /// Its value so far.
        expected: String,
    },
    /// Both reports hold the games of this shard.
    #[error("it overlaps the others in shard {0}: give each shard once")]
    Overlap(Shard),
}

impl Report {
    pub(crate) fn empty(plan: Plan, shard: Shard) -> Self {
        let standing = |name: &String| Standing { name: name.clone(), ..Standing::default() };
        let pairing = |players: Vec<usize>| {
            Some(Pairing { players: players.try_into().ok()?, ..Pairing::default() })
        };
        Self {
            players: plan.players.iter().map(standing).collect(),
            pairings: plan.matches().into_iter().filter_map(pairing).collect(),
            differences: plan.rivals().filter(|_| plan.solo).map(Difference::new).collect(),
            fingerprints: vec![Histogram::default(); plan.matches().len()],
            distinct_games: 0,
            shards: shard.into(),
            plan,
        }
    }

    /// Each player's results, in the order given.
    pub fn players(&self) -> &[Standing] {
        &self.players
    }

    /// The match of each two players. A solo game has none.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The share of the points that the player at that place took from all the others.
    /// [`Estimate::elo`] makes it a difference in Elo. `None` if it played nobody.
    pub fn points(&self, player: usize) -> Option<Estimate> {
        self.against_all(player).points()
    }

    fn against_all(&self, player: usize) -> Pairing {
        let repeats = self.players.get(player).map(|it| it.repeats).unwrap_or_default();
        let mut all = Pairing { repeats, ..Pairing::default() };
        self.pairings.iter().filter_map(|each| each.seen_by(player)).for_each(|own| all.add(&own));
        all
    }

    /// The mean of the solo player `one`'s score less `other`'s, on the seeds that both played. In
    /// a game with no score it is of their moves. Luck that they shared cancels out, so the
    /// interval can be narrower than their own. `None` if the two were not compared.
    pub fn difference(&self, one: usize, other: usize) -> Option<Estimate> {
        let players = [one.min(other), one.max(other)];
        let difference = self.differences.iter().find(|it| it.players == players)?;
        // A seed tells something new if either player's game is new.
        let repeats = self.players[one].repeat_factor().min(self.players[other].repeat_factor());
        let mean @ Estimate { value, low, high } = difference.mean(repeats)?;
        Some(if one < other { mean } else { Estimate { value: -value, low: -high, high: -low } })
    }

    /// Where the [sequential test](crate::Arena::sprt) stands, if there is one.
    pub fn sprt(&self) -> Option<Sprt> {
        Some(Sprt::new(self.plan.sprt?, self.pairings.first()?.effective_pairs()))
    }

    /// How many of the games differ in their moves or, where there is chance, their seed. Only a run's first
    /// million games are compared. `None` for a report of release 0.1.0, which did not count them.
    pub fn distinct_games(&self) -> Option<u64> {
        (self.compared_games() > 0 || self.total_games() == 0).then_some(self.distinct_games)
    }

    pub(crate) fn compared_games(&self) -> u64 {
        let seats = if self.plan.solo { 1 } else { 2 };
        self.players.iter().map(|player| player.repeats.compared).sum::<u64>() / seats
    }

    /// The games played, over all matches.
    pub fn total_games(&self) -> u64 {
        self.players.iter().map(|player| player.as_first.games()).sum()
    }

    /// The games played for each match.
    pub fn games(&self) -> u64 {
        self.total_games() / self.plan.matches().len() as u64
    }

    /// Whether a run was stopped before it had played all the games of its shard, and not by the
    /// decision of its sequential test.
    pub fn is_interrupted(&self) -> bool {
        self.games() < self.games_due() && self.sprt().is_none_or(|sprt| sprt.accepted.is_none())
    }

    /// The shards of the run that are not in this report.
    pub fn missing_shards(&self) -> Vec<Shard> {
        self.shards.missing().collect()
    }

    /// Adds the report of other shards of the same run.
    ///
    /// # Errors
    /// If it is of another run or shares a shard with this one, which is then unchanged.
    pub fn merge(&mut self, other: Self) -> Result<(), ReportError> {
        let (own, theirs) = (json!(self.plan), json!(other.plan));
        let mut settings = [&own, &theirs].into_iter().filter_map(Value::as_object).flatten();
        if let Some((name, _)) = settings.find(|&(name, _)| theirs[name] != own[name]) {
            return Err(mismatch(name, &theirs[name], &own[name]));
        }
        // A later release may add a measure, but none is ever renamed.
        let (own, theirs) = (self.measure_names(), other.measure_names());
        if !own.is_subset(&theirs) && !theirs.is_subset(&own) {
            return Err(mismatch("list of measures", &json!(theirs), &json!(own)));
        }
        match (self.shards.of, other.shards.of) {
            (1, _) => return Err(ReportError::Overlap(other.first_shard())),
            (_, 1) => return Err(ReportError::Overlap(self.first_shard())),
            (own, theirs) if own != theirs => {
                return Err(mismatch("number of shards", &theirs.into(), &own.into()));
            }
            _ => {}
        }
        if let Some(shard) = self.shards.shared_with(&other.shards) {
            return Err(ReportError::Overlap(shard));
        }
        self.shards.add(other.shards.clone());
        self.add(other);
        self.count_distinct();
        Ok(())
    }

    fn measure_names(&self) -> BTreeSet<&str> {
        self.players.iter().flat_map(|player| &player.measures).map(|it| it.name.as_str()).collect()
    }

    /// Adds the counts of other games under the same plan.
    fn add(&mut self, other: Self) {
        self.players.iter_mut().zip(other.players).for_each(|(own, more)| own.add(more));
        self.pairings.iter_mut().zip(&other.pairings).for_each(|(own, more)| own.add(more));
        self.differences.iter_mut().zip(&other.differences).for_each(|(own, more)| own.add(more));
        let matches = self.plan.matches().into_iter().enumerate();
        for ((which, players), fingerprints) in matches.zip(other.fingerprints) {
            for (fingerprint, times) in fingerprints.iter() {
                self.count_fingerprint(which, &players, fingerprint, times);
            }
        }
    }

    /// Counts a game that the match of `players` played so many `times`.
    pub(crate) fn count_fingerprint(
        &mut self,
        which_match: usize,
        players: &[usize],
        fingerprint: u64,
        times: u64,
    ) {
        let before = self.fingerprints[which_match].count_times(fingerprint, times);
        players.iter().for_each(|&player| self.players[player].repeats.count(before, times));
        if let Some(pairing) = self.pairings.get_mut(which_match) {
            pairing.repeats.count(before, times);
        }
    }

    /// Counts the distinct games, whoever played them, once all have been entered.
    pub(crate) fn count_distinct(&mut self) {
        let seated = self.fingerprints.iter().flat_map(Histogram::iter);
        let mut games: Vec<_> = seated.map(|(fingerprint, _)| fingerprint >> 1).collect();
        games.sort_unstable();
        games.dedup();
        self.distinct_games = games.len() as u64;
        if self.shards.of == 1 {
            self.fingerprints.clear();
        }
    }

    fn first_shard(&self) -> Shard {
        self.shards.iter().next().unwrap_or(Shard::WHOLE)
    }

    /// The games of each match in the shards that this report covers.
    fn games_due(&self) -> u64 {
        self.shards.iter().map(|shard| self.plan.games_in(shard)).sum()
    }

    /// Whether a run could have given this report.
    pub(crate) fn is_consistent(&self) -> bool {
        let Self { plan, players, pairings, shards, differences, fingerprints, .. } = self;
        let (seats, rivals) = if plan.solo { (1, 1) } else { (2, players.len().saturating_sub(1)) };
        let within_limits = (1..=MAX_GAMES).contains(&plan.games)
            && (seats..=MAX_PLAYERS).contains(&players.len())
            && players.iter().map(|player| &player.name).eq(&plan.players)
            && plan.sprt.is_none_or(are_sprt_bounds)
            && shards.is_valid();
        if !within_limits {
            return false;
        }
        let due = self.games_due();
        let expected = Self::empty(plan.clone(), Shard::WHOLE);
        let pairing_fits = |pairing: &Pairing| {
            let games = pairing.results.games();
            games <= due
                && pairing.repeats.fits(games)
                && pairing.pairs.iter().all(|&pairs| pairs <= games / 2)
        };
        let has_all = || {
            let games = fingerprints.iter().map(Histogram::games).fold(0, u64::saturating_add);
            games == self.compared_games() && games <= MAX_COMPARED
        };
        let player_fits = |(place, player): (usize, &Standing)| {
            player.is_consistent()
                && player.results.games() <= due * rivals as u64
                && (plan.solo || player.results == self.against_all(place).results)
        };
        pairings
            .iter()
            .map(|pairing| pairing.players)
            .eq(expected.pairings.iter().map(|it| it.players))
            && pairings.iter().all(pairing_fits)
            && players.iter().enumerate().all(player_fits)
            && differences.iter().map(|it| it.players).eq(plan.rivals().filter(|_| plan.solo))
            && differences.iter().all(|it| it.games <= due)
            && self.distinct_games <= self.compared_games()
            && (shards.of == 1 || fingerprints.len() == expected.fingerprints.len() && has_all())
    }
}

fn mismatch(setting: &str, found: &Value, expected: &Value) -> ReportError {
    let [found, expected] = [found, expected].map(|value| fit(&value.to_string(), 100));
    ReportError::Mismatch { setting: setting.to_owned(), found, expected }
}
