//! Tic-tac-toe in words.

use boardgames_core::Seat;
use boardgames_core::games::tictactoe::{Cell, View};

use super::{Form, Presented};
use crate::texts::Labels;
use crate::tr;

pub(super) const FORM: Form = Form { picks_mark: true, ..Form::offering(&[]) };

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let grid = self.board.grid();
        let cell = |row: usize, column: usize| match grid[[row, column]] {
            Some(seat) => labels.mark(seat),
            None => char::from(b'1' + (3 * row + column) as u8),
        };
        let row = |row| format!(" {} | {} | {}", cell(row, 0), cell(row, 1), cell(row, 2));
        [0, 1, 2].map(row).join("\n---+---+---\n")
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((2 * row, 4 * column + 2))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        action.parse().into_iter().map(Cell::coordinates).collect()
    }

    fn side(&self, seat: Seat, labels: Labels) -> Option<String> {
        Some(labels.mark(seat).into())
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        let line = self.board.winning_cells();
        let cells: Vec<_> =
            line.iter().map(|(row, column)| (3 * row + column + 1).to_string()).collect();
        (!cells.is_empty()).then(|| tr!(labels, "ending-tictactoe-line", cells = cells.join(" ")))
    }
}
