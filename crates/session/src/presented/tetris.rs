//! Tetris in words.

use std::time::Duration;

use boardgames_core::Analysis;
use boardgames_core::games::tetris::{Action, Board, Clear, Falling, Tetris, View};
use boardgames_core::runtime::Rules;

use super::{Choice, Form, Presented, grid_lines};
use crate::texts::{Labels, Language};
use crate::tr;
use crate::words::minutes;

pub(super) const FORM: Form = Form::offering(&[
    Choice { option: "mode", values: &["", "sprint", "ultra"] },
    Choice { option: "level", values: &["", "3", "5", "8", "10", "12", "15", "20"] },
]);

const SHOWN_ROWS: usize = Board::HEIGHT + 2;

/// What a piece achieved, a phrase for each part; none if it only locked.
pub fn clear_name(clear: Clear, language: Language) -> Vec<String> {
    let parts = [
        clear.back_to_back.then(|| tr!(language, "tetris-back-to-back")),
        clear.spin.map(|spin| tr!(language, &format!("tetris-spin-{spin}"))),
        (clear.lines > 0).then(|| tr!(language, "tetris-lines", lines = clear.lines)),
        (clear.combo > 0).then(|| tr!(language, "tetris-combo", combo = clear.combo)),
        clear.perfect.then(|| tr!(language, "tetris-perfect")),
    ];
    parts.into_iter().flatten().collect()
}

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let grid = self.board.grid();
        let rows = grid_lines((SHOWN_ROWS, Board::WIDTH), |row, column| {
            let place = (column as i8, (SHOWN_ROWS - 1 - row) as i8);
            let covers = |piece: Option<Falling>| piece.is_some_and(|p| p.cells().contains(&place));
            match grid[[Board::ROWS - SHOWN_ROWS + row, column]] {
                true => "##",
                false if covers(self.piece) => "[]",
                false if covers(self.ghost()) => "::",
                false => " .",
            }
        });
        let rows: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
        let hold = self.hold.map_or("-".into(), |piece| piece.to_string());
        let queue = tr!(labels, "tetris-queue", next = self.queue.to_string(), hold = hold);
        format!("{rows}+{}+\n{queue}", "--".repeat(Board::WIDTH))
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((row.checked_sub(Board::ROWS - SHOWN_ROWS)?, 2 * column + 2))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        let landed = self.ghost().filter(|_| action == Action::Drop.name());
        let cells = landed.into_iter().flat_map(Falling::cells);
        cells.map(|(x, y)| (Board::ROWS - 1 - y as usize, x as usize)).collect()
    }

    fn advised_cells(&self, analysis: &Analysis<String>) -> Vec<(usize, usize)> {
        analysis.goal.iter().map(|&(y, x)| (Board::ROWS - 1 - y, x)).collect()
    }

    fn figures(&self, _: &Rules) -> Vec<(&'static str, String)> {
        let lines = match self.mode.line_goal() {
            Some(goal) => format!("{}/{goal}", self.lines),
            None => self.lines.to_string(),
        };
        let shown_ticks =
            self.mode.tick_limit().map_or(self.ticks, |end| end.saturating_sub(self.ticks));
        let time = Duration::from_secs(shown_ticks) / Tetris::TICKS_PER_SECOND as u32;
        vec![
            ("figure-level", self.level.to_string()),
            ("figure-lines", lines),
            ("figure-time", minutes(time)),
        ]
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        Some(tr!(labels, &format!("ending-tetris-{}", self.ending?)))
    }

    fn advised(&self, analysis: &Analysis<String>, labels: Labels) -> String {
        let columns = || analysis.goal.iter().map(|&(_, x)| x + 1);
        let place = tr!(labels, "tetris-landing", from = columns().min(), to = columns().max());
        if analysis.best == Action::Hold.name() {
            tr!(labels, "tetris-hold-first", place = place)
        } else {
            place
        }
    }
}
