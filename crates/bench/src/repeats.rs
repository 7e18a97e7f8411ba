//! Games that were played more than once, and how much less they tell.

use std::fmt;

use boardgames_core::Chance;
use serde::{Deserialize, Serialize};

/// A run compares this many of its first games, which bounds its memory and its shards' reports.
pub(crate) const MAX_COMPARED: u64 = 1_000_000;

/// A hash (FNV-1a) of a seed and moves. It is the same on every machine, because shards compare theirs.
#[derive(Clone, Copy)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn new(seed: u64) -> Self {
        Self(Chance::derive(seed, 0))
    }

    pub fn add(&mut self, text: impl fmt::Display) {
        let _ = fmt::write(self, format_args!("{text}"));
        self.add_str(",");
    }

    pub fn add_str(&mut self, text: &str) {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.0 = text.bytes().fold(self.0, step);
    }

    /// 52 bits, which any reader of JSON keeps exactly.
    pub fn finish(self) -> u64 {
        Chance::derive(self.0, 0) >> 12
    }
}

impl fmt::Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.add_str(text);
        Ok(())
    }
}

/// How often the games of a match repeat each other, with the same player in the first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Repeats {
    /// The games that were compared. A report of the first release has none.
    pub compared: u64,
    /// The sum, over the distinct games, of the square of how often each was played.
    pub squares: u64,
}

impl Repeats {
    /// Counts `times` more of a game that had been played `before` times.
    pub fn count(&mut self, before: u64, times: u64) {
        self.compared += times;
        self.squares += (2 * before + times) * times;
    }

    /// How many of `games` tell as much as one game with no repeats would: Kish's design effect.
    /// Games that were not compared are taken to repeat as the others did.
    pub fn factor(self, games: u64) -> f64 {
        if self.compared < 2 {
            return 1.0;
        }
        let twins = (self.squares - self.compared) as f64 / self.compared as f64;
        1.0 + twins * (games.saturating_sub(1) as f64 / (self.compared - 1) as f64)
    }

    pub fn fits(self, games: u64) -> bool {
        self.compared <= games.min(MAX_COMPARED)
            && (self.compared..=self.compared.pow(2)).contains(&self.squares)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(times: impl IntoIterator<Item = u64>) -> Repeats {
        let mut repeats = Repeats::default();
        for times in times {
            (0..times).for_each(|before| repeats.count(before, 1));
        }
        repeats
    }

    #[test]
    fn a_game_counts_once_however_often_it_is_played() {
        assert_eq!(of([1; 400]).factor(400), 1.0);
        assert_eq!(400.0 / of([200, 200]).factor(400), 2.0);
        assert_eq!((4000.0 / of([200, 200]).factor(4000)).round(), 2.0);
        // A hundred different games do not outweigh two that are three quarters of the match.
        assert!(400.0 / of([150, 150].into_iter().chain([1; 100])).factor(400) < 4.0);
    }
}
