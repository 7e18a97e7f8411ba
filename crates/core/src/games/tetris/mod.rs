//! Tetris, by the modern guideline.
//!
//! Pieces fall into a well 10 wide and 20 high, with 20 more rows above it. They come in shuffled
//! bags of all seven, appear in rows 21 and 22, fall one row at once if they can, and turn by the
//! Super Rotation System. One piece can be held, once until the next locks. A piece locks after
//! half a second on the ground; a shift or turn starts that time again, up to 15 times until the
//! piece reaches a new lowest row. Full rows clear, and score as [`Clear::points`] says. The game
//! is lost when a new piece has no room, or a piece locks wholly above row 20. [`Mode`] says how
//! else it ends, and [`Config`] can add garbage rows and a half turn.
//!
//! The moves are those of [`Action`]. A board is the locked cells as `#` and `.`, top row first,
//! joined by `/`, with no empty rows on top.
//!
//! ```
//! use boardgames_core::Game;
//! use boardgames_core::games::tetris::{Action, Config, Tetris};
//!
//! let mut config = Config::default();
//! config.board = "#........./###....###".parse()?;
//! config.queue = "I".parse()?;
//! let mut game = Tetris::new(&config, 0)?;
//! game.apply(Action::Drop)?;
//! assert_eq!(game.board().to_string(), "#.........");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod ai;
mod bag;
mod board;
mod config;
mod environment;
mod finesse;
mod garbage;
mod knowledge;
mod motifs;
mod notation;
mod piece;
mod placement;
mod reading;
mod rules;
mod scoring;
mod timing;
mod view;

pub use ai::Landing;
#[doc(hidden)]
pub use ai::{dig_trainer, play_ten_by_ten, ten_by_ten_trainer, trainer};
pub use bag::Queue;
pub use board::Board;
pub use config::{Config, Mode};
#[doc(hidden)]
pub use knowledge::Scenery;
pub use piece::{Facing, Falling, Piece, Turn};
pub use placement::Placement;
pub use rules::{Action, Block, Illegal, Tetris};
pub use scoring::{Clear, Spin};
pub use timing::Timers;
pub use view::{Ending, Lock, View};
