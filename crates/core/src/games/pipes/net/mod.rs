//! The puzzle: turn tiles until all are joined to the source, with no loose end and no loop.
//!
//! The source is the middle tile. A tile can be locked against turning. No pipe passes a barrier,
//! nor the edge of a board that does not wrap. A solved puzzle scores ten points a tile, less one
//! for each turn made, and at least one a tile.
//!
//! A board is a game ID of Simon Tatham's Net: the size, `w` if it wraps, a colon, and a hex digit
//! for each tile, row by row, whose bits are right 1, up 2, left 4 and down 8. A `v` after a digit
//! is a barrier on that tile's right, and an `h` one below it.
//!
//! ```
//! use boardgames_core::Budget;
//! use boardgames_core::games::pipes::Difficulty;
//! use boardgames_core::games::pipes::net::Board;
//!
//! let puzzle: Board = "2x2:1v133".parse()?;
//! assert_eq!(puzzle.solve(&mut Budget::default())?.to_string(), "2x2:8v836");
//! assert_eq!(puzzle.grade(), Some(Difficulty::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod generate;
mod hint;
mod logic;
mod loops;
mod notation;
mod reason;
mod solve;
mod solver;
mod view;

pub use board::Board;
pub(super) use hint::Agenda;
pub use hint::Hint;
pub use reason::Reason;
pub use solve::Unsolved;
pub use view::View;
