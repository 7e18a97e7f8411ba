//! What a player has done in puzzles, lessons and daily games: a log of events.

mod event;

pub use event::{DailyResult, End, Event, Fact, heading, read};
