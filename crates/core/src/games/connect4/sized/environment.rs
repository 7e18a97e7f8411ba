//! Connect Four of any size as an [`Environment`].

use super::{Column, Connect4, View};
use crate::env::{Environment, Spec, Symmetry, Transform, apply_legal, duel_rewards};
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::playable::Playable;
use crate::{Game, Sample, Seat, SetupError};

/// An action is a column. The two planes are the seat's discs and the other side's. A win is worth 1
/// and a loss -1.
impl Environment for Connect4 {
    type Move = Column;

    fn spec(&self) -> Spec {
        let (rows, columns) = self.board().layout().shape();
        Spec::new(2, columns, &[1, 1], (rows, columns))
    }

    fn decode(&self, action: usize) -> Option<Column> {
        self.board().column(action)
    }

    fn encode(&self, column: Column) -> Option<usize> {
        self.decode(column.index()).map(Column::index)
    }

    fn is_legal(&self, action: usize) -> bool {
        let is_open = |column| self.board().empty() & self.board().cells_of(column) != 0;
        self.status().outcome().is_none() && self.decode(action).is_some_and(is_open)
    }

    fn write_observation(&self, seat: Seat, planes: &mut [u8]) {
        let board = self.board();
        let (rows, columns) = board.layout().shape();
        let own = if seat == board.to_move() { board.mover() } else { board.waiter() };
        planes.fill(0);
        for (plane, discs) in [own, own ^ board.filled()].into_iter().enumerate() {
            for (row, column) in board.layout().places(discs) {
                planes[(plane * rows + row) * columns + column] = 1;
            }
        }
    }

    fn play_legal(&mut self, action: usize, played: impl FnMut(Column)) -> [f32; 2] {
        apply_legal(self, Column::new(action).expect("the action is legal"), played);
        duel_rewards(self.status())
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |transform: Transform| {
            transform.symmetry(self, |column| {
                Column::new(transform.cell((0, column.index())).1).unwrap_or(column)
            })
        };
        Transform::all(self.board().layout().shape()).take(2).map(symmetry).collect()
    }
}

impl Sample for Connect4 {
    fn sample(view: &View, _: Seat, _: u64) -> Result<Self, SetupError> {
        Ok(Self::at(view.board))
    }
}
