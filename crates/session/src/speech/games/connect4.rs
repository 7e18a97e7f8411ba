//! Connect Four by ear, on a board of any size.

use std::any::Any;

use boardgames_core::Seat;
use boardgames_core::games::connect4::sized::View;

use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Move, Spoken, extent, joined, list};
use crate::texts::Labels;
use crate::tr;

/// Each column's discs, from the floor up.
fn stacks(view: &View) -> Vec<Vec<Seat>> {
    let grid = view.board.grid();
    grid.columns().into_iter().map(|it| it.iter().rev().flatten().copied().collect()).collect()
}

impl Spoken for View {
    fn size(&self) -> Cell {
        self.board.grid().dim()
    }

    fn content(&self, cell: Cell, labels: Labels) -> Option<String> {
        let mark = self.board.grid()[cell].map(|seat| labels.mark(seat).into());
        mark.or_else(|| Some(tr!(labels, "speech-empty")))
    }

    fn overview(&self, labels: Labels) -> String {
        let stack = |(column, discs): (usize, Vec<Seat>)| {
            let cells = list(discs.iter().map(|&seat| labels.mark(seat)), labels);
            let column = self.column_name(column, labels);
            (!discs.is_empty())
                .then(|| tr!(labels, "speech-column", column = column, cells = cells))
        };
        let stacks: Vec<_> = stacks(self).into_iter().enumerate().map(stack).collect();
        let is_empty = stacks.iter().all(Option::is_none);
        let lead =
            tr!(labels, if is_empty { "speech-board-empty" } else { "speech-from-the-floor" });
        sentences([Some(extent(self.size(), labels)), Some(lead)].into_iter().chain(stacks))
    }

    fn pieces(&self, seat: Seat, _: bool, labels: Labels) -> String {
        let stack = |(column, discs): (usize, Vec<Seat>)| {
            let rows: Vec<usize> =
                (1..).zip(discs).filter(|it| it.1 == seat).map(|it| it.0).collect();
            let (column, count) = (self.column_name(column, labels), rows.len());
            let rows = list(rows, labels);
            (count > 0).then(|| {
                tr!(labels, "speech-connect4-rows", column = column, count = count, rows = rows)
            })
        };
        let cells = joined(stacks(self).into_iter().enumerate().filter_map(stack), "; ", labels);
        tr!(labels, "speech-pieces", side = labels.mark(seat).to_string(), cells = cells)
    }

    fn told(&self, &Move { name, seat, action }: &Move<'_>, labels: Labels) -> Option<String> {
        let column = action.parse::<usize>().ok()?.checked_sub(1)?;
        let (rows, height) = (self.size().0, stacks(self).get(column)?.len());
        let (mark, cell) = (labels.mark(seat), self.cell_name((rows - height, column), labels));
        let dropped = match mark.to_string() {
            // On the analysis board a side is named by its mark.
            mark if mark == name => tr!(labels, "played", name = name, action = cell),
            mark => tr!(labels, "speech-connect4-move", name = name, mark = mark, cell = cell),
        };
        let line = self.board.winning_cells();
        let remark = match line.is_empty() {
            true => (height == rows).then(|| tr!(labels, "speech-connect4-full")),
            false => {
                Some(tr!(labels, "speech-connect4-line", cells = self.cell_names(&line, labels)))
            }
        };
        Some(sentences([Some(dropped), remark]))
    }

    fn has_gravity(&self) -> bool {
        true
    }

    fn column_name(&self, column: usize, labels: Labels) -> String {
        (column + labels.first_column).to_string()
    }

    fn questions(&self) -> &'static [&'static str] {
        &["heights"]
    }

    fn answer(&self, _: &str, _: Option<&dyn Any>, labels: Labels) -> String {
        tr!(labels, "speech-heights", heights = list(stacks(self).iter().map(Vec::len), labels))
    }
}
