//! The clocks and the entropy that the core and the session do without.

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use boardgames_session::Time;
use boardgames_session::daily::Date;
use jiff::Timestamp;
use jiff::tz::TimeZone;

/// The time for a session whose clock started at `start`.
pub fn time_since(start: Instant) -> Time {
    Time { elapsed: start.elapsed(), date: now() }
}

/// The calendar's time, to the second.
pub fn now() -> Option<Timestamp> {
    Timestamp::from_second(Timestamp::now().as_second()).ok()
}

/// The date on this machine's calendar, so that a day's games change at the player's midnight.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The time zone that the player reads dates in.
pub(crate) fn zone() -> TimeZone {
    TimeZone::system()
}

/// Bits that differ at every call.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(Instant::now())
}
