//! A match of `boardgames`: seats, undo, hints, results, records as text, and the words for them.
//!
//! It is as pure as the core. [`Session::handle`] takes a command and the time, and answers with
//! events. This crate serves the `boardgames` program, and its items may change in any release.

mod catalogue;
mod clock;
pub mod daily;
mod details;
pub mod explore;
pub mod fault;
pub mod follower;
pub mod history;
pub mod launcher;
pub mod menus;
mod played;
mod player;
pub mod practice;
pub mod presented;
pub mod progress;
pub mod rating;
pub mod record;
pub mod results;
pub mod review;
mod session;
mod setup;
pub mod speech;
pub mod tables;
pub mod texts;
pub mod words;

pub use boardgames_core::printable;
pub use catalogue::{Catalogue, Entry};
pub use clock::{Clocks, TimeControl};
pub use details::{Details, EarlyEnd, Help, Participant};
pub use played::PlayedGame;
pub use player::Player;
pub use session::{
    Advice, Command, Deed, Ending, Event, LONGEST_CHAT, Leaving, News, Offer, Refusal, Session,
    Source, Surroundings, Tally, Time,
};
pub use setup::{Field, Setup};
pub use texts::{Labels, Language};
