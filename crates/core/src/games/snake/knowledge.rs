//! What is known of Snake beyond its rules.

use super::safety::StepOutcome;
use super::{Action, Snake};
use crate::knowledge::{Case, Knowledge, Lesson, Motif};
use crate::{Game, Seat};

impl Knowledge for Snake {
    /// Once a turn is waiting, the next step has been chosen.
    fn is_decision(&self, _: &str) -> Option<bool> {
        Some(self.view(Seat::First).turns.is_empty())
    }

    /// A longer way to the food costs less than this, and a trap costs more.
    fn mistake_margin(&self) -> i32 {
        self.board().size().area() as i32
    }

    fn captures(&self) -> u64 {
        self.board().body().len() as u64
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        let (view, [played, _]) = (self.view(Seat::First), case.moves::<Self>()?);
        let way = match played {
            Action::Turn(way) if view.steer(way) == played => way,
            _ => view.next_step(),
        };
        let cell = view.board.neighbour(view.board.head(), way).unwrap_or(view.board.head());
        match StepOutcome::of(&view.board, way) {
            _ if case.plain == Some(Motif::MissedWin) => None,
            StepOutcome::Crash => Some(Lesson::new(Motif::Crash, [cell])),
            StepOutcome::Trapped(room) => Some(Lesson::new(Motif::DeadEnd, [cell]).counting(room)),
            _ => None,
        }
    }
}
