//! Connect Four in words.

use boardgames_core::Seat;
use boardgames_core::games::connect4::{Board, Column, View};

use super::{Form, Presented, grid_lines};
use crate::texts::Labels;
use crate::tr;

pub(super) const FORM: Form = Form::offering(&[]);

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let (grid, four) = (self.board.grid(), self.board.winning_cells());
        let mut lines = grid_lines(grid.dim(), |row, column| {
            let mark = grid[[row, column]].map_or('.', |seat| labels.mark(seat));
            if four.contains(&(row, column)) { format!("[{mark}]") } else { format!(" {mark} ") }
        });
        lines.push(
            Column::all().map(|c| format!(" {} ", c.index() + labels.first_column)).collect(),
        );
        lines.join("\n")
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((row, 3 * column + 2))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        let landing = |column: Column| {
            Some(((Board::HEIGHT - 1).checked_sub(self.board.height(column))?, column.index()))
        };
        action.parse().ok().and_then(landing).into_iter().collect()
    }

    fn side(&self, seat: Seat, labels: Labels) -> Option<String> {
        Some(labels.mark(seat).into())
    }

    fn label(&self, action: &str, labels: Labels) -> String {
        let number = |column: Column| (column.index() + labels.first_column).to_string();
        action.parse().map_or_else(|_| action.into(), number)
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        let stalemate = self.board.winning_cells().is_empty();
        Some(if stalemate {
            tr!(labels, "ending-connect4-full")
        } else {
            tr!(labels, "ending-connect4-four")
        })
    }

    fn stalemate(&self, [one, other]: [&str; 2], labels: Labels) -> String {
        tr!(labels, "draw-connect4", one = one, other = other)
    }
}

pub(super) fn how_to_move(labels: Labels) -> String {
    let first = labels.first_column;
    tr!(labels, "moves-connect4", first = first, last = first + Board::WIDTH - 1)
}
