//! The alpha-beta player and analyst: iterative deepening at the root, and ways to weaken it.

use std::any::TypeId;
use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::negamax::{MAX_DEPTH, Negamax};
use super::shared::{DECISIVE, WIN};
use super::{Position, Searchable, legal_moves, turns};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Exhausted, MoveValue, Value, Verdict};

/// The effort when the caller sets none: about a quarter of a second.
const USUAL_NODES: u64 = 4_000_000;
/// The moves that a line has after its first, at most.
const LINE_PLIES: usize = 11;
/// The effort for each of them, unless the analysis took less or far more.
const LINE_NODES: u64 = 10_000;
const FULL_WINDOW: (i32, i32) = (-WIN, WIN);

/// Iterative alpha-beta with a transposition table, for any [`Searchable`] game.
///
/// It wins by the shortest way it sees, loses by the longest, and varies among equal moves. The
/// builder methods weaken it; whatever they say, it takes a win in one.
///
/// As an analyst it refuses a game in which it finds that a side can move twice, since its proofs
/// would be false. [`Minimax`](super::Minimax) is for those.
#[derive(Clone, Debug)]
pub struct AlphaBeta {
    rng: AgentRng,
    depth: u32,
    nodes: u64,
    lapse_chance: f64,
    lapse_depth: u32,
    noise: i32,
    /// The game in which the sides were last seen to take turns.
    checked: Option<TypeId>,
}

impl AlphaBeta {
    /// A player that searches as deep as its budget allows.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: agent_rng(seed),
            depth: MAX_DEPTH,
            nodes: u64::MAX,
            lapse_chance: 0.0,
            lapse_depth: 1,
            noise: 0,
            checked: None,
        }
    }

    /// Looks at most `plies` moves ahead.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: plies.clamp(1, MAX_DEPTH), ..self }
    }

    /// Searches at most `nodes` a move, however large the budget.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// On `percent` of its moves looks only `plies` ahead, as a person overlooks a threat.
    #[must_use]
    pub fn lapses(self, percent: u8, plies: u32) -> Self {
        let lapse_chance = f64::from(percent.min(100)) / 100.0;
        Self { lapse_chance, lapse_depth: plies.clamp(1, MAX_DEPTH), ..self }
    }

    /// Misjudges each move's estimate by up to `points`.
    #[must_use]
    pub fn noise(self, points: u16) -> Self {
        Self { noise: i32::from(points).min(DECISIVE / 4), ..self }
    }

    fn deepen<G: Searchable>(
        &self,
        root: &mut Root<G::Position>,
        view: &G::View,
        max_depth: u32,
        budget: &mut Budget<'_>,
    ) {
        let position = G::position(view);
        let max_depth = max_depth.min(position.plies_left().unwrap_or(MAX_DEPTH)).max(1);
        let mut search = Negamax::new(position, G::earlier(view));
        let spent_before = budget.spent();
        // The first ply is free, so that even an empty budget gives a sensible move.
        let _ = root.search(&mut search, 1, &mut Budget::unlimited());
        budget.or_usual(USUAL_NODES, |budget| {
            budget.at_most(self.nodes, |budget| {
                for depth in 2..=max_depth {
                    if root.is_settled() {
                        break;
                    }
                    search.table.grow_for(budget.spent() - spent_before);
                    if root.search(&mut search, depth, budget).is_err() {
                        break;
                    }
                }
            });
        });
    }
}

/// The moves of the root with what is known of them, best first.
struct Root<P: Position> {
    moves: Vec<(P::Move, i32)>,
    /// The depth to which every move has been searched.
    depth: u32,
    /// Whether every move gets its true score, or only the best one does.
    score_all: bool,
}

impl<P: Position> Root<P> {
    fn new(moves: &[P::Move], score_all: bool) -> Self {
        Self { moves: moves.iter().map(|&step| (step, 0)).collect(), depth: 0, score_all }
    }

    /// Whether a deeper search could change nothing.
    fn is_settled(&self) -> bool {
        // Quiescence finds some wins early, and a shorter one may lie within the next plies.
        let proven = |&(_, score): &(P::Move, i32)| WIN - score.abs() <= self.depth as i32;
        if self.score_all { self.moves.iter().all(proven) } else { proven(&self.moves[0]) }
    }

    fn search(
        &mut self,
        search: &mut Negamax<P>,
        depth: u32,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        if self.score_all {
            let score =
                |&(step, _): &_| Ok((step, search.score(step, depth, FULL_WINDOW, budget)?));
            self.moves = self.moves.iter().map(score).collect::<Result<_, _>>()?;
            self.moves.sort_by_key(|&(_, score)| Reverse(score));
        } else {
            self.moves[0].1 = search.score(self.moves[0].0, depth, FULL_WINDOW, budget)?;
            for index in 1..self.moves.len() {
                let (step, best) = (self.moves[index].0, self.moves[0].1);
                if search.score(step, depth, (best, best + 1), budget)? > best {
                    let score = search.score(step, depth, (best, WIN), budget)?;
                    if score > best {
                        self.moves[index].1 = score;
                        self.moves[..=index].rotate_right(1);
                    }
                }
            }
        }
        self.depth = depth;
        Ok(())
    }
}

impl<G: Searchable> Agent<G> for AlphaBeta {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        let mut moves = G::legal(view);
        if moves.len() <= 1 {
            return moves.pop().ok_or(AgentError::GameOver);
        }
        moves.shuffle(&mut self.rng);
        let lapses = self.rng.random_bool(self.lapse_chance);
        let mut root = Root::new(&moves, self.noise > 0);
        self.deepen::<G>(
            &mut root,
            view,
            if lapses { self.lapse_depth } else { self.depth },
            budget,
        );
        if root.score_all {
            for (_, score) in root.moves.iter_mut().filter(|(_, score)| score.abs() < DECISIVE) {
                *score += self.rng.random_range(-self.noise..=self.noise);
            }
            root.moves.sort_by_key(|&(_, score)| Reverse(score));
        }
        Ok(root.moves[0].0)
    }
}

impl<G: Searchable> Analyst<G> for AlphaBeta {
    fn analyze(
        &mut self,
        view: &G::View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<G::Action>, AgentError> {
        if self.checked != Some(TypeId::of::<G>()) {
            turns::probe::<G>().map_err(AgentError::Failed)?;
            self.checked = Some(TypeId::of::<G>());
        }
        let analysis = self.values::<G>(view, budget)?;
        let rest = Analyst::<G>::expected_after(self, view, analysis.best, budget);
        Ok(analysis.followed_by(rest))
    }

    /// Each move is the best of a search that is small beside the analysis.
    fn expected_after(
        &mut self,
        view: &G::View,
        action: G::Action,
        budget: &mut Budget<'_>,
    ) -> Vec<G::Action> {
        let nodes = (budget.spent() / 100).max(budget.spent().min(LINE_NODES));
        let (mut position, mut earlier) = (G::position(view), G::earlier(view));
        let mut line = vec![action];
        for depth in (1..self.depth).rev().take(LINE_PLIES) {
            earlier.push(position.key());
            position = position.after(line[line.len() - 1]);
            // A repetition may end the game, which a position does not know.
            if position.verdict().is_some() || earlier.contains(&position.key()) {
                break;
            }
            let mut root = Root::new(&legal_moves(&position), false);
            let mut search = Negamax::new(position, earlier.clone());
            let _ = root.search(&mut search, 1, &mut Budget::unlimited());
            let mut budget = Budget::nodes(nodes);
            for depth in 2..=depth.min(position.plies_left().unwrap_or(MAX_DEPTH)) {
                if root.is_settled() || root.search(&mut search, depth, &mut budget).is_err() {
                    break;
                }
                search.table.grow_for(budget.spent());
            }
            line.push(root.moves[0].0);
        }
        line.split_off(1)
    }
}

impl AlphaBeta {
    /// An analysis without its line.
    pub(crate) fn values<G: Searchable>(
        &self,
        view: &G::View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<G::Action>, AgentError> {
        let legal = G::legal(view);
        if legal.is_empty() {
            return Err(AgentError::GameOver);
        }
        let mut root = Root::new(&legal, true);
        self.deepen::<G>(&mut root, view, self.depth, budget);

        let exhaustive = G::position(view).plies_left().is_some_and(|left| root.depth >= left);
        let value = |score: i32| {
            let verdict = if score > 0 { Verdict::Win } else { Verdict::Loss };
            let plies = (WIN - score.abs()) as u32;
            if score.abs() > DECISIVE {
                Value::Proven { verdict, plies: (plies <= root.depth).then_some(plies) }
            } else if exhaustive {
                Value::Proven { verdict: Verdict::Draw, plies: None }
            } else {
                Value::Estimate(score)
            }
        };
        let mut moves: Vec<_> =
            root.moves.iter().map(|&(step, score)| MoveValue::new(step, value(score))).collect();
        moves.sort_by_key(|entry| legal.iter().position(|&step| step == entry.action));
        Ok(Analysis { depth: Some(root.depth), ..Analysis::new(root.moves[0].0, moves) })
    }
}
