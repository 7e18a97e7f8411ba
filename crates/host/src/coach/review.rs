//! A review under way, on a thread of its own.

use std::time::Duration;

use boardgames_core::{Budget, Referee};

use super::{Judgement, MOST_DECISIONS, decisions};
use crate::effort::Effort;
use crate::presented::Presented;
use crate::worker::{News, Task, Waker, Worker};
use crate::{players, tr};

/// The judgements of a game's decisions. They come in from the last to the first.
pub struct Review<G: Presented> {
    // Before the worker, which waits for its job when dropped.
    task: Option<Task<Option<Judgement<G>>>>,
    _worker: Worker<()>,
    judgements: Vec<Judgement<G>>,
    done: usize,
    all: usize,
}

impl<G: Presented> Review<G> {
    /// Starts a review that spends `effort` on each decision: by default, what a hint takes.
    pub fn start(referee: &Referee<G>, effort: Option<Effort>, waker: Waker) -> Self {
        let (decisions, config) = (decisions(referee), referee.config().clone());
        let (all, worker) = (decisions.len(), Worker::new((), waker));
        let task = worker.start(move |(), reporter| {
            let Some(mut analyst) = players::analyst::<G>(&config) else { return };
            for decision in decisions.into_iter().take_while(|_| !reporter.is_cancelled()) {
                let mut budget = match effort {
                    Some(effort) => effort.budget(|| reporter.is_cancelled()),
                    None if G::PROVABLE => reporter.watch(Budget::unlimited()),
                    None => reporter.watch(Budget::default()),
                };
                reporter.send(decision.judge(
                    analyst.as_mut(),
                    G::seats(&config).len() == 1,
                    &mut budget,
                ));
            }
        });
        Self { task: Some(task), _worker: worker, judgements: Vec::new(), done: 0, all }
    }

    /// Waits at most `wait` for news, and says whether there was any.
    pub fn poll(&mut self, wait: Duration) -> bool {
        match self.task.as_ref().map(|task| task.poll(wait)) {
            None | Some(News::Working) => return false,
            Some(News::Finished) => self.task = None,
            Some(News::Answer(judgement)) => {
                self.judgements.splice(..0, judgement);
                self.done += 1;
            }
        }
        true
    }

    /// The judgements so far, in the order of play.
    pub fn judgements(&self) -> &[Judgement<G>] {
        &self.judgements
    }

    /// Those of them that are mistakes.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Judgement<G>> {
        self.judgements.iter().filter(|judgement| judgement.mistake.is_some())
    }

    /// The standing after each decision, in the order of play; `None` where it is still to come.
    pub fn standings(&self) -> Vec<Option<f32>> {
        let judged = self.judgements.iter().map(|judgement| Some(judgement.standing));
        std::iter::repeat_n(None, self.all - self.done).chain(judged).collect()
    }

    /// Whether earlier decisions may have been left out.
    pub fn is_partial(&self) -> bool {
        self.all == MOST_DECISIONS
    }

    /// How far it has come, or once it is complete how many mistakes it found.
    pub fn status(&self) -> String {
        match self.task {
            Some(_) => tr!("review-working", done = self.done, all = self.all),
            None => tr!("review-count", mistakes = self.mistakes().count()),
        }
    }
}
