//! The daily games: the same seeds for everyone on the same date.

use boardgames_core::Chance;
use boardgames_core::puzzles::{Goal, Maker};
pub use jiff::civil::Date;

use crate::catalogue::Entry;

/// One of a day's games, or the puzzle of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The game.
    pub game: Entry,
    /// The day.
    pub date: Date,
    /// Whether it is the puzzle.
    pub is_puzzle: bool,
}

impl Daily {
    /// Whether the day's seed sets a game apart. One with no chance has only its puzzle for that.
    pub fn has_seed(game: Entry) -> bool {
        game.is_secret() || Maker::of(*game).is_none()
    }

    /// What the day's puzzle asks, which goes by the day of the week, if the game has one.
    pub(crate) fn goal(self) -> Option<Goal> {
        let weekday = self.date.weekday().to_monday_zero_offset() as usize;
        Some(Maker::of(*self.game).filter(|_| self.is_puzzle)?.daily[weekday])
    }
}

/// The seed of the game with that name on `date`, on every platform and in every release.
pub fn seed(date: Date, game: &str) -> u64 {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mixed = game.bytes().map(u64::from).fold(day.cast_unsigned(), Chance::derive);
    // Short enough to copy by hand.
    mixed % 1_000_000_000
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn seeds_are_pinned() {
        let (day, next) = (date(2026, 12, 31), date(2027, 1, 1));
        let seeds = [seed(day, "tetris"), seed(day, "snake"), seed(next, "snake")];
        assert_eq!(seeds, [414_463_727, 367_677_688, 479_655_422]);
    }
}
