//! The computer player: a beam search over the landings that keys can reach, judged by a weighted
//! sum of features.

mod analyst;
mod beam;
mod features;
mod landings;
mod player;
mod reach;
mod stack;
mod ten_by_ten;
#[cfg(test)]
mod tests;
mod training;
mod weights;

pub(super) use analyst::KeyAnalyst;
pub use beam::Landing;
pub(super) use player::{Player, Skill};
pub use ten_by_ten::play_ten_by_ten;
pub use training::{dig_trainer, ten_by_ten_trainer, trainer};
