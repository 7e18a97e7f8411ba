//! Connect Four on any board from 4x4 to 9x8, columns first.
//!
//! Its items have the names of those for 7x6, and the same notation with the columns `1` to `9`. The
//! [run-time game](crate::runtime) turns to them when its rules have a `size`.
//!
//! ```
//! use boardgames_core::games::connect4::sized::{Config, Connect4, Solver};
//! use boardgames_core::{Budget, Game};
//!
//! let mut config = Config::default();
//! config.size = Some("6x4".parse()?);
//! let game = Connect4::new(&config, 0)?;
//! // The second player wins with the last disc.
//! assert_eq!(Solver::new("6x4".parse()?).score(&game.board(), &mut Budget::unlimited())?, -1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod board;
mod environment;
mod rules;
mod solver;

pub use board::{Board, Column};
pub use rules::{Action, Config, Connect4, Illegal, View};
pub use solver::Solver;
