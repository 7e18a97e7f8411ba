//! Tetris in words.

use std::any::Any;
use std::time::Duration;

use boardgames_core::Analysis;
use boardgames_core::games::tetris::{
    Action, Board, Clear, Falling, Mode, Piece, Scenery, Tetris, View,
};
use boardgames_core::runtime::Rules;

use super::{Choice, Form, Presented, grid_lines};
use crate::texts::{Labels, Language};
use crate::tr;
use crate::words::minutes;

pub(super) const FORM: Form = Form::offering(&[
    Choice { option: "mode", values: &["", "sprint", "ultra", "dig"] },
    Choice { option: "level", values: &["", "3", "5", "8", "10", "12", "15", "20"] },
    Choice { option: "garbage", values: &["", "5", "10", "18", "40", "100"] },
    Choice::flag("half-turn"),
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

/// The pieces of the preview that the player has chosen to see.
pub fn tetris_preview(view: &View, labels: Labels) -> &[Piece] {
    let pieces = view.queue.pieces();
    &pieces[..pieces.len().saturating_sub(labels.hidden_previews)]
}

/// The pieces a second and the finesse faults, each with its name.
pub fn tetris_pace(
    view: &View,
    scenery: Option<&dyn Any>,
    language: Language,
) -> Vec<(String, String)> {
    let (pieces, seconds) =
        (view.last_lock.map_or(0, |it| it.number), view.elapsed().as_secs_f64());
    let speed = if seconds < 1.0 { "-".into() } else { format!("{:.2}", pieces as f64 / seconds) };
    let faults =
        scenery.and_then(|any| any.downcast_ref()).map_or(0, |it: &Scenery| it.finesse_faults);
    vec![
        (tr!(language, "figure-speed"), speed),
        (tr!(language, "figure-finesse"), faults.to_string()),
    ]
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
                false if !labels.hides_ghost && covers(self.ghost()) => "::",
                false => " .",
            }
        });
        let rows: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
        let hold = self.hold.map_or("-".into(), |piece| piece.to_string());
        let next: String = tetris_preview(self, labels).iter().map(|piece| piece.name()).collect();
        let next = if next.is_empty() { "-".into() } else { next };
        let queue = tr!(labels, "tetris-queue", next = next, hold = hold);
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
        let mut figures = vec![
            ("figure-level", self.level.to_string()),
            ("figure-lines", lines),
            ("figure-time", minutes(time)),
        ];
        if self.mode == Mode::Dig || self.garbage > 0 {
            figures.insert(2, ("figure-garbage", self.garbage.to_string()));
        }
        figures
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        Some(tr!(labels, &format!("ending-tetris-{}", self.ending?)))
    }

    fn advised(&self, analysis: &Analysis<String>, labels: Labels) -> String {
        let columns = || analysis.goal.iter().map(|&(_, x)| x + 1);
        let (from, to) = (columns().min(), columns().max());
        let key = match (labels.speech, from == to) {
            (false, _) => "tetris-landing",
            (true, true) => "speech-tetris-column",
            (true, false) => "speech-tetris-columns",
        };
        let place = tr!(labels, key, from = from, to = to);
        if analysis.best == Action::Hold.name() {
            tr!(labels, "tetris-hold-first", place = place)
        } else if labels.speech && !analysis.line.is_empty() {
            tr!(labels, "speech-tetris-keys", place = place, keys = analysis.line.join(" "))
        } else {
            place
        }
    }
}
