//! 2048.
//!
//! A move slides every tile of a 4x4 board as far as it goes in one direction. Two equal tiles that
//! meet merge into their sum, which is added to the score. A tile merges once a move, and the pair
//! nearest the wall goes first. A move must change the board; a new 2 (nine times in ten) or 4 then
//! appears on an empty cell. The game is lost when no move is left, and won only if
//! [`Config::goal`] is set and reached.
//!
//! A move is `left`, `right`, `up` or `down`. A board is its rows from the top, joined by `/`, with
//! `0` for an empty cell: `2 2 0 0/0 0 0 0/0 0 4 0/0 0 0 0`.
//!
//! ```
//! use boardgames_core::games::Direction;
//! use boardgames_core::games::twenty48::Board;
//!
//! let board: Board = "2 2 2 2/4 2 2 0/0 0 0 0/0 0 0 0".parse()?;
//! let (slid, points) = board.slide(Direction::Left).expect("tiles move");
//! assert_eq!((slid.to_string().as_str(), points), ("4 4 0 0/4 4 0 0/0 0 0 0/0 0 0 0", 12));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod ai;
mod board;
mod environment;
mod knowledge;
mod notation;
mod reading;
mod rules;
mod sliding;

#[doc(hidden)]
pub use ai::{EndgameTrainer, ValueTrainer, formation, trainer};
pub use board::{Board, Motion};
pub use environment::Afterstate;
pub use rules::{Action, Config, Illegal, Slide, Twenty48, View};
