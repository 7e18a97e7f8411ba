//! Boards and pieces as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::board::FULL_ROW;
use super::{Board, Falling, Queue};
use crate::ParseError;
use crate::notation::{rows, words};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows().iter().rev().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            for x in 0..Self::WIDTH {
                f.write_char(if row >> x & 1 != 0 { '#' } else { '.' })?;
            }
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_board = |fix| ParseError::new(text, "a board", fix);
        let mut board = Self::default();
        for (index, row) in rows(text).enumerate() {
            let cells: Vec<char> = row.chars().filter(|c| !c.is_whitespace()).collect();
            if cells.len() != Self::WIDTH || cells.iter().any(|cell| !matches!(cell, '#' | '.')) {
                return Err(bad_board("write rows of 10 of # and ., top first, joined by /"));
            }
            if index == Self::ROWS {
                return Err(bad_board("it has more than the limit of 40 rows"));
            }
            board.rows.rotate_right(1);
            board.rows[0] = cells.iter().rfold(0, |row, &cell| row << 1 | u16::from(cell == '#'));
            if board.rows[0] == FULL_ROW {
                return Err(bad_board("a full row would have cleared; leave a gap in it"));
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece.name()))
    }
}

impl FromStr for Queue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        words(text).flat_map(|word| word.split_inclusive(|_| true)).map(str::parse).collect()
    }
}

impl fmt::Display for Falling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{},{}", self.piece, self.facing, self.x, self.y)
    }
}

impl FromStr for Falling {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_piece = || {
            ParseError::new(text, "a falling piece", "write one inside the well, as in T:R:3,18")
        };
        let [piece, facing, x, y] = text.split([':', ',']).collect::<Vec<_>>()[..] else {
            return Err(bad_piece());
        };
        // The bound keeps the sums of `cells` from overflowing.
        let near_well = |text: &str| text.trim().parse().ok().filter(|at| (-4..64).contains(at));
        let (x, y) = near_well(x).zip(near_well(y)).ok_or_else(bad_piece)?;
        let falling = Self { piece: piece.parse()?, facing: facing.parse()?, x, y };
        if Board::default().fits(falling) { Ok(falling) } else { Err(bad_piece()) }
    }
}

serde_as_notation!(Board, Queue, Falling);
debug_as_notation!(Board, Queue, Falling);
