//! Nine Men's Morris.
//!
//! White and Black take turns to place nine stones each on the 24 points, and then to slide one
//! along a line to the next point. Three of a side's stones along a line are a mill. Closing one
//! mill or two removes one stone of the other side, from a mill only if all are in mills. A side
//! loses with two stones or no move.
//!
//! It is a draw when a position stands for the third time, or after 100 slides in a row with no
//! removal. A win on that same move counts first. [`Rules`] holds the two variants.
//!
//! [`Engine`] is the strongest player, and [`tables`] solves the game.
//!
//! A move is `d2` (place), `d2-d3` (slide), with a removal as a suffix: `d2-d3xg7`. A board is 24
//! of `W`, `B` and `.` in the order of [`Point::all`], the side to move, and the stones in hand:
//! `WB...................... w 8 8`.
//!
//! ```
//! use boardgames_core::Game;
//! use boardgames_core::games::morris::Morris;
//!
//! let mut game = Morris::default();
//! for step in ["a7", "a1", "d7", "d1", "g7xa1"] {
//!     game.apply(step.parse()?)?;
//! }
//! assert_eq!(game.board().to_string(), "WWW...................B. b 6 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod board;
mod engine;
mod environment;
mod evaluate;
mod fit;
mod geometry;
mod knowledge;
mod ladder;
mod margins;
mod motifs;
mod notation;
mod position;
mod puzzles;
mod random;
mod reading;
mod rules;
mod state;
mod symmetry;
pub mod tables;

pub use board::{Action, Board};
pub use engine::Engine;
#[doc(hidden)]
pub use fit::Fit;
pub use geometry::Point;
#[doc(hidden)]
pub use margins::MarginFit;
pub use rules::{Config, DrawRule, Illegal, Morris, View};
pub use state::{Rules, State};
