//! The daily games: the same seeds for everyone on the same date.

use boardgames_core::Chance;
pub use jiff::civil::Date;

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
