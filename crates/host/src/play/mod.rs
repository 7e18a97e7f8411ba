//! A sitting at one game: all of play that does not depend on how it is shown.

mod adviser;
mod computers;
mod form;
mod keeper;
mod result;
mod session;
mod setup;
mod words;

pub use adviser::Advice;
pub use form::Field;
pub use result::Ending;
pub use session::{Session, Tally};
pub use setup::{First, Setup};
pub use words::{mode_name, player_name, save_name, scores, warning};
