//! The locked cells, and how a piece moves among them.

use ndarray::Array2;

use super::{Falling, Piece, Spin, Turn};

pub(super) const FULL_ROW: u16 = (1 << Board::WIDTH) - 1;

/// The locked cells. No row is full. The default is the empty well.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) rows: [u16; Board::ROWS],
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: [0; Self::ROWS] }
    }
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The number of rows in the well.
    pub const HEIGHT: usize = 20;
    /// The number of rows, with the room above the well.
    pub const ROWS: usize = 40;

    /// The rows from the floor up to the highest locked cell. Bit `x` of a row is column `x`.
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1)]
    }

    /// The locked cells as [`ROWS`](Self::ROWS) rows of 10, top row first.
    pub fn grid(&self) -> Array2<bool> {
        Array2::from_shape_fn((Self::ROWS, Self::WIDTH), |(row, column)| {
            self.rows[Self::ROWS - 1 - row] >> column & 1 != 0
        })
    }

    #[inline]
    fn is_free(&self, (x, y): (i8, i8)) -> bool {
        (x as usize) < Self::WIDTH && self.rows.get(y as usize).is_some_and(|row| row >> x & 1 == 0)
    }

    /// Whether the piece is inside the walls and clear of every locked cell.
    #[inline]
    pub fn fits(&self, piece: Falling) -> bool {
        match self.under(piece) {
            Some(locked) => locked >> piece.x & piece.word() == 0,
            None => piece.cells().into_iter().all(|cell| self.is_free(cell)),
        }
    }

    /// The four rows from the piece's `y` up as a word, unless a square of 4x4 there leaves the well.
    #[inline]
    pub(super) fn under(&self, piece: Falling) -> Option<u64> {
        let &[a, b, c, d] = self.rows.get(piece.y as usize..)?.first_chunk()?;
        let word = u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
        (piece.x as usize <= Self::WIDTH - 4).then_some(word)
    }

    /// Where a new piece starts: a row under where it appears, if it can. `None` is a block-out.
    pub fn entered(&self, piece: Piece) -> Option<Falling> {
        let piece = Falling::new(piece);
        self.fits(piece).then(|| self.lowered(piece).unwrap_or(piece))
    }

    /// The piece one column to the left, if there is room.
    #[inline]
    pub fn shifted_left(&self, piece: Falling) -> Option<Falling> {
        Some(piece.moved(-1, 0)).filter(|&moved| self.fits(moved))
    }

    /// The piece one column to the right, if there is room.
    #[inline]
    pub fn shifted_right(&self, piece: Falling) -> Option<Falling> {
        Some(piece.moved(1, 0)).filter(|&moved| self.fits(moved))
    }

    /// The piece one row lower, unless it is on the ground.
    #[inline]
    pub fn lowered(&self, piece: Falling) -> Option<Falling> {
        Some(piece.moved(0, -1)).filter(|&moved| self.fits(moved))
    }

    /// The piece on the ground below it: its ghost.
    pub fn landed(&self, piece: Falling) -> Falling {
        let Some(piece) = self.lowered(piece) else { return piece };
        // The piece and the four rows that it is level with are a word each, lowest row first.
        let bottom = piece.bottom();
        let bit = |(x, y): (i8, i8)| 1 << (16 * (y - bottom) + x);
        let shape: u64 = piece.cells().into_iter().map(bit).sum();
        let (below, beside) = self.rows.split_at(bottom as usize);
        let push = |rows: u64, &row: &u16| rows << 16 | u64::from(row);
        let mut rows = beside.iter().take(4).rfold(0, push);
        let is_free = |row: &&u16| {
            rows = push(rows, row);
            rows & shape == 0
        };
        piece.moved(0, -(below.iter().rev().take_while(is_free).count() as i8))
    }

    /// The piece after a turn, if one of its kicks has room, and the T-spin that it would be if it
    /// locked there.
    pub fn turned(&self, piece: Falling, turn: Turn) -> Option<(Falling, Option<Spin>)> {
        self.kicked(&piece.kicks(turn))
    }

    /// As [`turned`](Self::turned), for a half turn.
    pub(super) fn half_turned(&self, piece: Falling) -> Option<(Falling, Option<Spin>)> {
        self.kicked(&piece.half_kicks())
    }

    #[inline]
    fn kicked(&self, kicks: &[Falling]) -> Option<(Falling, Option<Spin>)> {
        let kick = kicks.iter().position(|&kicked| self.fits(kicked))?;
        Some((kicks[kick], kicks[kick].spin(kick, |cell| self.is_free(cell))))
    }

    /// Locks a piece where it is and clears the full rows. Bit `y` of the result is set if row `y`
    /// was one. Cells outside the well are dropped.
    pub fn lock(&mut self, piece: Falling) -> u64 {
        for (x, y) in piece.cells() {
            if self.is_free((x, y)) {
                self.rows[y as usize] |= 1 << x;
            }
        }
        let full = (0..Self::ROWS).filter(|&y| self.rows[y] == FULL_ROW);
        let cleared = full.fold(0, |cleared, y| cleared | 1 << y);
        remove_rows(&mut self.rows, cleared);
        cleared
    }
}

/// Removes the rows whose bits are set in `cleared`, and lets those above them fall.
pub(super) fn remove_rows<T: Copy + Default>(rows: &mut [T; Board::ROWS], mut cleared: u64) {
    while let Some(y) = cleared.checked_ilog2() {
        rows.copy_within(y as usize + 1.., y as usize);
        rows[Board::ROWS - 1] = T::default();
        cleared ^= 1 << y;
    }
}
