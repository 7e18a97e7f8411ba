//! A course of puzzles on this machine: each is made ahead on a worker, and each first try is logged.

use std::time::Duration;

use boardgames_core::Budget;
use boardgames_session::practice::{Course, Plan, Set, Step, Trainer};
use boardgames_session::progress::Progress;
use boardgames_session::tr;

use crate::clock::{entropy, today};
use crate::profile::Profile;
use crate::worker::{News, Task, Worker};

/// A course ends after so many puzzles in a row that could not be made.
const MOST_FAILURES: usize = 100;

/// A [`Trainer`] with its supply of puzzles.
pub struct Practice {
    /// The puzzle on the board.
    pub trainer: Trainer,
    supply: Supply,
}

struct Supply {
    plan: Plan,
    /// The next puzzle, unless the course has no more. It comes before the worker, which waits for
    /// its job when dropped.
    ahead: Option<Task<Set>>,
    worker: Worker<()>,
}

impl Supply {
    fn order(&mut self, progress: &Progress) {
        self.ahead = self.plan.next(progress).map(|request| {
            self.worker.start(|(), reporter| {
                let set = request.make(&mut reporter.watch(Budget::unlimited()));
                set.into_iter().for_each(|set| reporter.send(set));
            })
        });
    }

    /// Waits at most `wait` for the next puzzle, and orders the one after it.
    fn take(&mut self, wait: Duration, progress: &Progress) -> Option<Set> {
        // Under a server's limit on thinking every search may be cut short.
        for _ in 0..MOST_FAILURES {
            match self.ahead.as_ref()?.poll(wait) {
                News::Working => return None,
                // What was stored is no puzzle.
                News::Finished => self.order(progress),
                News::Answer(set) => {
                    self.order(progress);
                    return Some(set);
                }
            }
        }
        self.ahead = None;
        None
    }
}

impl Practice {
    /// Starts a course, and waits for its first puzzle.
    ///
    /// # Errors
    /// With the text that says why it has none.
    pub fn open(course: Course, profile: &mut Profile) -> Result<Self, String> {
        let (progress, machine, language) =
            (profile.progress(), &profile.machine, profile.language);
        course.check(&machine.catalogue, language)?;
        let plan = Plan::new(course, &machine.catalogue, &progress, today(), entropy());
        let worker = Worker::new((), profile.waker.clone(), machine);
        let mut supply = Supply { plan, ahead: None, worker };
        supply.order(&progress);
        let lack = if course == Course::Due { "due-none" } else { "puzzle-not-made" };
        let set = supply.take(Duration::MAX, &progress).ok_or_else(|| tr!(language, lack))?;
        let (name, labels) = (profile.setup(set.game).name(0), profile.labels(false));
        Ok(Self { trainer: Trainer::new(course, set, name, progress, labels), supply })
    }

    /// Takes a person's step.
    ///
    /// # Errors
    /// With the reason why a move is refused.
    pub fn step(&mut self, step: Step, profile: &mut Profile) -> Result<(), String> {
        self.trainer.step(step, today()).map(|events| profile.log_progress(&events))
    }

    /// Whether the course goes on after this puzzle.
    pub fn has_next(&self) -> bool {
        self.supply.ahead.is_some()
    }

    /// Waits at most `wait` for the next puzzle, and says whether it is now on the board.
    pub fn next(&mut self, wait: Duration) -> bool {
        let set = self.supply.take(wait, &self.trainer.progress);
        set.map(|set| self.trainer.present(set)).is_some()
    }
}
