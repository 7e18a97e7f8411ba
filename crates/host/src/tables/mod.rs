//! The tables of Morris and 2048 on disk: building them, checking them, and handing them to the players.

mod build;
mod cache;
mod coverage;
mod file;
mod folder;
mod formations;
mod name;
mod threads;

pub use build::{Build, BuildError, Stage};
pub use cache::TableCache;
pub use file::{Damage, size};
pub use folder::Folder;
pub use formations::{Formations, Lack};
pub use name::{Kind, Name};
