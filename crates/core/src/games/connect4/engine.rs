//! Perfect play and exact analysis, from the book and the solver.

use rand::seq::SliceRandom;

use super::layout::MOST_COLUMNS;
use super::line::perfect_line;
use super::playable::Playable;
use super::root_moves::{RootMove, RootMoves, narrow_all};
use super::solver::{Goal, plies_to_end};
use super::{Book, Column, Connect4, Solver, View};
use crate::rng::{AgentRng, agent_rng};
use crate::search::{AlphaBeta, legal_moves};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value};

/// The effort for choosing among equal moves, when the caller sets no limit.
const USUAL_TRAP_NODES: u64 = 500_000;
/// A position that takes longer than this gets estimates first, in case the budget runs out.
const FIRST_TRY_NODES: u64 = 20_000;
/// The effort for those estimates.
const ESTIMATE_NODES: u64 = 30_000;
/// The same where they may be all that there is to go by, because the position is not provable.
const DEEP_ESTIMATE_NODES: u64 = 2_000_000;
/// The whole effort for such a position, when the caller sets no limit.
const USUAL_NODES: u64 = 4_000_000;
/// The effort for an analysis's line, besides a tenth of its own.
const LINE_NODES: u64 = 200_000;
/// The same for a line that explains a mistake, besides a quarter.
const COACH_NODES: u64 = 20_000_000;

/// The player `best` and the game's analyst.
///
/// It wins by the shortest way and loses by the longest. When it cannot win, it picks, among moves
/// of equal score, the one that leaves the other side the most ways to throw away its result.
///
/// Unless the budget sets a limit, it searches until its answer is exact, which seldom takes a
/// second. If a budget runs out it goes by what it has proven, and only then by estimates.
///
/// ```
/// use boardgames_core::games::connect4::{Connect4, Engine};
/// use boardgames_core::{Agent, Budget, Game, Seat};
///
/// let view = Connect4::default().view(Seat::First);
/// assert_eq!(Engine::new(0).choose(&view, &mut Budget::default())?.to_string(), "4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    solver: Solver,
    book: Book,
    rng: AgentRng,
}

impl Engine {
    /// A player with the built-in book, whose choices among equal moves are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_solver(seed, Solver::new())
    }

    pub(super) fn with_solver(seed: u64, solver: Solver) -> Self {
        Self { solver, book: Book::built_in(), rng: agent_rng(seed) }
    }

    fn root_moves<B: Playable>(&self, board: &B) -> Result<RootMoves<B>, AgentError> {
        board
            .verdict()
            .is_none()
            .then(|| RootMoves::new(board, &self.book))
            .ok_or(AgentError::GameOver)
    }

    pub(super) fn best_move<B: Playable>(
        &mut self,
        board: &B,
        budget: &mut Budget<'_>,
    ) -> Result<B::Move, AgentError> {
        let root = self.root_moves(board)?;
        if let Some(column) = root.only_candidate() {
            return Ok(column);
        }
        let trap_nodes = budget.limit().unwrap_or(USUAL_TRAP_NODES);
        Ok(with_usual_effort(board, budget, |budget| self.play(root, trap_nodes, budget)))
    }

    fn play<B: Playable>(
        &mut self,
        mut root: RootMoves<B>,
        trap_nodes: u64,
        budget: &mut Budget<'_>,
    ) -> B::Move {
        let solver = &mut self.solver;
        let score = match budget.at_most(FIRST_TRY_NODES, |budget| root.solve(solver, budget)) {
            Ok(score) => score,
            Err(_) => {
                let estimates = Estimates::new(&root.board, budget);
                match root.solve(solver, budget) {
                    Ok(score) => score,
                    Err(_) => return estimates.safest(&root),
                }
            }
        };
        budget.at_most(trap_nodes, |budget| {
            if score <= 0 {
                root.find_equals(score, half_of_rest(budget), &mut self.solver, budget);
            }
            self.break_tie(&root, score, budget)
        })
    }

    /// Picks one of the best moves: at random in a won position, and otherwise the one with the
    /// most traps, which are replies that throw away the other side's result. The budget decides
    /// only how many traps are found.
    fn break_tie<B: Playable>(
        &mut self,
        root: &RootMoves<B>,
        score: i32,
        budget: &mut Budget<'_>,
    ) -> B::Move {
        let mut equals: Vec<_> = root.best().collect();
        equals.shuffle(&mut self.rng);
        if score > 0 || equals.len() == 1 {
            return equals[0].column;
        }

        let replies_to = |equal: &&RootMove<B>| {
            let board = equal.after;
            legal_moves(&board).into_iter().map(move |reply| (board, reply))
        };
        let (boards, mut replies): (Vec<_>, Vec<_>) = (equals.iter().flat_map(replies_to))
            .map(|(board, reply)| (board, RootMove::new(&board, reply, &self.book)))
            .unzip();
        // A reply must score this much to keep the other side's win, or its draw.
        let needed = -score.signum();
        let _ = narrow_all(&mut replies, Goal::Reaches(needed), &mut self.solver, budget);
        let traps = |equal: &&RootMove<B>| {
            let own = boards.iter().zip(&replies).filter(|(board, _)| **board == equal.after);
            own.filter(|(_, reply)| reply.bounds.upper < needed).count()
        };
        equals.into_iter().max_by_key(traps).expect("some move gets the score").column
    }

    pub(super) fn values<B: Playable>(
        &mut self,
        board: &B,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<B::Move>, AgentError> {
        let root = self.root_moves(board)?;
        Ok(with_usual_effort(board, budget, |budget| self.judge(root, budget)))
    }

    fn judge<B: Playable>(
        &mut self,
        mut root: RootMoves<B>,
        budget: &mut Budget<'_>,
    ) -> Analysis<B::Move> {
        let solver = &mut self.solver;
        let first_try = budget.at_most(FIRST_TRY_NODES.min(half_of_rest(budget)), |budget| {
            narrow_all(&mut root.moves, Goal::Score, solver, budget)
        });
        let mut estimates = Estimates::default();
        if first_try.is_err() {
            estimates = Estimates::new(&root.board, budget);
            // The best move matters most, then who wins after each move, then how soon.
            let _ = (root.solve(solver, budget))
                .and_then(|_| narrow_all(&mut root.moves, Goal::Verdict, solver, budget))
                .and_then(|()| narrow_all(&mut root.moves, Goal::Score, solver, budget));
        }

        let judge = |candidate: &RootMove<B>| {
            let score = candidate.bounds.score();
            let plies = score.and_then(|score| plies_to_end(&root.board, score));
            let value = match candidate.bounds.verdict() {
                Some(verdict) => Value::Proven { verdict, plies },
                None => Value::Estimate(estimates.0[B::index(candidate.column)]),
            };
            MoveValue { score, ..MoveValue::new(candidate.column, value) }
        };
        let analysis =
            Analysis::new(estimates.safest(&root), root.moves.iter().map(judge).collect());
        let (after, nodes) = (root.board.after(analysis.best), LINE_NODES + budget.spent() / 10);
        let rest = budget
            .at_most(nodes, |budget| perfect_line(after, &mut self.solver, &self.book, budget));
        analysis.followed_by(rest)
    }

    pub(super) fn line_after<B: Playable>(
        &mut self,
        board: &B,
        column: B::Move,
        budget: &mut Budget<'_>,
    ) -> Vec<B::Move> {
        let nodes = if board.is_provable() { COACH_NODES } else { LINE_NODES };
        budget.at_most(nodes + budget.spent() / 4, |budget| {
            perfect_line(board.after(column), &mut self.solver, &self.book, budget)
        })
    }
}

/// Runs `work` to the end on a provable position, and else within a limit.
fn with_usual_effort<'a, T>(
    board: &impl Playable,
    budget: &mut Budget<'a>,
    work: impl FnOnce(&mut Budget<'a>) -> T,
) -> T {
    if board.is_provable() { work(budget) } else { budget.or_usual(USUAL_NODES, work) }
}

fn half_of_rest(budget: &Budget<'_>) -> u64 {
    budget.limit().unwrap_or(u64::MAX).saturating_sub(budget.spent()) / 2
}

impl Agent<Connect4> for Engine {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Column, AgentError> {
        self.best_move(&view.board, budget)
    }
}

impl Analyst<Connect4> for Engine {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Column>, AgentError> {
        self.values(&view.board, budget)
    }

    fn expected_after(
        &mut self,
        view: &View,
        column: Column,
        budget: &mut Budget<'_>,
    ) -> Vec<Column> {
        self.line_after(&view.board, column, budget)
    }
}

/// A shallow search's guess at each column, made while there is still budget for one.
#[derive(Default)]
struct Estimates([i32; MOST_COLUMNS]);

impl Estimates {
    /// The estimate that stands for a win which the shallow search saw and the solver did not.
    const DECISIVE: i32 = 10_000;

    fn new<B: Playable>(board: &B, budget: &mut Budget<'_>) -> Self {
        let nodes = if board.is_provable() { ESTIMATE_NODES } else { DEEP_ESTIMATE_NODES };
        let search = AlphaBeta::new(0).nodes(nodes.min(half_of_rest(budget)));
        let analysis = search.values::<B::Game>(&board.game().view(board.turn()), budget);
        let mut estimates = Self::default();
        for entry in analysis.iter().flat_map(|analysis| &analysis.moves) {
            estimates.0[B::index(entry.action)] = match entry.value {
                Value::Estimate(points) => points,
                Value::Proven { verdict, .. } => (verdict as i32 - 1) * Self::DECISIVE,
                Value::Chance(_) => 0,
            };
        }
        estimates
    }

    /// The move with the best proven result; among those that are unproven, the best guess.
    fn safest<B: Playable>(&self, root: &RootMoves<B>) -> B::Move {
        let position = root.bounds();
        let merit = |candidate: &&RootMove<B>| {
            let bounds = candidate.bounds;
            let proven = match bounds.verdict() {
                Some(_) if bounds.upper < 0 => bounds.upper,
                Some(_) => bounds.lower,
                None => 0,
            };
            let is_best = bounds.lower == position.upper;
            let index = B::index(candidate.column);
            let result = (bounds.lower.signum(), bounds.upper.signum());
            (is_best, result, proven, self.0[index], root.board.layout().inset[index])
        };
        root.moves.iter().max_by_key(merit).expect("the game is not over").column
    }
}
