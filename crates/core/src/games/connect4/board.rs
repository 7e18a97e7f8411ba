//! The bitboard.
//!
//! Bit `7 * column + row` is a cell, with row 0 at the bottom. The seventh bit of each column stays
//! empty, so that no shifted line runs from one column into the next.

use ndarray::Array2;

use super::evaluate;
use crate::bits::Bits;
use crate::search::Position;
use crate::{Chance, Seat, Verdict};

/// The bits that a column takes.
pub(super) const STRIDE: u8 = 7;
pub(super) const BOTTOM: u64 = 0x0408_1020_4081;
pub(super) const CELLS: u64 = BOTTOM * 0x3f;
pub(super) const KEY_BITS: u32 = 49;
const TOP: u64 = BOTTOM << 5;
/// Rows 1, 3 and 5. When the board fills up in pairs, their cells fall to the first player.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ODD_ROWS << 1;
/// The shifts from a cell to the next of a line: up, across and the two diagonals.
pub(super) const DIRECTIONS: [u8; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
/// The directions that cross columns.
pub(super) const SIDEWAYS: [u8; 3] = [STRIDE, STRIDE - 1, STRIDE + 1];

/// A column of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column {
    /// The bit of its lowest cell.
    shift: u8,
}

impl Column {
    /// The column at `index`, from 0 on the left to 6.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Board::WIDTH { Some(Self { shift: index as u8 * STRIDE }) } else { None }
    }

    /// Every column, from the left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Board::WIDTH).filter_map(Self::new)
    }

    /// 0 on the left, to 6.
    pub const fn index(self) -> usize {
        (self.shift / STRIDE) as usize
    }

    pub(super) const fn cells(self) -> u64 {
        0x3f << self.shift
    }
}

/// A position. The default is the empty board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub(super) mover: u64,
    /// The discs of both sides.
    pub(super) filled: u64,
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 7;
    /// The number of rows.
    pub const HEIGHT: usize = 6;

    /// The number of discs on the board.
    pub const fn discs(&self) -> u32 {
        self.filled.count_ones()
    }

    /// The side whose turn it is, or would be if the game were not over.
    pub const fn to_move(&self) -> Seat {
        Seat::BOTH[self.discs() as usize % 2]
    }

    /// The number of discs in `column`.
    pub const fn height(&self, column: Column) -> usize {
        (self.filled & column.cells()).count_ones() as usize
    }

    /// The discs as 6 rows of 7, top row first.
    pub fn grid(&self) -> Array2<Option<Seat>> {
        Array2::from_shape_fn((Self::HEIGHT, Self::WIDTH), |(row, column)| {
            let cell = cell(row, column);
            let owner =
                if self.mover & cell != 0 { self.to_move() } else { self.to_move().other() };
            (self.filled & cell != 0).then_some(owner)
        })
    }

    /// The `(row, column)` in [`grid`](Self::grid) of every disc in a winning line.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        let cells = DIRECTIONS
            .into_iter()
            .fold(0, |cells, step| cells | line_cells(line_starts(self.waiter(), step), step));
        let place = |bit: u8| (Self::HEIGHT - 1 - usize::from(bit % STRIDE), (bit / STRIDE).into());
        Bits(cells).map(place).collect()
    }

    /// The position with left and right exchanged.
    #[must_use]
    pub const fn mirrored(&self) -> Self {
        Self { mover: mirror(self.mover), filled: mirror(self.filled) }
    }

    /// A number of [`KEY_BITS`] that only this position and its mirror image have: the discs of the
    /// side to move under a marker on top of each column, whichever way round is less. Never 0.
    #[inline(always)]
    pub(super) fn symmetric_key(&self) -> u64 {
        let key = self.mover | self.filled.wrapping_add(BOTTOM);
        key.min(mirror(key))
    }

    /// The position after a disc falls into `cell`.
    #[inline]
    pub(super) const fn with_disc(&self, cell: u64) -> Self {
        Self { mover: self.waiter(), filled: self.filled | cell }
    }

    /// The positions that one move turns into this one.
    pub(super) fn predecessors(&self) -> impl Iterator<Item = Self> {
        let tops = self.waiter() & !(self.filled >> 1);
        Bits(tops)
            .map(|bit| Self { mover: self.waiter() ^ 1 << bit, filled: self.filled ^ 1 << bit })
    }

    #[inline]
    pub(super) const fn empty(&self) -> u64 {
        CELLS ^ self.filled
    }

    /// The discs of the side that moved last.
    #[inline]
    pub(super) const fn waiter(&self) -> u64 {
        self.mover ^ self.filled
    }

    /// The cells that a disc can fall into now.
    #[inline]
    pub(super) const fn playable(&self) -> u64 {
        (self.filled + BOTTOM) & CELLS
    }
}

/// The bit of a cell of [`Board::grid`].
pub(super) const fn cell(row: usize, column: usize) -> u64 {
    1 << (column * STRIDE as usize + Board::HEIGHT - 1 - row)
}

/// Reverses the order of the columns, seventh bits included.
#[inline]
const fn mirror(bits: u64) -> u64 {
    const COLUMN: u64 = 0x7f;
    const LEFT_HALF: u64 = (1 << 21) - 1;
    const FIRST_OF_HALF: u64 = COLUMN | COLUMN << 28;
    const UNMOVED: u64 = FIRST_OF_HALF << 7 | COLUMN << 21;
    let halves = (bits & LEFT_HALF) << 28 | bits >> 28 | bits & COLUMN << 21;
    (halves & FIRST_OF_HALF) << 14 | halves >> 14 & FIRST_OF_HALF | halves & UNMOVED
}

/// The lowest bit of each line of four in one direction.
#[inline]
pub(super) const fn line_starts(discs: u64, step: u8) -> u64 {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

/// The cells of the lines that begin at `starts`.
#[inline]
pub(super) const fn line_cells(starts: u64, step: u8) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

#[inline]
pub(super) fn has_four(discs: u64) -> bool {
    DIRECTIONS.into_iter().fold(0, |starts, step| starts | line_starts(discs, step)) != 0
}

/// The cells, empty or not, at which one more of `discs` makes four.
#[inline(always)]
pub(super) fn completing_cells(discs: u64) -> u64 {
    let mut cells = discs << 1 & discs << 2 & discs << 3;
    for step in SIDEWAYS {
        let (two_before, two_after) =
            (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
        cells |= two_before & (discs << (3 * step) | discs >> step);
        cells |= two_after & (discs >> (3 * step) | discs << step);
    }
    cells & CELLS
}

impl Position for Board {
    type Move = Column;

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        if has_four(self.waiter()) {
            Some(Verdict::Loss)
        } else {
            (self.filled == CELLS).then_some(Verdict::Draw)
        }
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Column> {
        Bits((!self.filled & TOP) >> 5).map(|shift| Column { shift })
    }

    #[inline]
    fn after(&self, column: Column) -> Self {
        Self { mover: self.waiter(), filled: self.filled | (self.filled + (1 << column.shift)) }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.mover + self.filled
    }

    #[inline]
    fn evaluate(&self) -> i32 {
        evaluate::estimate(self)
    }

    #[inline]
    fn priority(&self, column: Column) -> i16 {
        evaluate::priority(self, column)
    }

    fn plies_left(&self) -> Option<u32> {
        Some(CELLS.count_ones() - self.discs())
    }

    #[inline]
    fn random_move(&self, chance: &mut Chance) -> Column {
        assert!(self.filled != CELLS, "a full board has no move");
        // Few columns are ever full, so drawing again is cheaper than listing the open ones.
        loop {
            let shift = chance.below(Self::WIDTH) as u8 * STRIDE;
            if self.filled & 0x20 << shift == 0 {
                return Column { shift };
            }
        }
    }
}
