//! The agent and the analyst: how deep to search, and which move to take.

use std::cmp::Ordering;

use arrayvec::ArrayVec;

use super::packed::Packed;
use super::search::{Cache, Evaluator, Pruning, Search};
use super::{endgame, lines};
use crate::games::Direction;
use crate::games::twenty48::{Twenty48, View};
use crate::{
    Agent, AgentError, Analysis, Analyst, Budget, Exhausted, Game, MoveValue, Value, Verdict,
};

/// The nodes for a move when the caller sets no limit. Most boards use a small part of them.
const USUAL_PLAY_NODES: u64 = 2_800_000;
/// The same for an analysis, which uses them all while a person waits.
const USUAL_ANALYSIS_NODES: u64 = 1_000_000;

/// About how many times the nodes grow with each move of depth.
const BRANCHING_FACTOR: u64 = 3;
/// Up to this depth no root move is dropped and the search does not stop early.
const MIN_FULL_DEPTH: u8 = 4;

/// How far an [`Expectimax`] looks.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::twenty48) struct Skill {
    /// The most moves after the one to choose.
    depth: u8,
    cache_bits: u32,
    knows_endgames: bool,
}

impl Skill {
    pub(in crate::games::twenty48) const EASY: Self =
        Self { depth: 0, cache_bits: 0, knows_endgames: false };
    pub(in crate::games::twenty48) const MEDIUM: Self =
        Self { depth: 2, cache_bits: 6, knows_endgames: false };
    pub(in crate::games::twenty48) const HARD: Self =
        Self { depth: 4, cache_bits: 12, knows_endgames: false };
    pub(in crate::games::twenty48) const BEST: Self =
        Self { depth: 20, cache_bits: 16, knows_endgames: true };
}

/// Expectimax with iterative deepening, as far as its skill and the budget allow.
pub(in crate::games::twenty48) struct Expectimax {
    skill: Skill,
    cache: Cache,
}

/// A legal move.
#[derive(Clone, Copy)]
struct Candidate {
    direction: Direction,
    after: Packed,
    cost: f32,
}

impl Candidate {
    fn by_cost(&self, other: &Self) -> Ordering {
        self.cost.total_cmp(&other.cost)
    }
}

/// Who a search is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Only the best move matters, so it stops early when the choice is clear.
    Play,
    /// Every move gets a value from the same depth.
    Analysis,
}

impl Expectimax {
    pub(in crate::games::twenty48) fn new(skill: Skill) -> Self {
        Self { skill, cache: Cache::new(skill.cache_bits) }
    }

    /// The legal moves, best first, and the cost of a loss.
    fn rank(
        &mut self,
        view: &View,
        purpose: Purpose,
        budget: &mut Budget<'_>,
    ) -> (ArrayVec<Candidate, 4>, f32) {
        let board = Packed::of(&view.board);
        if self.skill.knows_endgames
            && let Some(board) = endgame::renumbered(board)
        {
            return self.deepen(
                &*endgame::TRAINED,
                endgame::PRUNING,
                (view, board),
                purpose,
                budget,
            );
        }
        let pruning = Pruning { margin: lines::TRAINED.loss / 8, reduction_cells: 4 };
        self.deepen(&*lines::TRAINED, pruning, (view, board), purpose, budget)
    }

    fn deepen(
        &mut self,
        evaluator: &impl Evaluator,
        pruning: Pruning,
        (view, board): (&View, Packed),
        purpose: Purpose,
        budget: &mut Budget<'_>,
    ) -> (ArrayVec<Candidate, 4>, f32) {
        let mut search = Search::new(evaluator, &mut self.cache, pruning, board);
        let moves = evaluator.moves(board);
        let candidate = |direction| {
            let (after, cost) = moves[direction as usize];
            Candidate { direction, after, cost: cost as f32 }
        };
        let mut ranked: ArrayVec<_, 4> = Twenty48::legal(view).into_iter().map(candidate).collect();
        ranked.sort_by(Candidate::by_cost);

        let usual = if purpose == Purpose::Play { USUAL_PLAY_NODES } else { USUAL_ANALYSIS_NODES };
        budget.or_usual(usual, |budget| {
            let started = budget.spent();
            let nodes = budget.limit().unwrap_or(u64::MAX).saturating_sub(started);
            let nodes =
                if purpose == Purpose::Play { nodes >> effort_halvings(board) } else { nodes };
            for depth in 1..=self.skill.depth {
                let mut deeper = ranked.clone();
                for candidate in &mut deeper {
                    match search.expected_cost(candidate.after, depth, budget) {
                        Ok(cost) => candidate.cost = cost,
                        Err(Exhausted) => return,
                    }
                }
                ranked = deeper;
                ranked.sort_by(Candidate::by_cost);
                if depth < MIN_FULL_DEPTH {
                    continue;
                }
                if let (Purpose::Play, Some(best)) = (purpose, ranked.first()) {
                    let hopeless = best.cost + (2 * pruning.margin) as f32;
                    ranked.retain(|candidate| candidate.cost <= hopeless);
                }
                if ranked.len() <= 1 || budget.spent() - started > nodes / BRANCHING_FACTOR {
                    return;
                }
            }
        });
        (ranked, search.loss as f32)
    }
}

/// How many times to halve the effort. Games are lost on full boards of many different tiles.
fn effort_halvings(board: Packed) -> u32 {
    const CROWDED_DISTINCT_TILES: u32 = 10;
    let room = board.empty_cells().0.count_ones().saturating_sub(1);
    (room + CROWDED_DISTINCT_TILES.saturating_sub(board.distinct_tiles()).min(3)).min(6)
}

fn reaches_goal(view: &View, direction: Direction) -> bool {
    view.goal.is_some_and(|goal| {
        view.board.slide(direction).is_some_and(|(after, _)| after.largest() >= goal)
    })
}

impl Agent<Twenty48> for Expectimax {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Direction, AgentError> {
        let legal = Twenty48::legal(view);
        let winning = legal.iter().find(|&&direction| reaches_goal(view, direction));
        match (winning, &legal[..]) {
            (_, []) => Err(AgentError::GameOver),
            (Some(&direction), _) | (_, &[direction]) => Ok(direction),
            _ => Ok(self.rank(view, Purpose::Play, budget).0[0].direction),
        }
    }
}

/// The best move is worth 0, and one that is as bad as losing -1000.
impl Analyst<Twenty48> for Expectimax {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Direction>, AgentError> {
        let (mut ranked, loss) = self.rank(view, Purpose::Analysis, budget);
        let least = ranked.first().ok_or(AgentError::GameOver)?.cost;
        ranked.sort_by_key(|candidate| !reaches_goal(view, candidate.direction));
        let valued = |&Candidate { direction, cost, .. }| {
            let value = if reaches_goal(view, direction) {
                Value::Proven { verdict: Verdict::Win, plies: Some(1) }
            } else {
                let share = (cost - least) / (loss - least).max(1.0);
                Value::Estimate((-1000.0 * share.min(1.0)).round() as i32)
            };
            MoveValue::new(direction, value)
        };
        Ok(Analysis::new(ranked[0].direction, ranked.iter().map(valued).collect()).followed_by([]))
    }
}
