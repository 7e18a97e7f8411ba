//! The bitboard: bit `3 * row + column` is a cell.

use ndarray::Array2;

use crate::bits::Bits;
use crate::search::Position;
use crate::{Seat, Verdict};

pub(super) const CELLS: u16 = 0o777;
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A cell of the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell at `index`, from 0 at the top left to 8 at the bottom right.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 9 { Some(Self(index as u8)) } else { None }
    }

    /// The cell at a `(row, column)` of [`Board::grid`].
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 { Self::new(3 * row + column) } else { None }
    }

    /// Its `(row, column)` in [`Board::grid`].
    pub const fn coordinates(self) -> (usize, usize) {
        (self.index() / 3, self.index() % 3)
    }

    /// 0 at the top left, to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn bit(self) -> u16 {
        1 << self.0
    }
}

pub(super) fn cells(set: u16) -> impl Iterator<Item = Cell> {
    Bits(set.into()).map(Cell)
}

/// The cells of `marks` that are in a complete line.
#[inline]
pub(super) fn in_lines(marks: u16) -> u16 {
    static IN_LINES: [u16; 512] = {
        let (mut table, mut entry) = ([0; 512], 0);
        while entry < 512 * LINES.len() {
            let (marks, line) = (entry / LINES.len(), LINES[entry % LINES.len()]);
            table[marks] |= if marks as u16 & line == line { line } else { 0 };
            entry += 1;
        }
        table
    };
    IN_LINES[usize::from(marks & CELLS)]
}

/// A position. The default is the empty board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// The marks of the side to move.
    pub(super) mover: u16,
    /// The marks of the side that moved last.
    pub(super) waiter: u16,
}

impl Board {
    /// The side whose turn it is, or would be if the game were not over.
    pub const fn to_move(&self) -> Seat {
        Seat::BOTH[(self.mover | self.waiter).count_ones() as usize % 2]
    }

    /// The marks as 3 rows of 3, top row first.
    pub fn grid(&self) -> Array2<Option<Seat>> {
        Array2::from_shape_fn((3, 3), |(row, column)| match 1 << (3 * row + column) {
            bit if self.mover & bit != 0 => Some(self.to_move()),
            bit if self.waiter & bit != 0 => Some(self.to_move().other()),
            _ => None,
        })
    }

    /// The `(row, column)` in [`grid`](Self::grid) of every mark in a winning line.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        cells(in_lines(self.waiter)).map(Cell::coordinates).collect()
    }

    pub(super) const fn empty(&self) -> u16 {
        CELLS & !(self.mover | self.waiter)
    }
}

impl Position for Board {
    type Move = Cell;

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        if in_lines(self.waiter) != 0 {
            Some(Verdict::Loss)
        } else {
            (self.empty() == 0).then_some(Verdict::Draw)
        }
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Cell> {
        cells(self.empty())
    }

    #[inline]
    fn after(&self, cell: Cell) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell.bit() }
    }

    #[inline]
    fn key(&self) -> u64 {
        u64::from(self.mover) << 9 | u64::from(self.waiter)
    }

    fn plies_left(&self) -> Option<u32> {
        Some(self.empty().count_ones())
    }
}
