//! Ratings of people.

mod glicko;

pub use glicko::Rating;
