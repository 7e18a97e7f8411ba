//! The solution: tables of who wins each position and of how soon, and the solvers that make them.
//!
//! A [`Scope`] lists [`Step`]s. Each makes the tables of a few [`Subspace`]s as plain bytes, from
//! those before it, on the threads of the caller's [`Workers`]. [`Tables`] reads them.
//!
//! ```
//! use boardgames_core::Verdict;
//! use boardgames_core::games::morris::tables::{OneThread, Scope, Tables};
//!
//! let mut tables = Tables::new(true);
//! for step in Scope::Endgames(3).steps() {
//!     for (subspace, bytes) in step.solve(&tables, &mut OneThread)? {
//!         tables.insert(subspace, bytes);
//!     }
//! }
//! assert_eq!(tables.value(&"WW.BB...W..........B.... w 0 0".parse()?), Some(Verdict::Win));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver of who wins is bit-sliced. A row is a set of occupied points, up to symmetry, and has a bit for
//! every way to colour those stones. A move takes all of them to one other row, with the stones
//! renumbered, so it is a few passes of shifts and masks over 512 bits at a time.

mod convert;
mod cube;
mod distance;
mod flying;
mod level;
mod links;
mod lookup;
mod moves;
mod packing;
mod placing;
mod plies;
mod retrograde;
mod rows;
mod sliding;
mod solve;
mod step;
mod subspace;
mod supply;
mod table;
mod workers;

pub(super) use distance::Distances;
pub use lookup::Tables;
pub use step::{Scope, Step};
pub use subspace::Subspace;
pub use supply::Supply;
pub use table::Table;
pub use workers::{Job, OneThread, Stopped, Workers};
