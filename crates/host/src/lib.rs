//! What links `boardgames-core` to a machine: players, texts, files, clocks and sound.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

pub mod clock;
pub mod effort;
pub mod home;
pub mod lines;
pub mod players;
pub mod printable;
pub mod rules;
