//! The computer player: expectimax on a packed board, with tables that slide and judge a line at a
//! time.

mod lines;
mod packed;
mod player;
mod search;
#[cfg(test)]
mod tests;
mod training;
mod weights;

pub(super) use player::{Expectimax, Skill};
pub use training::trainer;
