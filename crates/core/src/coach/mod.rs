//! The coach of the `boardgames` program: a game gone through by its strongest analyst, with each
//! mistake and its reason. Its items may change in any release.

mod decision;
mod reason;

pub use decision::{Decision, Judgement, MOST_DECISIONS, decisions, stops};
pub use reason::Reason;
