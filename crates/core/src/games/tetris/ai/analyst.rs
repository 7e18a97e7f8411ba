//! Hints, and the value of each key.

use super::beam::{Beam, BeamSize, Landing, Plan};
use super::weights::Weights;
use crate::games::tetris::{Action, Tetris, View};
use crate::{AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value};

/// The search that follows each landing on its own.
const FOLLOW_UP: BeamSize = BeamSize { depth: 5, width: 4 };

impl View {
    /// The best landing that keys can still reach under the gravity of the view's level. `None`
    /// once the game is over. It takes a few milliseconds.
    ///
    /// ```
    /// use boardgames_core::games::tetris::{Config, Tetris};
    /// use boardgames_core::{Budget, Game, Seat};
    ///
    /// let mut config = Config::default();
    /// config.board = ["#########."; 8].join("/").parse()?;
    /// config.queue = "IOSZOS".parse()?;
    /// let view = Tetris::new(&config, 0)?.view(Seat::First);
    /// let landing = view.hint(&mut Budget::default()).expect("the game is on");
    /// assert_eq!(landing.piece.cells().map(|(x, _)| x), [9; 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, budget: &mut Budget<'_>) -> Option<Landing> {
        ranked_plans(self, budget).first().map(|plan| plan.first)
    }
}

/// The best plan after each landing, best first.
fn ranked_plans(view: &View, budget: &mut Budget<'_>) -> Vec<Plan> {
    let mut beam = Beam::new(view, Weights::of(view));
    let first_plans = beam.first_plans(usize::MAX, budget);
    let follow_up = |&plan: &Plan| beam.deepen(vec![plan], FOLLOW_UP, budget);
    let mut plans: Vec<Plan> = first_plans.iter().filter_map(follow_up).collect();
    // Plans that were cut short cannot be compared with those that were not.
    if budget.check().is_err() {
        return first_plans;
    }
    plans.sort_by_key(|plan| std::cmp::Reverse(plan.value));
    plans
}

/// Values a key by the best landing that is still open after it, as its distance below the best of
/// all. A key that gives up nothing is worth 0.
#[derive(Debug)]
pub(in crate::games::tetris) struct KeyAnalyst;

impl Analyst<Tetris> for KeyAnalyst {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        view.piece.ok_or(AgentError::GameOver)?;
        let game = Tetris::from_view(view.clone(), 0)
            .map_err(|error| AgentError::Failed(error.to_string()))?;
        let plans = ranked_plans(view, budget);
        let (Some(best), Some(worst)) = (plans.first(), plans.last()) else {
            return Err(AgentError::GameOver);
        };
        let value = |key| {
            let mut after = game.clone();
            after.apply(key).ok()?;
            let after = after.view(crate::Seat::First);
            plans.iter().find(|plan| is_open(plan.first, view, &after))
        };
        let moves = Tetris::legal(view).into_iter().map(|key| {
            MoveValue::new(key, Value::Estimate(value(key).unwrap_or(worst).value - best.value))
        });
        let key = best.first.first_key(view, &mut Vec::new()).unwrap_or(Action::Drop);
        let goal = best.first.piece.cells().map(|(x, y)| (y as usize, x as usize)).into();
        let analysis = Analysis { goal, ..Analysis::new(key, moves.collect()) };
        Ok(analysis.followed_by(keys_after(key, best.first, game.clone())))
    }
}

/// The keys that take the piece on to `landing` after `key`. They stop at its lock, and at a hold,
/// because the piece that those bring may be one that the view does not show.
fn keys_after(mut key: Action, landing: Landing, mut game: Tetris) -> Vec<Action> {
    const MOST_KEYS: usize = 40;
    let (lock, mut keys) = (game.view(crate::Seat::First).last_lock, Vec::new());
    while keys.len() < MOST_KEYS && key != Action::Hold && game.apply(key).is_ok() {
        let view = game.view(crate::Seat::First);
        let next = landing.first_key(&view, &mut Vec::new()).filter(|_| view.last_lock == lock);
        let Some(next) = next else { break };
        keys.push(next);
        key = next;
    }
    keys
}

/// Whether a landing that was open `before` a key is still open `after` it, or was made by it.
fn is_open(landing: Landing, before: &View, after: &View) -> bool {
    if let Some(lock) = after.last_lock.filter(|_| after.last_lock != before.last_lock) {
        let (mut made, mut meant) = (lock.piece.cells(), landing.piece.cells());
        made.sort_unstable();
        meant.sort_unstable();
        return !landing.hold
            && made == meant
            && (landing.spin.is_none() || lock.clear.spin.is_some());
    }
    landing.first_key(after, &mut Vec::new()).is_some()
}
