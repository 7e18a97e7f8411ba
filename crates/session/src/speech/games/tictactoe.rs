//! Tic-tac-toe by ear.

use std::ops::Range;

use boardgames_core::Seat;
use boardgames_core::games::tictactoe::View;

use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Move, Spoken, cells};
use crate::texts::Labels;
use crate::tr;

fn held_by(view: &View, seat: Option<Seat>, labels: Labels) -> String {
    let grid = view.board.grid();
    let held: Vec<_> = cells(view.size()).filter(|&cell| grid[cell] == seat).collect();
    view.cell_names(&held, labels)
}

impl Spoken for View {
    fn size(&self) -> Cell {
        (3, 3)
    }

    fn content(&self, cell: Cell, labels: Labels) -> Option<String> {
        let mark = self.board.grid()[cell].map(|seat| labels.mark(seat).into());
        mark.or_else(|| Some(tr!(labels, "speech-empty")))
    }

    fn overview(&self, labels: Labels) -> String {
        match self.board.grid().iter().any(Option::is_some) {
            true => sentences(Seat::BOTH.map(|seat| Some(self.pieces(seat, true, labels)))),
            false => tr!(labels, "speech-tictactoe-start"),
        }
    }

    fn pieces(&self, seat: Seat, _: bool, labels: Labels) -> String {
        let (side, cells) = (labels.mark(seat).to_string(), held_by(self, Some(seat), labels));
        tr!(labels, "speech-pieces", side = side, cells = cells)
    }

    fn state(&self, labels: Labels) -> Option<String> {
        Some(tr!(labels, "speech-free", cells = held_by(self, None, labels)))
    }

    fn told(&self, &Move { name, seat, action }: &Move<'_>, labels: Labels) -> Option<String> {
        let mark = labels.mark(seat).to_string();
        // On the analysis board a side is named by its mark.
        (name != mark)
            .then(|| tr!(labels, "speech-tictactoe-move", name = name, mark = mark, cell = action))
    }

    fn short_name(&self, (row, column): Cell, _: Labels) -> Option<String> {
        Some((3 * row + column + 1).to_string())
    }

    fn rows_to_read(&self) -> Range<usize> {
        0..3
    }
}
