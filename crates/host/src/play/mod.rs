//! A sitting at one game: all of play that does not depend on how it is shown.

mod adviser;
mod computers;
mod form;
mod keeper;
mod puzzle;
mod session;
mod setup;
mod words;

pub use adviser::Advice;
pub use form::Field;
pub use puzzle::Puzzle;
pub use session::{Ending, Session, Tally};
pub use setup::{First, Setup};
pub use words::{headline, mode_name, player_name, save_name, scores, warning};
