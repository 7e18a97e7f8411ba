//! The games. Each module states its rules and its notation.

pub mod battleships;
pub mod connect4;
mod direction;
pub mod greed;
mod marks;
pub mod morris;
pub mod pipes;
pub mod snake;
pub mod tetris;
pub mod tictactoe;
pub mod twenty48;

pub use direction::Direction;

/// Lets a config leave out of its serialised form whatever was not chosen.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
