//! Puzzles and lessons as a person works through them, and the words for daily games.

mod attempt;
mod course;
mod daily;
mod plan;
mod request;
mod trainer;
mod walk;
mod words;

pub use course::{Course, Topic};
pub use daily::DailyReport;
pub use plan::Plan;
pub use request::{Request, Set};
pub use trainer::{Board, Stage, Step, Trainer};
pub use words::theme_name;
