//! Tic-tac-toe as an [`Environment`].

use super::{Cell, TicTacToe, View};
use crate::env::{Environment, Spec, Symmetry, Transform, duel_rewards};
use crate::search::Position;
use crate::{Game, Sample, Seat, SetupError};

/// An action is a cell, row by row. The two planes of 3x3 are the seat's marks and the other
/// side's. A win is worth 1 and a loss -1.
impl Environment for TicTacToe {
    type Move = Cell;

    fn spec(&self) -> Spec {
        Spec::new(2, 9, &[1, 1], (3, 3))
    }

    fn decode(&self, action: usize) -> Option<Cell> {
        Cell::new(action)
    }

    fn encode(&self, cell: Cell) -> Option<usize> {
        Some(cell.index())
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        Cell::new(action).is_some_and(|cell| self.open_cells() & cell.bit() != 0)
    }

    #[inline]
    fn write_mask(&self, mask: &mut [bool]) {
        mask.copy_from_slice(&bytes(self.open_cells()).map(|open| open != 0));
    }

    #[inline]
    fn write_observation(&self, seat: Seat, planes: &mut [u8]) {
        let board = self.board;
        let own = if seat == board.to_move() { board.mover } else { board.waiter };
        planes[..9].copy_from_slice(&bytes(own));
        planes[9..].copy_from_slice(&bytes(own ^ board.mover ^ board.waiter));
    }

    #[inline]
    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Cell)) -> [f32; 2] {
        let cell = Cell::new(action).expect("the action is legal");
        self.board = self.board.after(cell);
        played(cell);
        duel_rewards(self.status())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |transform: Transform| {
            transform.symmetry(self, |cell| {
                let (row, column) = transform.cell(cell.coordinates());
                Cell::at(row, column).unwrap_or(cell)
            })
        };
        Transform::all((3, 3)).map(symmetry).collect()
    }
}

impl TicTacToe {
    #[inline]
    fn open_cells(&self) -> u16 {
        if self.board.verdict().is_none() { self.board.empty() } else { 0 }
    }
}

/// A 0 or 1 for each cell.
#[inline]
fn bytes(cells: u16) -> [u8; 9] {
    static BYTES: [[u8; 9]; 512] = crate::bits::spread();
    BYTES[usize::from(cells) % 512]
}

impl Sample for TicTacToe {
    fn sample(view: &View, _: Seat, _: u64) -> Result<Self, SetupError> {
        Ok(Self { board: view.board })
    }
}
