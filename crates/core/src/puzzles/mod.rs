//! The puzzles of the `boardgames` program: found in random games, proven by exhaustive search and
//! named by the coach's motifs. Its items may change in any release.

mod difficulty;
mod maker;
mod proof;
mod puzzle;
mod theme;

pub use maker::{Maker, Recipe};
pub(crate) use maker::{Tactical, by_search};
pub(crate) use proof::Material;
pub use puzzle::{Aim, Goal, Puzzle, Try};
pub use theme::Theme;
