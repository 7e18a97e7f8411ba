//! Connect Four.
//!
//! X and O take turns to drop a disc into one of seven columns, six discs high. Four of one side's
//! in a line across, up or on a diagonal win. A full board with no such line is a draw.
//!
//! A move is a column, `1` to `7`. A board is its rows from the top, of `X`, `O` and `.`, joined
//! by `/`.
//!
//! [`Solver`] scores any position exactly, [`Book`] holds the openings that take it long, and
//! [`Engine`] plays and analyses with both. [`sized`] has the game on other boards.
//!
//! ```
//! use boardgames_core::games::connect4::Connect4;
//! use boardgames_core::{Game, Seat};
//!
//! let mut game = Connect4::default();
//! game.apply("4".parse()?)?;
//! assert_eq!(game.board().grid()[[5, 3]], Some(Seat::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod bitboard;
mod board;
mod book;
mod casual;
mod engine;
mod environment;
mod evaluate;
mod knowledge;
mod ladder;
mod layout;
mod line;
mod motifs;
mod notation;
mod playable;
mod puzzles;
mod reading;
mod root_moves;
mod rules;
pub mod sized;
mod solver;

pub use board::{Board, Column};
pub use book::Book;
#[doc(hidden)]
pub use book::{BookBuilder, BookError};
pub use engine::Engine;
pub use rules::{Action, Config, Connect4, Illegal, View};
#[doc(hidden)]
pub use solver::OrderTrainer;
pub use solver::Solver;
