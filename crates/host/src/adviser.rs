//! Hints and move values, worked out off the interface's thread.

use std::time::Duration;

use boardgames_core::runtime::{AnyAnalyst, AnyGame};
use boardgames_core::{Budget, Seat, Value, Verdict};
use boardgames_session::Advice;

use crate::machine::Machine;
use crate::worker::{News, Task, Waker, Worker};

/// The nodes of a first look, which answers before the eye has found the list of values.
const GLANCE: u64 = 20_000;

/// What advice is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// One answer will do, and a proof need only say who wins.
    Hint,
    /// Something should show at once, and a proof should say how soon.
    Study,
}

/// The analyst of a sitting or an exploration. It and its thread start at the first question.
#[derive(Default)]
pub(crate) struct Adviser {
    // Before the worker, which waits for its job when dropped.
    pub task: Option<Task<Advice>>,
    worker: Option<Worker<Option<AnyAnalyst>>>,
}

impl Adviser {
    /// Starts work on what `seat` sees: up to the usual effort, then for a proof if one can be had.
    pub fn ask(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        purpose: Purpose,
        machine: &Machine,
        waker: &Waker,
    ) {
        let (kind, view, machine) = (game.kind(), game.view(seat), machine.clone());
        let is_provable = game.knowledge().is_provable();
        let worker = self.worker.get_or_insert_with(|| Worker::new(None, waker.clone(), &machine));
        self.task = Some(worker.start(move |analyst, reporter| {
            *analyst = analyst.take().or_else(|| machine.analyst(kind));
            let Some(analyst) = analyst else { return };
            let glance = (purpose == Purpose::Study).then(|| Budget::nodes(GLANCE));
            let proof = is_provable.then(Budget::unlimited);
            let mut budgets = glance.into_iter().chain([Budget::default()]).chain(proof).peekable();
            while let Some(budget) = budgets.next() {
                let Ok(analysis) = analyst.analyze(&view, &mut reporter.watch(budget)) else {
                    return;
                };
                let is_settled = analysis.moves.iter().all(|entry| match entry.value {
                    Value::Proven { verdict, plies } => {
                        purpose == Purpose::Hint || verdict == Verdict::Draw || plies.is_some()
                    }
                    _ => false,
                });
                let is_final = is_settled || budgets.peek().is_none();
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
