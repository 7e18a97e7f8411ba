//! Two players of a solo game, compared seed by seed.

use serde::{Deserialize, Serialize};

use crate::stats::Estimate;

/// One solo player's score less another's, on the seeds that both played. In a game with no score
/// it is their moves. [`Report::difference`](crate::Report::difference) gives the mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Difference {
    pub players: [usize; 2],
    pub games: u64,
    /// These are whole numbers, so they add exactly in any order up to 2^53.
    sum: f64,
    squares: f64,
}

impl Difference {
    pub fn new(players: [usize; 2]) -> Self {
        Self { players, ..Self::default() }
    }

    pub fn count(&mut self, one: u64, other: u64) {
        let gap = one as f64 - other as f64;
        self.add(&Self { players: self.players, games: 1, sum: gap, squares: gap * gap });
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The mean, where `repeats` games tell as much as one.
    pub fn mean(&self, repeats: f64) -> Option<Estimate> {
        let games = Some(self.games).filter(|&games| games > 0)?;
        let mean = self.sum / games as f64;
        let variance = (self.squares - mean * self.sum).max(0.0) / (games - 1).max(1) as f64;
        Some(Estimate::mean_of_repeats(mean, variance, games, repeats))
    }
}
