//! Cells and boards as text.

use std::fmt;
use std::str::FromStr;

use super::board::{Board, Cell, in_lines};
use crate::games::marks;
use crate::{ParseError, Seat};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        marks::digit_index(text)
            .and_then(Self::new)
            .ok_or_else(|| ParseError::new(text, "a cell", "use 1 to 9, from the top left"))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        marks::write(&self.grid(), f)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let board = Self::unchecked(&marks::read(text, 3, 3)?);
        marks::check_winners(text, in_lines(board.mover) != 0, in_lines(board.waiter) != 0)?;
        Ok(board)
    }
}

impl Board {
    /// The board with these marks, whether or not play could lead to it.
    pub(crate) fn unchecked(grid: &marks::Marks) -> Self {
        let [x, o] = Seat::BOTH.map(|seat| {
            let own = grid.iter().enumerate().filter(|(_, mark)| **mark == Some(seat));
            own.fold(0_u16, |set, (index, _)| set | 1 << index)
        });
        let (mover, waiter) = if (x | o).count_ones() % 2 == 0 { (x, o) } else { (o, x) };
        Self { mover, waiter }
    }
}

serde_as_notation!(Cell, Board);
debug_as_notation!(Cell, Board);
