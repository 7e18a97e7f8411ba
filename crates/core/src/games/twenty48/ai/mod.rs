//! The computer player: expectimax on a packed board. Tables judge a board a line at a time, and
//! in the endgame a learnt network takes over.

mod endgame;
mod endgame_training;
mod line_training;
mod line_weights;
mod lines;
mod packed;
mod player;
mod search;
mod sparse;
#[cfg(test)]
mod tests;

pub use endgame_training::EndgameTrainer;
pub use line_training::trainer;
pub(super) use player::{Expectimax, Skill};
