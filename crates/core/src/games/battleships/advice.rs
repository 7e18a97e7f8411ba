//! The shots to call in a game that is known only by its results.

use super::best::{BestAgent, ShotAnalyst};
use super::{Action, Cell, Rules, View};
use crate::{Agent, Analyst, Budget};

impl Rules {
    /// The shots in a turn of a side that has lost no ship.
    #[doc(hidden)]
    pub fn full_salvo(&self) -> usize {
        if self.salvo() { self.fleet().ships().count() } else { 1 }
    }
}

impl View {
    /// The cells that may be shot at, in reading order.
    #[doc(hidden)]
    pub fn targets(&self) -> impl Iterator<Item = Cell> {
        self.rules().cells().filter(|&cell| self.check(Action::Shoot(cell)).is_ok())
    }

    /// The shot that the analyst recommends, if there is one to fire.
    #[doc(hidden)]
    pub fn best_shot(&self, budget: &mut Budget<'_>) -> Option<Cell> {
        target(ShotAnalyst.analyze(self, budget).ok()?.best)
    }

    /// Up to `count` shots of the best agent, each chosen without the results of the others.
    #[doc(hidden)]
    pub fn best_salvo(&self, count: usize, seed: u64) -> Vec<Cell> {
        let (mut agent, mut view) = (BestAgent::new(seed), Some(self.clone()));
        let next = || {
            let before = view.take()?;
            let cell = target(agent.choose(&before, &mut Budget::default()).ok()?)?;
            view = before.with_pending(cell);
            Some(cell)
        };
        std::iter::from_fn(next).take(count).collect()
    }
}

fn target(action: Action) -> Option<Cell> {
    match action {
        Action::Shoot(cell) => Some(cell),
        Action::Place(_) => None,
    }
}
