//! What links `boardgames-core` to a machine: players, texts, files, clocks and sound.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

pub mod clock;
pub mod coach;
pub mod daily;
pub mod effort;
pub mod engine;
pub mod files;
pub mod home;
pub mod launcher;
pub mod lines;
pub mod locale;
pub mod pacer;
pub mod play;
pub mod players;
pub mod presented;
pub mod profile;
pub mod records;
pub mod rules;
pub mod saves;
pub mod scores;
pub mod settings;
pub mod sound;
pub mod tables;
pub mod texts;
pub mod worker;

pub use boardgames_core::printable;
