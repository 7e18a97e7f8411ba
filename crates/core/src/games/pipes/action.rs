//! Moves, and the cells that they name.

use std::fmt;
use std::str::FromStr;

use super::Turn;
use crate::{ParseError, Size};

const LETTERS: usize = 26;

/// A place on the board, written as in a spreadsheet: `a1` is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at a `(row, column)` of a grid, if both are under [`Size::MAX_SIDE`].
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < Size::MAX_SIDE && column < Size::MAX_SIDE {
            Some(Self { row: row as u8, column: column as u8 })
        } else {
            None
        }
    }

    /// The cell at a `(row, column)` that is known to be on a board.
    pub(super) fn on_board((row, column): (usize, usize)) -> Self {
        Self::at(row, column).expect("no board has a side over the limit")
    }

    /// Its `(row, column)` in a grid.
    pub const fn coordinates(self) -> (usize, usize) {
        (self.row as usize, self.column as usize)
    }

    /// The letters of its column.
    pub fn column_name(self) -> String {
        let column = usize::from(self.column);
        let letters = (column / LETTERS).checked_sub(1).into_iter().chain([column % LETTERS]);
        letters.map(|letter| char::from(b'a' + letter as u8)).collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_name(), self.row + 1))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |text: &str| {
            let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
            let column = letters.bytes().try_fold(0_usize, |column, letter| {
                let value = letter.is_ascii_lowercase().then(|| usize::from(letter - b'a') + 1)?;
                column.checked_mul(LETTERS)?.checked_add(value)
            })?;
            Self::at(digits.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?)
        };
        read(&text.trim().to_ascii_lowercase()).ok_or_else(|| {
            ParseError::new(
                text,
                "a cell",
                "write the column's letter and the row's number, as in c4",
            )
        })
    }
}

/// A move of either mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// In `net`, turns a tile that is not locked.
    Turn(Cell, Turn),
    /// In `net`, locks a tile, or unlocks a locked one.
    Lock(Cell),
    /// In `flow`, lays the first piece of the queue.
    Lay(Cell),
    /// In `flow`, lets the water rush for the rest of the level.
    Fast,
    /// In `flow`, a step of time.
    Tick,
}

impl Action {
    /// The cell that it acts on, if any.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Turn(cell, _) | Self::Lock(cell) | Self::Lay(cell) => Some(cell),
            Self::Fast | Self::Tick => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(cell, turn) => f.pad(&format!("{turn}:{cell}")),
            Self::Lock(cell) => f.pad(&format!("lock:{cell}")),
            Self::Lay(cell) => f.pad(&format!("lay:{cell}")),
            Self::Fast => f.pad("fast"),
            Self::Tick => f.pad("tick"),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fix = "in net use cw:c4, ccw:c4, flip:c4 or lock:c4; in flow lay:c4, fast or tick";
        let unknown = || ParseError::new(text, "a move", fix);
        let lower = text.trim().to_ascii_lowercase();
        match lower.split_once([':', ' ']) {
            Some(("lock", cell)) => cell.parse().map(Self::Lock),
            Some(("lay", cell)) => cell.parse().map(Self::Lay),
            Some((turn, cell)) => {
                let turn = turn.parse().map_err(|_| unknown())?;
                Ok(Self::Turn(cell.parse()?, turn))
            }
            None if lower == "fast" => Ok(Self::Fast),
            None if lower == "tick" => Ok(Self::Tick),
            None => Err(unknown()),
        }
    }
}

serde_as_notation!(Cell, Action);
