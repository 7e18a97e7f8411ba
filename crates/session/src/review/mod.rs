//! Going through a game afterwards: its stops, and what the coach makes of its moves.

mod chart;
mod findings;
mod note;
mod practice;
mod study;
mod tour;
mod walk;
mod words;

pub use chart::Chart;
pub use findings::Findings;
pub use note::{Note, Shown, Voice};
pub use study::{Mode, Step, Study};
pub use tour::Tour;
pub use words::reason;
