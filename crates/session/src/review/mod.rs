//! Going through a game afterwards: its stops, and what the coach makes of its moves.

mod chart;
mod findings;
mod tour;
mod words;

pub use chart::chart;
pub use findings::Findings;
pub use tour::Tour;
pub use words::reason;
