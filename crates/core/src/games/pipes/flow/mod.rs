//! The race: lay pieces from a queue to build the longest pipe ahead of the water.
//!
//! After a countdown the water leaves the source and fills one piece after another. The level ends
//! when it spills. If the pipe was long enough by then, the next level begins, faster, with more
//! blocked cells and a longer pipe to build; passing the last one wins.
//!
//! Pieces cannot be turned. One that the water has not reached can be replaced, which costs 50
//! points and lets the water run for half a second. `fast` lets the water rush until the level
//! ends. A piece scores 50 as the water enters it, 100 beyond the required length, and 200 more if
//! it is a crossing used both ways; all this is doubled while the water rushes.
//!
//! A board is its rows from the top, joined by `/`: `.` is empty, `#` blocked, one of `<`, `>`, `^`
//! and `v` the source, and `-`, `|`, `+`, `L`, `J`, `7` and `F` the pieces that they look like.

mod bag;
mod board;
mod level;
mod plan;
mod route;
mod rules;
mod view;

use std::time::Duration;

pub use board::{Board, Piece, Square};
pub(super) use plan::Plan;
pub(super) use rules::Flow;
pub use view::{Passage, Phase, View};

/// The time from one tick to the next.
pub const TICK: Duration = Duration::from_millis(100);
/// The number of levels.
pub const LEVELS: u32 = 12;
/// The number of pieces that the player sees coming.
pub const QUEUE_LENGTH: usize = 5;
