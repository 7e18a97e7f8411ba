//! The Morris tables on disk: building them, checking them, and handing them to the players.

mod build;
mod cache;
mod coverage;
mod file;
mod folder;
mod name;
mod threads;

pub use build::{Build, BuildError, Stage};
pub use cache::TableCache;
pub use file::{Damage, size};
pub use folder::Folder;
pub use name::{Kind, Name};
