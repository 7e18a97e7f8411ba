//! The strongest player and judge of moves: a search of its own, and the tables where there are any.

mod memory;
mod ordering;
mod perfect;
mod root;
mod search;

use std::fmt;
use std::sync::Arc;

use rand::seq::SliceRandom;

use self::memory::Memory;
use self::ordering::Ordering;
use self::root::{Root, Scoring, plies_to_end};
use self::search::{Aim, MAX_PLY, Search};
use super::tables::{Supply, Tables};
use super::{Action, Morris, View};
use crate::rng::{AgentRng, agent_rng};
use crate::search::{Position, Searchable};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// The effort when the caller sets none.
const USUAL_NODES: u64 = 3_000_000;

/// The `best` player, and the analyst.
///
/// Where its tables settle every move it is perfect: it never gives up a win or a draw, heads for
/// the next removal when it is winning, and sets traps when it is drawing. As in the tables, what
/// it calls proven takes no account of the draw rules, but for a move that itself ends the game.
///
/// ```
/// use boardgames_core::games::morris::{Engine, Morris};
/// use boardgames_core::{Agent, Budget, Game, Seat};
///
/// let mut game = Morris::default();
/// let step = Engine::new(1).choose(&game.view(Seat::First), &mut Budget::nodes(10_000))?;
/// game.apply(step)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    rng: AgentRng,
    supply: Option<Arc<dyn Supply>>,
    memory: Memory,
    ordering: Box<Ordering>,
}

impl Engine {
    /// An engine without tables, whose choices among equal moves are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: agent_rng(seed),
            supply: None,
            memory: Memory::default(),
            ordering: Box::default(),
        }
    }

    /// Asks `supply` for tables before each move. An `Arc<Tables>` is the simplest supply.
    #[must_use]
    pub fn with_tables(self, supply: impl Supply + 'static) -> Self {
        Self { supply: Some(Arc::new(supply)), ..self }
    }

    /// The legal moves, and the tables that hold for the game.
    fn begin(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<(Vec<Action>, Option<Arc<Tables>>), AgentError> {
        let moves = Morris::legal(view);
        if moves.is_empty() {
            return Err(AgentError::GameOver);
        }
        self.memory.begin(budget.limit().unwrap_or(USUAL_NODES));
        let tables = self.supply.as_ref().and_then(|supply| supply.tables(view, budget));
        Ok((moves, tables.filter(|tables| tables.apply_to(view.rules))))
    }

    /// Searches `moves` to `depth` or to the end of the budget.
    fn search(
        &mut self,
        view: &View,
        moves: &[Action],
        aim: Aim<'_>,
        (depth, scoring): (i32, Scoring),
        budget: &mut Budget<'_>,
    ) -> Root {
        let mut root = Root::new(view.state(), moves);
        let mut deepen = |depth, budget: &mut Budget<'_>| {
            let path = path(view, aim);
            let (memory, ordering) = (&mut self.memory, &mut *self.ordering);
            root.deepen(
                &mut Search { aim, memory, ordering, budget, path, pending: Vec::new() },
                depth,
                scoring,
            );
        };
        // The first ply is free, so that even an empty budget gives a sensible move.
        deepen(1, &mut Budget::unlimited());
        deepen(depth, budget);
        root
    }

    /// The best of `moves` with its score.
    fn best(
        &mut self,
        view: &View,
        moves: &[Action],
        aim: Aim<'_>,
        budget: &mut Budget<'_>,
    ) -> (Action, i32) {
        let depth = if moves.len() == 1 { 1 } else { MAX_PLY };
        self.search(view, moves, aim, (depth, Scoring::Best), budget).moves[0]
    }
}

/// The keys of the game's positions, to which a return counts as a draw.
fn path(view: &View, aim: Aim<'_>) -> Vec<u64> {
    let mut path: Vec<_> = Morris::earlier(view).into_iter().chain([view.board.key()]).collect();
    if matches!(aim, Aim::Convert(..)) {
        // The only way to win may lead back through a position, so only a third time is barred.
        for index in (0..path.len() - 1).rev() {
            if !path[..index].contains(&path[index]) {
                path[index] = 0;
            }
        }
    }
    path
}

impl Agent<Morris> for Engine {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let (mut moves, tables) = self.begin(view, budget)?;
        moves.shuffle(&mut self.rng);
        Ok(budget.or_usual(USUAL_NODES, |budget| {
            let Some(tables) = &tables else { return self.best(view, &moves, Aim::Play, budget).0 };
            match perfect::values(view, &moves, tables) {
                Some(values) => self.perfect_move(view, &values, tables, budget),
                None => self.best(view, &moves, Aim::Reach(tables), budget).0,
            }
        }))
    }
}

impl Analyst<Morris> for Engine {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let (moves, tables) = self.begin(view, budget)?;
        let ends_now =
            |step| Some(Value::Proven { verdict: view.verdict_after(step)?, plies: Some(1) });
        let proven =
            |step, verdict| ends_now(step).unwrap_or(Value::Proven { verdict, plies: None });
        Ok(budget.or_usual(USUAL_NODES, |budget| {
            if let Some(tables) = &tables
                && let Some(values) = perfect::values(view, &moves, tables)
            {
                let best = self.perfect_move(view, &values, tables, budget);
                let value = |&(step, verdict): &_| MoveValue::new(step, proven(step, verdict));
                return Analysis::new(best, values.iter().map(value).collect());
            }
            let aim = tables.as_deref().map_or(Aim::Play, Aim::Reach);
            let mut root = self.search(view, &moves, aim, (MAX_PLY, Scoring::All), budget);
            let best = root.moves[0].0;
            root.moves.sort_by_key(|(step, _)| moves.iter().position(|legal| legal == step));
            let value = |&(step, score): &(Action, i32)| {
                let by_tables = tables
                    .as_ref()
                    .and_then(|tables| tables.value(&view.state().after(step).board));
                let by_search = plies_to_end(score)
                    .map(|_| if score > 0 { Verdict::Win } else { Verdict::Loss });
                MoveValue::new(
                    step,
                    match by_tables.map(Verdict::flipped).or(by_search) {
                        Some(verdict) => proven(step, verdict),
                        None => ends_now(step).unwrap_or(Value::Estimate(score)),
                    },
                )
            };
            Analysis::new(best, root.moves.iter().map(value).collect())
        }))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
