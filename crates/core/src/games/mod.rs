//! The games. Each module states its rules and its notation.

pub mod battleships;
pub mod connect4;
mod marks;
pub mod morris;
pub mod tictactoe;

/// Lets a config leave out of its serialised form whatever was not chosen.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
