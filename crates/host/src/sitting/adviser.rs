//! Hints and move values, worked out off the interface's thread.

use std::time::Duration;

use boardgames_core::runtime::{AnyAnalyst, AnyGame};
use boardgames_core::{Budget, Seat, Value};
use boardgames_session::Advice;

use crate::machine::Machine;
use crate::worker::{News, Task, Waker, Worker};

/// The analyst of a sitting. It and its thread start at the first question.
#[derive(Default)]
pub(super) struct Adviser {
    // Before the worker, which waits for its job when dropped.
    pub task: Option<Task<Advice>>,
    worker: Option<Worker<Option<AnyAnalyst>>>,
}

impl Adviser {
    /// Starts work on what `seat` sees: first at the usual effort, then for a proof if one can be had.
    pub fn ask(&mut self, game: &AnyGame, seat: Seat, machine: &Machine, waker: &Waker) {
        let (kind, view, machine) = (game.kind(), game.view(seat), machine.clone());
        let is_provable = game.knowledge().is_provable();
        let worker = self.worker.get_or_insert_with(|| Worker::new(None, waker.clone()));
        self.task = Some(worker.start(move |analyst, reporter| {
            *analyst = analyst.take().or_else(|| machine.analyst(kind));
            let Some(analyst) = analyst else { return };
            for budget in [Budget::default(), Budget::unlimited()] {
                let Ok(analysis) = analyst.analyze(&view, &mut reporter.watch(budget)) else {
                    return;
                };
                let is_proven =
                    analysis.moves.iter().all(|m| matches!(m.value, Value::Proven { .. }));
                let is_final = is_proven || !is_provable;
                reporter.send(Advice { analysis, is_final });
                if is_final {
                    return;
                }
            }
        }));
    }

    /// Waits at most `wait` for advice.
    pub fn answer(&mut self, wait: Duration) -> Option<Advice> {
        match self.task.as_ref()?.poll(wait) {
            News::Answer(advice) => return Some(advice),
            News::Finished => self.task = None,
            News::Working => {}
        }
        None
    }
}
