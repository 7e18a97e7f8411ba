//! Checks that a game keeps what its traits promise. This crate's own games pass the same checks.
//!
//! There is a function for each trait. It plays a random game under `config` for each of `seeds`,
//! and returns the first broken promise. Call them in a test, for every mode and a few sizes.
//!
//! ```
//! use boardgames_core::conformance;
//! use boardgames_core::games::tictactoe::{Config, TicTacToe};
//!
//! conformance::rules::<TicTacToe>(&Config::default(), 0..20)?;
//! conformance::perfect_information::<TicTacToe>(&Config::default(), 0..20)?;
//! # Ok::<(), conformance::Violation>(())
//! ```

/// Fails with a formatted text unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($text:tt)+) => {
        match $condition {
            true => {}
            false => return Err(format!($($text)+)),
        }
    };
}

mod learning;
mod listed;
mod rules;
mod searching;
mod trial;

pub use learning::{environment, sample, stochastic};
pub use listed::listed;
pub use rules::rules;
pub use searching::{perfect_information, searchable};
pub use trial::Violation;
