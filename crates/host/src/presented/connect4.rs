//! Connect Four in words.

use boardgames_core::games::connect4::{Board, Column, Config, Connect4};
use boardgames_core::{Budget, Seat, search};

use super::{Labels, Presented, grid_lines};
use crate::texts::{Sources, sources};
use crate::tr;

impl Presented for Connect4 {
    const TEXTS: Sources = sources!("connect4");
    const PROVABLE: bool = true;
    const LONGEST_PUZZLE: u32 = 5;

    fn picture(&self, _seat: Seat, labels: Labels) -> String {
        let (grid, four) = (self.board().grid(), self.board().winning_cells());
        let mut lines = grid_lines(grid.dim(), |row, column| {
            let mark = grid[[row, column]].map_or('.', |seat| labels.mark(seat));
            if four.contains(&(row, column)) { format!("[{mark}]") } else { format!(" {mark} ") }
        });
        lines.push(Column::all().map(|c| format!(" {} ", Self::label(c, labels))).collect());
        lines.join("\n")
    }

    fn side(seat: Seat, labels: Labels) -> Option<String> {
        Some(labels.mark(seat).into())
    }

    fn label(column: Column, labels: Labels) -> String {
        (column.index() + labels.first_column).to_string()
    }

    fn how_to_move(labels: Labels) -> String {
        let first = labels.first_column;
        tr!("moves-connect4", first = first, last = first + Board::WIDTH - 1)
    }

    fn puzzle(moves: u32, seed: u64) -> Option<Config> {
        let mut config = Config::default();
        config.board = search::puzzle(config.board, moves, seed, &mut Budget::unlimited()).ok()?;
        Some(config)
    }

    fn ending(&self) -> Option<String> {
        let stalemate = self.board().winning_cells().is_empty();
        Some(if stalemate { tr!("ending-connect4-full") } else { tr!("ending-connect4-four") })
    }

    fn stalemate([one, other]: [&str; 2]) -> String {
        tr!("draw-connect4", one = one, other = other)
    }
}
