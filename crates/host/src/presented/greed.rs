//! Greed in words.

use boardgames_core::games::greed::{Compass, Greed, Hazard};
use boardgames_core::{Game, Seat};

use super::{Choice, Labels, Presented, grid_lines, percent};
use crate::texts::{Sources, sources};
use crate::tr;

impl Presented for Greed {
    const TEXTS: Sources = sources!("greed");
    const CHOICES: &'static [Choice] =
        &[Choice { option: "size", values: &["", "20x10", "39x20"] }, Choice::flag("safe")];

    fn picture(&self, seat: Seat, _: Labels) -> String {
        let (board, grid) = (self.board(), self.board().grid());
        let mut lines = grid_lines(grid.dim(), |row, column| match grid[[row, column]] {
            _ if (row, column) == board.player() => "@".into(),
            0 => ".".into(),
            digit => digit.to_string(),
        });
        let length = |way: &Compass| format!("{way} ({})", board.path(*way).cells().len());
        let safe: Vec<_> = self.view(seat).safe().iter().map(length).collect();
        lines.extend((!safe.is_empty()).then(|| tr!("greed-safe", ways = safe.join(", "))));
        lines.join("\n")
    }

    fn figures(&self) -> Vec<(String, String)> {
        vec![(tr!("figure-cleared"), percent(self.board().cleared()))]
    }

    fn ending(&self) -> Option<String> {
        let fatal = self.view(Seat::First).fatal_move;
        Some(match fatal.and_then(|way| self.board().path(way).hazard()) {
            Some(Hazard::Edge) => tr!("ending-greed-edge"),
            Some(Hazard::Trail) => tr!("ending-greed-trail"),
            None if self.board().remaining() == 0 => tr!("ending-greed-eaten"),
            None => tr!("ending-greed-stuck"),
        })
    }

    fn spoken(way: Compass, _: Labels) -> String {
        tr!(&format!("compass-{way}"))
    }

    /// An estimate counts the cells that can still be eaten.
    fn mistake_margin(&self) -> i32 {
        (self.board().remaining() as i32 / 10).max(5)
    }
}
