//! What is counted for each player and each match. Times apart, the counts are whole numbers, so
//! the order in which threads and shards are added cannot show.

use boardgames_core::{Measure, Seat, Verdict};
use serde::{Deserialize, Serialize};

use crate::contest::Figures;
use crate::histogram::Histogram;
use crate::ledger::Summary;
use crate::played::Ending;
use crate::repeats::Repeats;
use crate::stats::Estimate;

/// A share is counted in millionths.
const WHOLE_SHARE: u64 = 1_000_000;
const FORFEITS_KEPT: usize = 5;

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The games won.
    pub wins: u64,
    /// The games drawn, with those that reached the limit of moves.
    pub draws: u64,
    /// The games lost, with those forfeited.
    pub losses: u64,
}

impl Results {
    /// All three together.
    pub fn games(self) -> u64 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    fn count(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::Loss => self.losses += 1,
        }
    }

    fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }
}

/// A game that a player lost by failing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// The game's place in its match, counted from 1.
    pub game: u64,
    /// What went wrong.
    pub reason: String,
}

/// One of a game's own [`Measure`]s over a player's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Measured {
    /// The measure's name.
    pub name: String,
    /// Whether it is a share from 0 to 1.
    pub is_share: bool,
    /// Its values; those of a share are in millionths.
    pub values: Histogram,
}

impl Measured {
    /// The mean, unless there is no game. [`Standing::mean_of`] also allows for repeated games.
    pub fn mean(&self) -> Option<Estimate> {
        self.mean_of_repeats(1.0)
    }

    fn mean_of_repeats(&self, repeats: f64) -> Option<Estimate> {
        let mean = self.values.mean_of_repeats(repeats)?;
        if !self.is_share {
            return Some(mean);
        }
        let mean = mean.map(|value| (value / WHOLE_SHARE as f64).clamp(0.0, 1.0));
        let all_or_nothing = self.values.iter().all(|(value, _)| value % WHOLE_SHARE == 0);
        Some(if all_or_nothing {
            Estimate::share(mean.value, self.values.games() as f64 / repeats)
        } else {
            mean
        })
    }
}

/// One player's results over all its matches.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// All its games.
    #[serde(flatten)]
    pub results: Results,
    /// The games in which it had the first seat.
    pub as_first: Results,
    /// The games that reached the limit of moves.
    pub unfinished: u64,
    /// The games that it forfeited.
    pub forfeits: u64,
    /// The earliest few of those.
    pub first_forfeits: Vec<Forfeit>,
    /// The time of all its moves together.
    pub total_move_ms: f64,
    /// The time of its slowest move.
    pub max_move_ms: f64,
    /// The moves that passed a limit of time by over a tenth of it, and by over 5 ms.
    #[serde(default)]
    pub overruns: u64,
    /// The number of moves that it chose in each game.
    pub moves: Histogram,
    /// Its scores, in a solo game that has them.
    pub scores: Histogram,
    /// The game's own measures, in a solo game.
    pub measures: Vec<Measured>,
    #[serde(default)]
    pub(crate) repeats: Repeats,
}

impl Standing {
    /// The mean time of a move, or 0 if it made none.
    pub fn mean_move_ms(&self) -> f64 {
        self.total_move_ms / self.moves.sum_of(|moves| moves).max(1.0)
    }

    /// The mean of its scores. Repeated games widen the interval.
    pub fn mean_score(&self) -> Option<Estimate> {
        self.scores.mean_of_repeats(self.repeat_factor())
    }

    /// The mean of its moves in a game, likewise.
    pub fn mean_moves(&self) -> Option<Estimate> {
        self.moves.mean_of_repeats(self.repeat_factor())
    }

    /// The mean of one of its [`measures`](Self::measures), likewise.
    pub fn mean_of(&self, measure: &Measured) -> Option<Estimate> {
        measure.mean_of_repeats(self.repeat_factor())
    }

    pub(crate) fn repeat_factor(&self) -> f64 {
        self.repeats.factor(self.results.games())
    }

    pub(crate) fn count(&mut self, played: &Summary, seat: Seat) {
        self.results.count(played.ending.verdict(seat));
        if seat == Seat::First {
            self.as_first.count(played.ending.verdict(seat));
        }
        match &played.ending {
            Ending::Unfinished => self.unfinished += 1,
            Ending::Forfeit(loser, reason) if *loser == seat => {
                self.forfeits += 1;
                self.keep_earliest([Forfeit { game: played.number, reason: reason.clone() }]);
            }
            _ => {}
        }
        let clock = played.clocks[seat.index()];
        self.moves.count(clock.moves);
        self.overruns += clock.overruns;
        self.total_move_ms += 1e3 * clock.total.as_secs_f64();
        self.max_move_ms = self.max_move_ms.max(1e3 * clock.longest.as_secs_f64());
    }

    /// Counts what a solo game ended with.
    pub(crate) fn count_figures(&mut self, (score, measures): Figures) {
        score.into_iter().for_each(|score| self.scores.count(score));
        for Measure { name, value, is_share, .. } in measures {
            let units = if is_share { value * WHOLE_SHARE as f64 } else { value };
            self.measure(name, is_share).count(units.round() as u64);
        }
    }

    /// Adds another shard, but not its repeats, which only its fingerprints can tell.
    pub(crate) fn add(&mut self, other: Self) {
        self.results.add(other.results);
        self.as_first.add(other.as_first);
        self.unfinished += other.unfinished;
        self.forfeits += other.forfeits;
        self.keep_earliest(other.first_forfeits);
        self.total_move_ms += other.total_move_ms;
        self.max_move_ms = self.max_move_ms.max(other.max_move_ms);
        self.overruns = self.overruns.saturating_add(other.overruns);
        self.moves.add(other.moves);
        self.scores.add(other.scores);
        for measured in other.measures {
            self.measure(&measured.name, measured.is_share).add(measured.values);
        }
    }

    /// Whether every count fits the number of games.
    pub(crate) fn is_consistent(&self) -> bool {
        let games = self.results.games();
        let parts = [self.as_first.games(), self.unfinished, self.forfeits, self.scores.games()];
        let mut parts = parts.into_iter().chain(self.measures.iter().map(|m| m.values.games()));
        self.moves.games() == games && self.repeats.fits(games) && parts.all(|part| part <= games)
    }

    fn keep_earliest(&mut self, forfeits: impl IntoIterator<Item = Forfeit>) {
        self.first_forfeits.extend(forfeits);
        self.first_forfeits.sort();
        self.first_forfeits.truncate(FORFEITS_KEPT);
    }

    fn measure(&mut self, name: &str, is_share: bool) -> &mut Histogram {
        let index =
            self.measures.iter().position(|known| known.name == name).unwrap_or_else(|| {
                self.measures.push(Measured {
                    name: name.into(),
                    is_share,
                    values: Histogram::default(),
                });
                self.measures.len() - 1
            });
        &mut self.measures[index].values
    }
}

/// The match between two players, from the side of the one listed earlier.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Their places in the list of players, counted from 0.
    pub players: [usize; 2],
    /// Their games.
    #[serde(flatten)]
    pub results: Results,
    /// How many pairs of games gave 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    #[serde(default)]
    pub(crate) repeats: Repeats,
}

impl Pairing {
    /// The share of the points, unless there is no game. Repeated games widen the interval.
    pub fn points(&self) -> Option<Estimate> {
        let Results { wins, draws, .. } = self.results;
        let games = Some(self.results.games()).filter(|&games| games > 0)? as f64;
        let share = (wins as f64 + draws as f64 / 2.0) / games;
        Some(Estimate::points(share, games / self.repeat_factor(), self.effective_pairs()))
    }

    pub(crate) fn repeat_factor(&self) -> f64 {
        self.repeats.factor(self.results.games())
    }

    /// The pairs, scaled down to what they tell once repeats are allowed for.
    pub(crate) fn effective_pairs(&self) -> [f64; 5] {
        let factor = self.repeat_factor();
        self.pairs.map(|pairs| pairs as f64 / factor)
    }

    /// Counts the games of one round.
    pub(crate) fn count(&mut self, verdicts: impl ExactSizeIterator<Item = Verdict>) {
        let is_pair = verdicts.len() == 2;
        let counted = verdicts.inspect(|&verdict| self.results.count(verdict));
        let halves: usize = counted.map(|verdict| verdict as usize).sum();
        self.pairs[halves] += u64::from(is_pair);
    }

    /// Adds all but the repeats.
    pub(crate) fn add(&mut self, other: &Self) {
        self.results.add(other.results);
        self.pairs.iter_mut().zip(other.pairs).for_each(|(count, more)| *count += more);
    }

    /// The match from the side of `player`, if it is one of the two.
    pub(crate) fn seen_by(&self, player: usize) -> Option<Self> {
        let mut seen = self.clone();
        if player == self.players[1] {
            seen.players.reverse();
            seen.pairs.reverse();
            std::mem::swap(&mut seen.results.wins, &mut seen.results.losses);
        }
        (seen.players[0] == player).then_some(seen)
    }
}
