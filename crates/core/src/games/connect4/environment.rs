//! Connect Four as an [`Environment`].

use super::bitboard::Bitboard;
use super::board::STRIDE;
use super::{Board, Column, Connect4, View};
use crate::env::{Environment, Spec, Symmetry, Transform, duel_rewards};
use crate::search::Position;
use crate::{Game, Sample, Seat, SetupError};

const GRID: (usize, usize) = (Board::HEIGHT, Board::WIDTH);
const PLANE: usize = Board::HEIGHT * Board::WIDTH;

/// An action is a column. The two planes of 6x7 are the seat's discs and the other side's. A win is
/// worth 1 and a loss -1.
impl Environment for Connect4 {
    type Move = Column;

    fn spec(&self) -> Spec {
        Spec::new(2, Board::WIDTH, &[1, 1], GRID)
    }

    fn decode(&self, action: usize) -> Option<Column> {
        Column::new(action)
    }

    fn encode(&self, column: Column) -> Option<usize> {
        Some(column.index())
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        Column::new(action).is_some_and(|column| self.open_cells() & column.cells() != 0)
    }

    #[inline]
    fn write_mask(&self, mask: &mut [bool]) {
        let top = row(by_bytes(self.open_cells()), 0);
        mask.copy_from_slice(&top.map(|open| open & 1 != 0)[..Board::WIDTH]);
    }

    #[inline(always)]
    fn write_observation(&self, seat: Seat, planes: &mut [u8]) {
        let board = self.board;
        let own = if seat == board.to_move() { board.mover } else { board.waiter() };
        let planes: &mut [u8; 2 * PLANE] = planes.try_into().expect("two planes");
        let sides = [by_bytes(own), by_bytes(own ^ board.filled)];
        // A row is stored as eight bytes, and the next row overwrites the eighth.
        for index in 0..2 * Board::HEIGHT {
            let bytes = row(sides[index / Board::HEIGHT], index % Board::HEIGHT);
            let start = index * Board::WIDTH;
            let len = bytes.len().min(planes.len() - start);
            planes[start..start + len].copy_from_slice(&bytes[..len]);
        }
    }

    #[inline(always)]
    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Column)) -> [f32; 2] {
        let column = Column::new(action).expect("the action is legal");
        *self = Self::at(self.board.after(column));
        played(column);
        duel_rewards(self.status())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |transform: Transform| {
            transform.symmetry(self, |column| {
                Column::new(transform.cell((0, column.index())).1).unwrap_or(column)
            })
        };
        Transform::all(GRID).take(2).map(symmetry).collect()
    }
}

impl Connect4 {
    /// The empty cells, or none once a side has won.
    #[inline]
    fn open_cells(&self) -> u64 {
        if self.status().outcome().is_some() { 0 } else { self.board.empty() }
    }
}

/// Moves each column into a byte of its own, by shifting column `n` up `n` bits.
#[inline]
const fn by_bytes(cells: u64) -> u64 {
    const COLUMN: u64 = (1 << STRIDE) - 1;
    const FROM_THE_FIFTH: u64 = u64::MAX << 28;
    const LATER_PAIRS: u64 = (COLUMN << 14 | COLUMN << 21) | COLUMN << 46;
    const ODD: u64 = COLUMN << 7 | COLUMN << 23 | COLUMN << 39;
    let cells = cells & !FROM_THE_FIFTH | (cells & FROM_THE_FIFTH) << 4;
    let cells = cells & !LATER_PAIRS | (cells & LATER_PAIRS) << 2;
    cells + (cells & ODD)
}

/// A 0 or 1 for each cell of a row, counted from the top.
#[inline]
const fn row(columns: u64, index: usize) -> [u8; 8] {
    (columns >> (Board::HEIGHT - 1 - index) & 0x0101_0101_0101_0101).to_le_bytes()
}

impl Sample for Connect4 {
    fn sample(view: &View, _: Seat, _: u64) -> Result<Self, SetupError> {
        Ok(Self::at(view.board))
    }
}
