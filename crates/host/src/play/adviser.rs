//! Hints and move values, worked out off the interface's thread.

use std::time::Duration;

use boardgames_core::{Analysis, Analyst, Budget, Value};

use crate::players;
use crate::presented::Presented;
use crate::worker::{News, Task, Waker, Worker};

/// What the strongest engine makes of a position.
#[derive(Clone, Debug)]
pub struct Advice<A> {
    /// The moves and their values.
    pub analysis: Analysis<A>,
    /// See [`Presented::goal_cells`].
    pub goal: Vec<(usize, usize)>,
    /// See [`Presented::reason_code`].
    pub reason: Option<&'static str>,
    /// Whether it stands, or is an estimate while the proof is still being worked out.
    pub is_final: bool,
}

impl<A> Advice<A> {
    /// The final advice of an `analysis` of `view`.
    pub(crate) fn new<G: Presented<Action = A>>(analysis: Analysis<A>, view: &G::View) -> Self {
        Self { analysis, goal: G::goal_cells(view), reason: G::reason_code(view), is_final: true }
    }
}

/// Keeps the advice for one situation. Its thread and analyst start at the first question.
pub(super) struct Adviser<G: Presented> {
    waker: Waker,
    worker: Option<Worker<Option<Box<dyn Analyst<G>>>>>,
    task: Option<Task<Advice<G::Action>>>,
    advice: Option<Advice<G::Action>>,
    is_asked: bool,
}

impl<G: Presented> Adviser<G> {
    pub fn new(waker: Waker) -> Self {
        Self { waker, worker: None, task: None, advice: None, is_asked: false }
    }

    pub fn advice(&self) -> Option<&Advice<G::Action>> {
        self.advice.as_ref()
    }

    /// The positions searched so far, while the work goes on.
    pub fn progress(&self) -> Option<u64> {
        self.task.as_ref().map(Task::nodes)
    }

    /// Drops the advice and stops the work, for the situation has changed.
    pub fn forget(&mut self) {
        (self.task, self.advice, self.is_asked) = (None, None, false);
    }

    /// Starts work on the view that `view` gives, unless that has been done.
    pub fn ask(&mut self, config: &G::Config, view: impl FnOnce() -> G::View) {
        if std::mem::replace(&mut self.is_asked, true) {
            return;
        }
        let (config, view) = (config.clone(), view());
        let worker = self.worker.get_or_insert_with(|| Worker::new(None, self.waker.clone()));
        self.task = Some(worker.start(move |analyst, reporter| {
            *analyst = analyst.take().or_else(|| players::analyst::<G>(&config));
            let Some(analyst) = analyst else { return };
            for budget in [Budget::default(), Budget::unlimited()] {
                let Ok(analysis) = analyst.analyze(&view, &mut reporter.watch(budget)) else {
                    return;
                };
                let is_proven =
                    analysis.moves.iter().all(|m| matches!(m.value, Value::Proven { .. }));
                let is_final = is_proven || !G::PROVABLE;
                reporter.send(Advice { is_final, ..Advice::new::<G>(analysis, &view) });
                if is_final {
                    return;
                }
            }
        }));
    }

    /// Waits at most `wait` for news, and says whether there was any.
    pub fn poll(&mut self, wait: Duration) -> bool {
        match self.task.as_ref().map(|task| task.poll(wait)) {
            None | Some(News::Working) => return false,
            Some(News::Finished) => self.task = None,
            Some(News::Answer(advice)) => {
                self.task.take_if(|_| advice.is_final);
                self.advice = Some(advice);
            }
        }
        true
    }
}

impl<G: Presented> Drop for Adviser<G> {
    fn drop(&mut self) {
        // The worker waits for its job, so the job is cancelled first.
        self.forget();
    }
}
