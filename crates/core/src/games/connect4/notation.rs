//! Columns and boards as text.

use std::fmt;
use std::str::FromStr;

use super::bitboard::Bitboard;
use super::layout::Word;
use super::playable::Playable;
use super::{Board, Column, sized};
use crate::games::marks;
use crate::notation::rows;
use crate::{Game, ParseError, Size};

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

impl fmt::Display for sized::Column {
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

impl FromStr for sized::Column {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        marks::digit_index(text)
            .and_then(Self::new)
            .ok_or_else(|| ParseError::new(text, "a column", "use its number, from 1"))
    }
}

impl Board {
    /// The position after `moves`, which are columns run together: `4453`.
    ///
    /// # Errors
    /// If a move is no column, is in a full one, or comes after the end of the game.
    pub fn from_moves(moves: &str) -> Result<Self, ParseError> {
        after_moves(Self::default(), moves)
    }
}

impl sized::Board {
    /// The position after `moves` from this one, which are columns run together: `4453`.
    ///
    /// # Errors
    /// If a move is no column, is in a full one, or comes after the end of the game.
    pub fn after_moves(&self, moves: &str) -> Result<Self, ParseError> {
        after_moves(*self, moves)
    }

    /// A board of this size with these discs, whether or not play could lead to it.
    pub(crate) fn unchecked(&self, grid: &marks::Marks) -> Self {
        self.with_marks(grid)
    }
}

fn after_moves<B: Playable>(start: B, moves: &str) -> Result<B, ParseError> {
    let mut game = start.game();
    for (index, digit) in moves.split_inclusive(|_| true).enumerate() {
        let refuse = |why: &dyn fmt::Display| {
            ParseError::new(moves, "a game", format!("at move {}, {why}", index + 1))
        };
        let column = digit.parse::<B::Move>().map_err(|error| refuse(&error))?;
        game.apply(column).map_err(|error| refuse(&error))?;
    }
    Ok(B::of(&game))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        marks::write(&self.grid(), f)
    }
}

impl fmt::Display for sized::Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        marks::write(&self.grid(), f)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(Self::default(), text)
    }
}

/// The rows tell the size.
impl FromStr for sized::Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let width = rows(text).next().map_or(0, |row| row.replace(char::is_whitespace, "").len());
        let empty = Size::new(width, rows(text).count()).and_then(|size| Self::new(size).ok());
        let fix = "write 4 to 8 rows of 4 to 9 of X, O and ., joined by /";
        read(empty.ok_or_else(|| marks::bad_board(text, fix))?, text)
    }
}

/// Reads a board of the size of `like`.
pub(super) fn read<B: Bitboard>(like: B, text: &str) -> Result<B, ParseError> {
    let (layout, (height, width)) = (like.layout(), like.layout().shape());
    let board = like.with_marks(&marks::read(text, height, width)?);
    if (board.filled() & !(board.filled() << 1 | layout.bottom)).any() {
        let fix = "a disc floats over an empty cell; the top row comes first";
        return Err(marks::bad_board(text, fix).impossible("floats"));
    }
    marks::check_winners(text, layout.has_four(board.mover()), board.is_lost())?;
    Ok(board)
}

serde_as_notation!(Column, Board, sized::Column, sized::Board);
debug_as_notation!(Column, Board, sized::Column, sized::Board);
