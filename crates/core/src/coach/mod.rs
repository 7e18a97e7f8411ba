//! The coach of the `boardgames` program: a game gone through by its strongest analyst, with each
//! mistake and its reason. Its items may change in any release.

mod decision;
mod grade;
mod mistake;
mod summary;

pub use decision::{Decision, Judgement, MOST_DECISIONS, decisions, stops};
pub use grade::Severity;
pub use mistake::Mistake;
pub use summary::{accuracy, turning_point};

pub use crate::knowledge::Motif;
