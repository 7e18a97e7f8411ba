//! A review under way, on a thread of its own.

use std::time::Duration;

use boardgames_bench::Effort;
use boardgames_core::Budget;
use boardgames_core::coach::{self, Judgement};
use boardgames_core::runtime::AnyGame;
use boardgames_session::review::Findings;

use crate::machine::Machine;
use crate::worker::{News, Task, Waker, Worker};

/// The coach at work on a game.
pub struct Review {
    /// What it has found so far.
    pub findings: Findings,
    // Before the worker, which waits for its job when dropped.
    task: Option<Task<Option<Judgement>>>,
    _worker: Worker<()>,
}

impl Review {
    /// Starts a review that spends `effort` on each decision: by default, what a hint takes.
    pub fn start(game: &AnyGame, effort: Option<Effort>, machine: &Machine, waker: Waker) -> Self {
        let (decisions, kind, machine) = (coach::decisions(game), game.kind(), machine.clone());
        let (findings, worker) = (Findings::new(decisions.len()), Worker::new((), waker));
        let is_provable = game.knowledge().is_provable();
        let task = worker.start(move |(), reporter| {
            let mut analyst = machine.analyst(kind);
            for decision in decisions.into_iter().take_while(|_| !reporter.is_cancelled()) {
                let mut budget = match effort {
                    Some(effort) => effort.budget(|| reporter.is_cancelled()),
                    None if is_provable => reporter.watch(Budget::unlimited()),
                    None => reporter.watch(Budget::default()),
                };
                reporter.send(
                    analyst.as_mut().and_then(|analyst| decision.judge(analyst, &mut budget)),
                );
            }
        });
        Self { findings, task: Some(task), _worker: worker }
    }

    /// Waits at most `wait` for news, and says whether there was any.
    pub fn poll(&mut self, wait: Duration) -> bool {
        match self.task.as_ref().map(|task| task.poll(wait)) {
            None | Some(News::Working) => return false,
            Some(News::Finished) => self.task = None,
            Some(News::Answer(judgement)) => self.findings.add(judgement),
        }
        true
    }
}
