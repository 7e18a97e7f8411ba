//! The games as learning environments: numbered actions, legal masks, tensors and rewards.
//!
//! [`Environment`] is one game, and [`Batch`] steps many. Each game's implementation of
//! `Environment` lists its actions, planes and rewards. An [`AnyGame`](crate::runtime::AnyGame) has
//! the same methods.
//!
//! ```
//! use boardgames_core::env::Batch;
//! use boardgames_core::games::connect4::{Config, Connect4};
//!
//! let mut batch = Batch::new::<Connect4>(&Config::default(), 2, 7)?;
//! let mut arrays = batch.arrays();
//! batch.step(&[3, 0], arrays.buffers())?;
//! // Game 0, the plane of the side that is not to move, the bottom row, column 3.
//! assert_eq!(arrays.observations[[0, 1, 5, 3]], 1);
//! assert!(batch.step(&[3, 7], arrays.buffers()).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod buffers;
mod environment;
mod error;
mod games;
mod spec;
mod symmetry;

pub use batch::Batch;
pub use buffers::{Arrays, Buffers};
pub use environment::Environment;
pub(crate) use environment::{apply_legal, duel_rewards, solo_reward};
pub use error::EnvError;
pub(crate) use error::check_len;
pub use spec::Spec;
pub use symmetry::Symmetry;
pub(crate) use symmetry::Transform;
