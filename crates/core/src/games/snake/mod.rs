//! Snake.
//!
//! The snake moves one cell a step. Food makes it one cell longer and scores a point, and new food
//! appears on a free cell. It dies on a wall, unless the board wraps, and on its own body; the cell
//! that its tail is leaving is free. Filling the board wins.
//!
//! `left`, `right`, `up` and `down` queue a turn, and `tick` is a step, which takes the oldest turn
//! from the queue. A turn is ignored if it is along the line that the snake will be on by then, or
//! if three are waiting.
//!
//! A board is `SIZE:HEAD:BODY:FOOD`, as in `8x6:2,3:ll:6,1`. A `w` after the size makes it wrap.
//! A cell is `column,row`, from `0,0` at the top left. The body is the steps `l`, `r`, `u` and `d`
//! that lead from the head to the tail. A full board has `-` for its food.
//!
//! ```
//! use boardgames_core::Game;
//! use boardgames_core::games::snake::{Config, Snake};
//!
//! let mut config = Config::default();
//! config.board = Some("8x6:2,3:ll:6,1".parse()?);
//! let mut game = Snake::new(&config, 0)?;
//! for action in ["up", "left", "tick", "tick"] {
//!     game.apply(action.parse()?)?;
//! }
//! assert_eq!(game.board().to_string(), "8x6:1,2:rd:6,1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod board;
mod distances;
mod environment;
mod greedy;
mod hamiltonian;
mod joining;
mod knowledge;
mod lanes;
mod notation;
mod path_search;
mod rules;
mod safety;

pub use board::{Board, Crash, Square};
pub use rules::{Action, Config, Illegal, Snake, View};
