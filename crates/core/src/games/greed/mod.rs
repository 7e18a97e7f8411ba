//! Greed.
//!
//! The player stands on a field of digits from 1 to 9. A move in one of eight directions goes as
//! many cells as the first digit that way says, and eats them for a point each. A move that would
//! leave the field or meet an eaten cell loses at once and eats nothing; under [`Config::safe`] it
//! is refused instead. With no safe move left the game is over, and won only if all is eaten.
//!
//! A move is `n`, `ne`, `e`, `se`, `s`, `sw`, `w` or `nw`. A board is its rows from the top, of
//! digits, `@` (the player) and `.` (eaten), joined by `/`.
//!
//! ```
//! use boardgames_core::Game;
//! use boardgames_core::games::greed::{Compass, Config, Greed};
//!
//! let mut config = Config::default();
//! config.board = Some("@291/1111".parse()?);
//! let mut game = Greed::new(&config, 0)?;
//! game.apply(Compass::East)?;
//! assert_eq!((game.board().to_string().as_str(), game.score()), ("..@1/1111", Some(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agents;
mod analyst;
mod beam;
mod beam_agent;
mod board;
mod environment;
mod field;
mod knowledge;
mod motifs;
mod notation;
mod reading;
mod rollout;
mod rules;

pub use board::{Board, Compass, Hazard, Path};
pub use rules::{Action, Config, Greed, Illegal, View};
