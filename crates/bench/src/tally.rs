//! What is counted for each player and each match. Times apart, the counts are whole numbers, so
//! the order in which threads and shards are added cannot show.

use boardgames_core::{Measure, Seat, Verdict};
use serde::{Deserialize, Serialize};

use crate::contest::Figures;
use crate::histogram::Histogram;
use crate::played::{Ending, Finished};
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

    /// The share of the points, a draw being half a point, given what the `pairs` of games scored.
    pub(crate) fn points(self, pairs: [u64; 5]) -> Option<Estimate> {
        let games = Some(self.games()).filter(|&games| games > 0)?;
        let share = (self.wins as f64 + self.draws as f64 / 2.0) / games as f64;
        Some(Estimate::points(share, games, pairs))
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
    /// The mean, unless there is no game.
    pub fn mean(&self) -> Option<Estimate> {
        let mean = self.values.mean()?;
        if !self.is_share {
            return Some(mean);
        }
        let mean = mean.map(|value| (value / WHOLE_SHARE as f64).clamp(0.0, 1.0));
        let all_or_nothing = self.values.iter().all(|(value, _)| value % WHOLE_SHARE == 0);
        Some(if all_or_nothing {
            Estimate::share(mean.value, self.values.games() as f64)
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
    /// The number of moves that it chose in each game.
    pub moves: Histogram,
    /// Its scores, in a solo game that has them.
    pub scores: Histogram,
    /// The game's own measures, in a solo game.
    pub measures: Vec<Measured>,
}

impl Standing {
    /// The mean time of a move, or 0 if it made none.
    pub fn mean_move_ms(&self) -> f64 {
        self.total_move_ms / self.moves.sum_of(|moves| moves).max(1.0)
    }

    pub(crate) fn count<G, M>(&mut self, played: &Finished<G, M>, seat: Seat) {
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

    pub(crate) fn add(&mut self, other: Self) {
        self.results.add(other.results);
        self.as_first.add(other.as_first);
        self.unfinished += other.unfinished;
        self.forfeits += other.forfeits;
        self.keep_earliest(other.first_forfeits);
        self.total_move_ms += other.total_move_ms;
        self.max_move_ms = self.max_move_ms.max(other.max_move_ms);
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
        self.moves.games() == games && parts.all(|part| part <= games)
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
}

impl Pairing {
    /// The share of the points, unless there is no game.
    pub fn points(&self) -> Option<Estimate> {
        self.results.points(self.pairs)
    }

    /// Counts the games of one round.
    pub(crate) fn count(&mut self, verdicts: &[Verdict]) {
        verdicts.iter().for_each(|&verdict| self.results.count(verdict));
        if let [one, other] = *verdicts {
            self.pairs[one as usize + other as usize] += 1;
        }
    }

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
