//! The computer players: expectimax on a packed board, which tables judge a line at a time. `best`
//! steers into formations, and plays those by their exact tables or by networks fitted to them.

mod corner;
mod corner_training;
mod deepening;
mod endgame;
mod endgame_training;
mod expert;
pub mod formation;
mod line_training;
mod line_weights;
mod lines;
mod packed;
mod player;
mod practice;
mod search;
mod sparse;
#[cfg(test)]
mod tests;

pub use corner_training::corner_trainer;
pub use endgame_training::EndgameTrainer;
pub use line_training::trainer;
pub(super) use player::{Expectimax, Skill};
pub(super) use practice::endgame;
