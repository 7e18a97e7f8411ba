//! The daily games: the same seeds for everyone on the same date.

use boardgames_core::{Chance, GameId};
pub use jiff::civil::Date;

/// The date on this machine's calendar, so that a day's games change at the player's midnight.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The seed of `game` on `date`, on every platform and in every release.
pub fn seed(date: Date, game: GameId) -> u64 {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mixed = game.name().bytes().map(u64::from).fold(day.cast_unsigned(), Chance::derive);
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
        let seeds =
            [seed(day, GameId::Tetris), seed(day, GameId::Snake), seed(next, GameId::Snake)];
        assert_eq!(seeds, [414_463_727, 367_677_688, 479_655_422]);
    }
}
