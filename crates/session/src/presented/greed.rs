//! Greed in words.

use boardgames_core::games::greed::{Compass, Hazard, View};
use boardgames_core::runtime::Rules;

use super::{Choice, Form, Presented, grid_lines};
use crate::texts::Labels;
use crate::tr;
use crate::words::percent;

pub(super) const FORM: Form = Form::offering(&[
    Choice { option: "size", values: &["", "20x10", "39x20"] },
    Choice::flag("safe"),
]);

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let (board, grid) = (&self.board, self.board.grid());
        let mut lines = grid_lines(grid.dim(), |row, column| match grid[[row, column]] {
            _ if (row, column) == board.player() => "@".into(),
            0 => ".".into(),
            digit => digit.to_string(),
        });
        let length = |way: &Compass| format!("{way} ({})", board.path(*way).cells().len());
        let safe: Vec<_> = self.safe().iter().map(length).collect();
        lines.extend((!safe.is_empty()).then(|| tr!(labels, "greed-safe", ways = safe.join(", "))));
        lines.join("\n")
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((row, column)).filter(|&cell| cell != self.board.player())
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        action.parse().map(|way| self.board.path(way).cells().to_vec()).unwrap_or_default()
    }

    fn figures(&self, _: &Rules) -> Vec<(&'static str, String)> {
        vec![("figure-cleared", percent(self.board.cleared()))]
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        Some(match self.fatal_move.and_then(|way| self.board.path(way).hazard()) {
            Some(Hazard::Edge) => tr!(labels, "ending-greed-edge"),
            Some(Hazard::Trail) => tr!(labels, "ending-greed-trail"),
            None if self.board.remaining() == 0 => tr!(labels, "ending-greed-eaten"),
            None => tr!(labels, "ending-greed-stuck"),
        })
    }

    fn spoken(&self, way: &str, labels: Labels) -> String {
        tr!(labels, &format!("compass-{way}"))
    }
}
