//! The locked cells as columns, where heights and holes are a few instructions each.

use crate::bits::Bits;
use crate::games::tetris::{Board, Falling};

/// The locked cells. Bit `y` of a column is row `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stack {
    pub(super) columns: [u64; Board::WIDTH],
}

/// What locking a piece removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cleared {
    pub(super) lines: u32,
    /// The cells of the piece that were in those lines.
    pub(super) own_cells: u32,
}

impl Stack {
    pub(super) fn of(board: &Board) -> Self {
        let mut stack = Self::default();
        for (y, &row) in board.rows().iter().enumerate() {
            Bits(row.into()).for_each(|x| stack.columns[usize::from(x)] |= 1 << y);
        }
        stack
    }

    /// For each column, the row above its highest cell.
    #[inline(always)]
    pub(super) fn heights(&self) -> [i32; Board::WIDTH] {
        let mut heights = [0; Board::WIDTH];
        for (height, column) in heights.iter_mut().zip(&self.columns) {
            *height = (u64::BITS - column.leading_zeros()) as i32;
        }
        heights
    }

    /// Locks a piece that fits, and clears the full rows.
    #[inline(always)]
    pub(super) fn lock(&mut self, piece: Falling) -> Cleared {
        let cells = piece.cells();
        for (x, y) in cells {
            self.columns[x as usize] |= 1 << y;
        }
        let mut full = self.columns.iter().fold(u64::MAX, |full, column| full & column);
        if full == 0 {
            return Cleared::default();
        }
        let own_cells = cells.iter().map(|&(_, y)| (full >> y & 1) as u32).sum();
        let cleared = Cleared { lines: full.count_ones(), own_cells };
        while let Some(y) = full.checked_ilog2() {
            let below = (1 << y) - 1;
            for column in &mut self.columns {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
        }
        cleared
    }
}
