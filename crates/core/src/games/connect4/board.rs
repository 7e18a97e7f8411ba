//! The usual board, of seven columns and six rows, whose masks are constants.

use ndarray::Array2;

use super::bitboard::Bitboard;
use super::evaluate;
use super::layout::{Layout, STANDARD};
use crate::bits::Bits;
use crate::search::Position;
use crate::{Chance, Seat, Verdict};

/// The bits that a column takes.
pub(super) const STRIDE: u8 = 7;
pub(super) const CELLS: u64 = STANDARD.cells;
const TOP: u64 = STANDARD.bottom << 5;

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
        self.marks()
    }

    /// The `(row, column)` in [`grid`](Self::grid) of every disc in a winning line.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        self.winning_places()
    }

    /// The position with left and right exchanged.
    #[must_use]
    pub const fn mirrored(&self) -> Self {
        Self { mover: mirror(self.mover), filled: mirror(self.filled) }
    }

    /// The positions that one move turns into this one.
    pub(super) fn predecessors(&self) -> impl Iterator<Item = Self> {
        let tops = self.waiter() & !(self.filled >> 1);
        Bits(tops)
            .map(|bit| Self { mover: self.waiter() ^ 1 << bit, filled: self.filled ^ 1 << bit })
    }
}

impl Bitboard for Board {
    type Word = u64;

    #[inline(always)]
    fn layout(&self) -> &'static Layout<u64> {
        &STANDARD
    }

    #[inline(always)]
    fn mover(&self) -> u64 {
        self.mover
    }

    #[inline(always)]
    fn filled(&self) -> u64 {
        self.filled
    }

    #[inline(always)]
    fn with(&self, mover: u64, filled: u64) -> Self {
        Self { mover, filled }
    }

    #[inline(always)]
    fn mirror(&self, bits: u64) -> u64 {
        mirror(bits)
    }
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

impl Position for Board {
    type Move = Column;

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.result()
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
        evaluate::priority(self, column.index())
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
