//! Columns and boards as text.

use std::fmt;
use std::str::FromStr;

use super::Connect4;
use super::board::{BOTTOM, Board, Column, cell, has_four};
use crate::games::marks;
use crate::{Game, ParseError, Seat};

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

impl FromStr for Column {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        marks::digit_index(text)
            .and_then(Self::new)
            .ok_or_else(|| ParseError::new(text, "a column", "use 1 to 7"))
    }
}

impl Board {
    /// The position after `moves`, which are columns run together: `4453`.
    ///
    /// # Errors
    /// If a move is no column, is in a full one, or comes after the end of the game.
    pub fn from_moves(moves: &str) -> Result<Self, ParseError> {
        let mut game = Connect4::default();
        for (index, digit) in moves.split_inclusive(|_| true).enumerate() {
            let refuse = |why: &dyn fmt::Display| {
                ParseError::new(moves, "a game", format!("at move {}, {why}", index + 1))
            };
            let column = digit.parse().map_err(|error| refuse(&error))?;
            game.apply(column).map_err(|error| refuse(&error))?;
        }
        Ok(game.board())
    }

    /// The board with these discs, whether or not play could lead to it.
    pub(crate) fn unchecked(grid: &marks::Marks) -> Self {
        let discs = Seat::BOTH.map(|seat| {
            let own = grid.indexed_iter().filter(|(_, mark)| **mark == Some(seat));
            own.fold(0, |discs, ((row, column), _)| discs | cell(row, column))
        });
        let filled = discs[0] | discs[1];
        Self { mover: discs[filled.count_ones() as usize % 2], filled }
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
        let board = Self::unchecked(&marks::read(text, Self::HEIGHT, Self::WIDTH)?);
        if board.filled & !(board.filled << 1 | BOTTOM) != 0 {
            let fix = "a disc floats over an empty cell; the top row comes first";
            return Err(marks::bad_board(text, fix).impossible("floats"));
        }
        marks::check_winners(text, has_four(board.mover), has_four(board.waiter()))?;
        Ok(board)
    }
}

serde_as_notation!(Column, Board);
debug_as_notation!(Column, Board);
