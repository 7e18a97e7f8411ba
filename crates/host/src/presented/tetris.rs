//! Tetris in words.

use std::time::Duration;

use boardgames_core::games::tetris::{Action, Board, Clear, Falling, Tetris, View};
use boardgames_core::{Budget, Game, Seat};

use super::{Choice, Labels, Presented, grid_lines, minutes};
use crate::play::Advice;
use crate::scores::Merit;
use crate::texts::{Sources, sources};
use crate::tr;

/// What a piece achieved, a phrase for each part; none if it only locked.
pub fn clear_name(clear: Clear) -> Vec<String> {
    let parts = [
        clear.back_to_back.then(|| tr!("tetris-back-to-back")),
        clear.spin.map(|spin| tr!(&format!("tetris-spin-{spin}"))),
        (clear.lines > 0).then(|| tr!("tetris-lines", lines = clear.lines)),
        (clear.combo > 0).then(|| tr!("tetris-combo", combo = clear.combo)),
        clear.perfect.then(|| tr!("tetris-perfect")),
    ];
    parts.into_iter().flatten().collect()
}

impl Presented for Tetris {
    const TEXTS: Sources = sources!("tetris");
    const CHOICES: &'static [Choice] = &[
        Choice { option: "mode", values: &["", "sprint", "ultra"] },
        Choice { option: "level", values: &["", "3", "5", "8", "10", "12", "15", "20"] },
    ];

    fn picture(&self, seat: Seat, _: Labels) -> String {
        const SHOWN_ROWS: usize = Board::HEIGHT + 2;
        let (view, grid) = (self.view(seat), self.board().grid());
        let rows = grid_lines((SHOWN_ROWS, Board::WIDTH), |row, column| {
            let place = (column as i8, (SHOWN_ROWS - 1 - row) as i8);
            let covers = |piece: Option<Falling>| piece.is_some_and(|p| p.cells().contains(&place));
            match grid[[Board::ROWS - SHOWN_ROWS + row, column]] {
                true => "##",
                false if covers(view.piece) => "[]",
                false if covers(view.ghost()) => "::",
                false => " .",
            }
        });
        let rows: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
        let hold = view.hold.map_or("-".into(), |piece| piece.to_string());
        let queue = tr!("tetris-queue", next = view.queue.to_string(), hold = hold);
        format!("{rows}+{}+\n{queue}", "--".repeat(Board::WIDTH))
    }

    fn figures(&self) -> Vec<(String, String)> {
        let view = self.view(Seat::First);
        let lines = match view.mode.line_goal() {
            Some(goal) => format!("{}/{goal}", view.lines),
            None => view.lines.to_string(),
        };
        let shown_ticks =
            view.mode.tick_limit().map_or(view.ticks, |end| end.saturating_sub(view.ticks));
        let time = Duration::from_secs(shown_ticks) / Self::TICKS_PER_SECOND as u32;
        vec![
            (tr!("figure-level"), view.level.to_string()),
            (tr!("figure-lines"), lines),
            (tr!("figure-time"), minutes(time)),
        ]
    }

    fn trophies(&self) -> u64 {
        self.view(Seat::First).lines.into()
    }

    fn ending(&self) -> Option<String> {
        Some(tr!(&format!("ending-tetris-{}", self.view(Seat::First).ending?)))
    }

    fn merit(&self, _: Duration) -> Option<Merit> {
        let view = self.view(Seat::First);
        match view.mode.line_goal() {
            Some(_) => Some(Merit::Millis(view.elapsed().as_millis() as u64)),
            None => self.score().map(Merit::Points),
        }
    }

    fn advised(&self, advice: &Advice<Action>, _: Labels) -> String {
        let columns = || advice.goal.iter().map(|&(_, x)| x + 1);
        let place = tr!("tetris-landing", from = columns().min(), to = columns().max());
        if advice.analysis.best == Action::Hold {
            tr!("tetris-hold-first", place = place)
        } else {
            place
        }
    }

    /// Each is a `(y, x)` of the well.
    fn goal_cells(view: &View) -> Vec<(usize, usize)> {
        let cells =
            view.hint(&mut Budget::default()).into_iter().flat_map(|landing| landing.piece.cells());
        cells.map(|(x, y)| (y as usize, x as usize)).collect()
    }

    /// A hint holds for as long as one piece is in play.
    fn situation(&self) -> Option<u64> {
        let view = self.view(Seat::First);
        Some(2 * view.last_lock.map_or(0, |lock| lock.number) + u64::from(!view.can_hold))
    }

    fn is_decision(&self, action: Action) -> bool {
        action == Action::Drop
    }

    /// About what two or three new holes cost.
    fn mistake_margin(&self) -> i32 {
        3000
    }

    /// A sixtieth of a second shows nothing, so a step lasts until the piece falls a row or locks.
    fn step(&self, last: Option<Action>) -> usize {
        if matches!(last, Some(Action::Drop | Action::Tick)) {
            return 0;
        }
        let (mut game, piece) = (self.clone(), self.view(Seat::First).piece);
        let unmoved =
            |_: &usize| game.apply(Action::Tick).is_ok() && game.view(Seat::First).piece == piece;
        (0..).take_while(unmoved).count() + 1
    }
}
