//! Boards as text.

use std::fmt;
use std::str::FromStr;

use ndarray::Array2;

use super::board::{Board, CELLS, exponent_of};
use crate::ParseError;
use crate::notation::{rows, words};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, column), tile) in self.grid().indexed_iter() {
            let gap = match (row, column) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{gap}{tile}")?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_board = |fix| ParseError::new(text, "a board", fix);
        let wrong_shape = || bad_board("write 4 rows of 4 tiles, 0 for none, joined by /");
        let mut exponents = Vec::with_capacity(CELLS);
        for (index, row) in rows(text).enumerate() {
            for word in words(row) {
                exponents.push(read_tile(word)?);
            }
            if exponents.len() != (index + 1) * Self::SIDE {
                return Err(wrong_shape());
            }
        }
        let board = Self { exponents: exponents.try_into().map_err(|_| wrong_shape())? };
        if board == Self::EMPTY {
            return Err(bad_board("it needs at least one tile to slide").impossible("no-tile"));
        }
        Ok(board)
    }
}

impl Board {
    /// The board whose tiles are two to these powers, with 0 for none. It may be empty.
    pub(crate) fn unchecked(powers: &Array2<u8>) -> Self {
        Self { exponents: std::array::from_fn(|at| powers[(at / Self::SIDE, at % Self::SIDE)]) }
    }
}

fn read_tile(word: &str) -> Result<u8, ParseError> {
    if matches!(word, "0" | ".") {
        return Ok(0);
    }
    word.parse().ok().and_then(exponent_of).ok_or_else(|| {
        let fix = format!("use 0 for none, or a power of two from 2 to {}", Board::MAX_TILE);
        ParseError::new(word, "a tile", fix)
    })
}

serde_as_notation!(Board);
debug_as_notation!(Board);
