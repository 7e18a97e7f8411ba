//! Records as files.

mod file;
mod target;

pub(crate) use file::{MAX_MIB, TooLong, check_limits, check_replaceable, text};
pub use file::{open, read, write};
pub(crate) use target::Series;
pub use target::{check_target, free_target};
