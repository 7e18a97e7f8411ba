//! The strongest player and judge of moves: a search of its own, and the tables where there are
//! any.

mod known;
mod line;
mod ordering;
mod perfect;
mod root;
mod search;
mod shortest;
mod transposition;

use std::fmt;
use std::sync::Arc;

use rand::seq::SliceRandom;

use self::known::Known;
use self::ordering::MoveOrdering;
use self::root::{Root, Scoring, plies_to_end};
use self::search::{MAX_PLY, Search, TableUse};
use self::transposition::TranspositionTable;
use super::tables::{Supply, Tables};
use super::{Action, Morris, View};
use crate::rng::{AgentRng, agent_rng};
use crate::search::Searchable;
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// The effort when the caller sets none.
const USUAL_NODES: u64 = 3_000_000;
/// Each move of an analysis's line gets the analysis's effort divided by this.
const LINE_SHARE: u64 = 1000;
/// The same in the lines that explain a mistake.
const COACH_SHARE: u64 = 200;

/// The `best` player, and the analyst.
///
/// Where its tables settle every move it is perfect: it never gives up a win or a draw, and sets
/// traps when it is drawing. Where they have distances it wins soonest and loses latest; elsewhere
/// it heads for the next removal when it is winning. As in the tables, what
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
    transpositions: TranspositionTable,
    ordering: Box<MoveOrdering>,
}

impl Engine {
    /// An engine without tables, whose choices among equal moves are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: agent_rng(seed),
            supply: None,
            transpositions: TranspositionTable::default(),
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
        self.transpositions.begin(budget.limit().unwrap_or(USUAL_NODES));
        let tables = self.supply.as_ref().and_then(|supply| supply.tables(view, budget));
        Ok((moves, tables.filter(|tables| tables.apply_to(view.rules))))
    }

    /// Searches `moves` to `depth` or to the end of the budget.
    fn search(
        &mut self,
        view: &View,
        moves: &[Action],
        table_use: TableUse<'_>,
        (depth, scoring): (i32, Scoring),
        budget: &mut Budget<'_>,
    ) -> Root {
        let mut root = Root::new(view.state(), moves);
        let mut deepen = |depth, budget: &mut Budget<'_>| {
            let history_keys = history_keys(view, table_use);
            let (transpositions, ordering) = (&mut self.transpositions, &mut *self.ordering);
            root.deepen(
                &mut Search {
                    table_use,
                    transpositions,
                    ordering,
                    budget,
                    history_keys,
                    move_stack: Vec::new(),
                },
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
        table_use: TableUse<'_>,
        budget: &mut Budget<'_>,
    ) -> (Action, i32) {
        let depth = if moves.len() == 1 { 1 } else { MAX_PLY };
        self.search(view, moves, table_use, (depth, Scoring::Best), budget).moves[0]
    }
}

/// The nodes that the caller allows a position, up to the usual.
fn effort(budget: &Budget<'_>) -> u64 {
    budget.limit().unwrap_or(USUAL_NODES).min(USUAL_NODES)
}

/// The keys of the game's positions, to which a return counts as a draw.
fn history_keys(view: &View, table_use: TableUse<'_>) -> Vec<u64> {
    let mut history_keys: Vec<_> =
        Morris::earlier(view).into_iter().chain([view.board.key()]).collect();
    if matches!(table_use, TableUse::Convert(..)) {
        // The only way to win may repeat a position once, so only a third occurrence is a draw.
        for index in (0..history_keys.len() - 1).rev() {
            if !history_keys[..index].contains(&history_keys[index]) {
                history_keys[index] = 0;
            }
        }
    }
    history_keys
}

impl Agent<Morris> for Engine {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let (mut moves, tables) = self.begin(view, budget)?;
        moves.shuffle(&mut self.rng);
        Ok(budget.or_usual(USUAL_NODES, |budget| {
            let Some(tables) = &tables else {
                return self.best(view, &moves, TableUse::Ignore, budget).0;
            };
            match Known::all(view, &moves, tables) {
                Some(values) => self.perfect_move(view, &values, tables, budget),
                None => self.best(view, &moves, TableUse::Probe(tables), budget).0,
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
        let known: Vec<_> = match &tables {
            Some(tables) => Known::each(view, &moves, tables).collect(),
            None => vec![None; moves.len()],
        };
        let analysis = budget.or_usual(USUAL_NODES, |budget| {
            if let Some(tables) = &tables
                && let Some(values) = known.iter().copied().collect::<Option<Vec<_>>>()
            {
                let best = self.perfect_move(view, &values, tables, budget);
                let values = values.iter().map(|it| MoveValue::new(it.step, it.value()));
                return Analysis::new(best, values.collect());
            }
            let table_use = tables.as_deref().map_or(TableUse::Ignore, TableUse::Probe);
            let mut root = self.search(view, &moves, table_use, (MAX_PLY, Scoring::All), budget);
            let best = root.moves[0].0;
            root.moves.sort_by_key(|(step, _)| moves.iter().position(|legal| legal == step));
            let value = |(&(step, score), known): (&(Action, i32), &Option<Known>)| {
                let verdict = if score > 0 { Verdict::Win } else { Verdict::Loss };
                let by_search = plies_to_end(score).map(|_| Value::Proven { verdict, plies: None });
                let proven = known.map(Known::value).or_else(|| ends_now(step)).or(by_search);
                MoveValue::new(step, proven.unwrap_or(Value::Estimate(score)))
            };
            Analysis::new(best, root.moves.iter().zip(&known).map(value).collect())
        });
        let rest =
            self.line_after(view, analysis.best, tables.as_deref(), effort(budget) / LINE_SHARE);
        Ok(analysis.followed_by(rest))
    }

    fn expected_after(
        &mut self,
        view: &View,
        step: Action,
        budget: &mut Budget<'_>,
    ) -> Vec<Action> {
        let Ok((_, tables)) = self.begin(view, budget) else { return Vec::new() };
        self.line_after(view, step, tables.as_deref(), (effort(budget) / COACH_SHARE).max(1000))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
