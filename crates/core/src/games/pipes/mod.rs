//! Pipes, in two modes: the puzzle [`net`] and the race [`flow`].
//!
//! A cell is its column's letters and its row's number, from `a1` at the top left; the column after
//! `z` is `aa`. The moves of `net` are `cw:c4`, `ccw:c4`, `flip:c4` and `lock:c4`. Those of `flow`
//! are `lay:c4`, `fast` and `tick`.
//!
//! ```
//! use boardgames_core::games::pipes::{Config, Pipes};
//! use boardgames_core::{Game, Outcome};
//!
//! let mut config = Config::default();
//! config.board = Some("3x1:1a1".parse()?);
//! let mut game = Pipes::new(&config, 0)?;
//! game.apply("cw:b1".parse()?)?;
//! game.apply("flip:c1".parse()?)?;
//! assert_eq!(game.status().outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod agents;
mod config;
mod difficulty;
mod environment;
pub mod flow;
mod illegal;
mod knowledge;
pub mod net;
mod player;
mod reading;
mod rules;
mod tile;

pub use action::{Action, Cell};
pub use config::{Board, Config, Mode};
pub use difficulty::Difficulty;
pub use illegal::Illegal;
pub use rules::{Pipes, View};
pub use tile::{Tile, Turn};

/// A list that is on the stack for a board of up to 256 cells, so that a batch makes such boards
/// with no allocation. A list with several items for a cell has a larger `N`.
type List<T, const N: usize = 256> = smallvec::SmallVec<[T; N]>;
