//! Tic-tac-toe.
//!
//! X and O take turns to mark an empty cell of a 3x3 board. Three of one side's marks in a row, a
//! column or a diagonal win. A full board with no such line is a draw.
//!
//! A move is a cell, `1` to `9` from the top left. A board is written `X.O/.X./...`.
//!
//! | agent | method |
//! |---|---|
//! | `blocker` | wins, else blocks, else plays at random |
//! | `classic` | wins, blocks, takes the centre, then goes by corners and edges |
//! | `newell-simon` | the 1972 rule list: win, block, fork, stop a fork, centre, corner, side |
//! | `minimax` | searches to the end: the quickest win, varied among equals |
//! | `best` | `minimax`, and among equals the move that a careless player most often loses to |
//!
//! ```
//! use boardgames_core::games::tictactoe::TicTacToe;
//! use boardgames_core::{Game, Outcome};
//!
//! let mut game = TicTacToe::default();
//! for cell in ["1", "4", "2", "5", "3"] {
//!     game.apply(cell.parse()?)?;
//! }
//! assert_eq!(game.status().outcome(), Some(Outcome::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod best;
mod board;
mod environment;
mod motifs;
mod notation;
mod puzzles;
mod rule_lists;
mod rules;

pub use board::{Board, Cell};
pub use rules::{Action, Config, Illegal, TicTacToe, View};
