//! The Morris tables on disk: building them, checking them, and handing them to the players.

mod build;
mod cache;
mod file;
mod folder;
mod threads;

pub use build::{Build, BuildError};
pub use cache::TableCache;
pub use file::{Damage, size};
pub use folder::{Folder, SMALL};
