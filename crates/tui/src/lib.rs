//! The full-screen frontend of `boardgames`.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

mod app;
mod chrome;
mod event_loop;
mod games;
mod keys;
mod pages;
mod paint;
mod play;
mod terminal;
#[cfg(test)]
mod tests;

pub use app::App;
pub use event_loop::{RunError, Terminal, run, run_on};
pub use games::{Grid, Ink, Press, Screen, Screens};
pub use terminal::{Abilities, Event, Guard, can_fill_screen, can_print_colour, is_live};
