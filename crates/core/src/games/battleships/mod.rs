//! Battleships.
//!
//! Each side hides a fleet on a grid of its own: the first seat places all its ships, then the
//! second. They then take turns to shoot at a cell of the other's grid, and are told `miss`, `hit`,
//! or `sunk` with the ship's name. Whoever sinks the other fleet first wins. [`Config`] holds the
//! variants.
//!
//! A shot is `E5`: row A-J, column 1-10. A ship is placed by its ends, as `carrier:A1-A5`, in any
//! order of ships. A shot with its result is `E5:miss`, `F6:hit` or `F7:sunk:destroyer`.
//!
//! ```
//! use boardgames_core::games::battleships::{Battleships, Config};
//! use boardgames_core::{Game, Seat};
//!
//! let mut config = Config::default();
//! config.fleet = "3,2".parse()?;
//! let mut game = Battleships::new(&config, 0)?;
//! for action in "cruiser:A1-A3 destroyer:C1-D1 cruiser:J1-J3 destroyer:E5-E6 E5".split(' ') {
//!     game.apply(action.parse()?)?;
//! }
//! assert_eq!(game.view(Seat::First).shots()[0].to_string(), "E5:hit");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod advice;
mod agents;
mod aim;
mod aim_training;
mod best;
mod census;
mod config;
mod counting;
mod environment;
mod evidence;
mod fleet;
mod habits;
mod heatmap;
mod hiding;
mod history;
mod hunt;
mod illegal;
mod knowledge;
mod packing;
mod placing;
mod puzzles;
mod reading;
mod rules;
mod sampling;
mod sea;
mod simple;
mod sweep;
mod view;
mod view_serde;

pub use action::{Action, Cell, Placement, Report, Shot};
#[doc(hidden)]
pub use aim_training::AimTrainer;
pub use census::Census;
pub use config::{Config, Placing, Rules};
pub use fleet::{Fleet, Ship};
pub use history::{Contradiction, ImpossibleShot};
pub use illegal::Illegal;
pub use rules::Battleships;
pub use view::{Phase, View};
