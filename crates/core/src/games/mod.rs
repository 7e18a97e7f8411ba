//! The games. Each module states its rules and its notation, and uses these names:
//!
//! | name | what it is |
//! |---|---|
//! | `Config` | the choice of rules. Start from `Config::default()` and set its fields |
//! | `Action` | a move. It parses from its notation, and displays as it |
//! | `View` | what one seat may know. One that no game could show does not deserialise |
//! | `Illegal` | the rule that a refused move broke |
//! | `Board` | a position, with a notation, a `grid()` and `from_grid`. Battleships, which hides it, has none |
//! | `Cell`, `Point` | a place that moves name, with `at(row, column)` and `coordinates()` |
//! | `Square` | what a place holds |
//!
//! A `(row, column)` counts from 0 at the top left, and indexes a `grid()`. Only the pieces of
//! Tetris have an `(x, y)`, which counts from the floor.

pub mod battleships;
pub mod connect4;
mod direction;
pub mod greed;
mod grids;
mod marks;
pub mod morris;
pub mod pipes;
pub mod snake;
pub mod tetris;
pub mod tictactoe;
pub mod twenty48;

pub use direction::Direction;

use crate::{SetupError, Size};

/// One check in a list of them.
fn require<E>(holds: bool, fault: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(fault) }
}

/// Refuses a config that has both a board and a size, unless they agree.
fn check_size(of_board: Option<Size>, chosen: Option<Size>) -> Result<(), SetupError> {
    match of_board.zip(chosen) {
        Some((board, size)) if board != size => {
            Err(SetupError::new(format!("the board is {board}, not {size}: leave the size out")))
        }
        _ => Ok(()),
    }
}
