//! The computer players: expectimax on a packed board, which tables judge a line at a time. `best`
//! judges by a value network, and plays the hardest stages by exact tables or by networks fitted to
//! them.

mod deepening;
mod endgame;
mod endgame_training;
mod expert;
pub mod formation;
mod golomb;
mod line_training;
mod line_weights;
mod lines;
mod network;
mod packed;
mod player;
mod practice;
mod search;
mod sparse;
#[cfg(test)]
mod tests;

pub use endgame_training::EndgameTrainer;
pub use line_training::trainer;
pub use network::ValueTrainer;
pub(super) use player::{Expectimax, Skill};
pub(super) use practice::endgame;
