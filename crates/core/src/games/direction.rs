//! The four ways across a grid.

use crate::reading::{self, Words};
use crate::{Game, ReadError, ReadOptions, Size};

keywords! {
    /// A way across a grid, as it is drawn.
    pub enum Direction: "a direction" {
        /// Towards the first column.
        Left = "left",
        /// Towards the last column.
        Right = "right",
        /// Towards the top row.
        Up = "up",
        /// Towards the bottom row.
        Down = "down",
    }
}

impl Direction {
    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// What one step adds to a `(row, column)`.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        }
    }

    /// The `(row, column)` one step from `cell`, unless that is over an edge that does not wrap.
    pub(super) fn step(
        self,
        cell: (usize, usize),
        size: Size,
        wraps: bool,
    ) -> Option<(usize, usize)> {
        let along = |at: usize, step: isize, side: usize| match at.checked_add_signed(step) {
            Some(next) if next < side => Some(next),
            Some(_) => wraps.then_some(0),
            None => wraps.then_some(side - 1),
        };
        let (down, right) = self.offset();
        along(cell.0, down, size.height()).zip(along(cell.1, right, size.width()))
    }
}

/// Reads moves that are one word of notation each. A player may type a direction as its WASD key.
pub(super) fn moves_or_keys<G: Game>(
    start: &G,
    text: &str,
    options: ReadOptions,
) -> Result<Vec<G::Action>, ReadError> {
    reading::moves(start, Words::of(text)?, |_, words| {
        let word = words.take();
        let key = ["a", "d", "w", "s"].iter().position(|key| key.eq_ignore_ascii_case(&word));
        let way = key.filter(|_| options.typed).map(|index| Direction::ALL[index].name());
        Ok(way.unwrap_or(&word).parse()?)
    })
}
