//! The moves at the root of a search, with what has been proven of each so far.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::layout::MOST_COLUMNS;
use super::playable::Playable;
use super::solver::{Bounds, Goal, move_priority};
use super::{Board, Book, Column, Solver};
use crate::{Budget, Exhausted};

/// A legal move.
#[derive(Clone, Copy)]
pub(super) struct RootMove<B: Playable> {
    pub column: B::Move,
    /// The position that it leads to.
    pub after: B,
    /// Its score for the side that plays it.
    pub bounds: Bounds,
}

impl<B: Playable> RootMove<B> {
    pub fn new(board: &B, column: B::Move, book: &Book) -> Self {
        let after = board.after(column);
        Self { column, after, bounds: -book.bounds(&after) }
    }

    /// How likely it is to reach `target` from `board` after little search. More is better.
    pub fn priority(&self, board: &B, target: i32) -> i64 {
        move_priority(board, B::index(self.column), target)
    }

    /// Searches until `goal` is met. What was proven is kept if the budget runs out.
    pub fn narrow(
        &mut self,
        goal: Goal,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        // The solver sees the position after the move, so from the other side.
        let goal = if let Goal::Reaches(target) = goal { Goal::Reaches(1 - target) } else { goal };
        let mut theirs = -self.bounds;
        let result = solver.narrow(&self.after, &mut theirs, goal, budget);
        self.bounds = -theirs;
        result
    }
}

/// Every legal move of an unfinished position, from the left.
pub(super) struct RootMoves<B: Playable> {
    pub board: B,
    pub moves: ArrayVec<RootMove<B>, MOST_COLUMNS>,
}

impl<B: Playable> RootMoves<B> {
    pub fn new(board: &B, book: &Book) -> Self {
        let moves = board.moves().map(|column| RootMove::new(board, column, book)).collect();
        Self { board: *board, moves }
    }

    /// The score of the position. Some move is proven to get the lower bound.
    pub fn bounds(&self) -> Bounds {
        let most = |side: fn(&RootMove<B>) -> i32| self.moves.iter().map(side).max().unwrap_or(0);
        Bounds {
            lower: most(|candidate| candidate.bounds.lower),
            upper: most(|candidate| candidate.bounds.upper),
        }
    }

    /// Finds the position's score, and a move that gets it.
    pub fn solve(
        &mut self,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        let board = self.board;
        while let Some(target) = self.bounds().next_target(&board, Goal::Score) {
            let mut moves: ArrayVec<_, MOST_COLUMNS> = self.moves.iter_mut().collect();
            moves.sort_by_key(|candidate| {
                Reverse((candidate.bounds.lower, candidate.priority(&board, target)))
            });
            for candidate in moves {
                candidate.narrow(Goal::Reaches(target), solver, budget)?;
                if candidate.bounds.lower >= target {
                    break;
                }
            }
        }
        Ok(self.bounds().lower)
    }

    /// The move that is already proven better than all the others, such as a forced block.
    pub fn only_candidate(&self) -> Option<B::Move> {
        let least = self.bounds().lower;
        let mut candidates = self.moves.iter().filter(|it| it.bounds.upper >= least);
        candidates.next().filter(|_| candidates.next().is_none()).map(|candidate| candidate.column)
    }

    /// Spends up to `nodes` on proving that more moves get the position's `score`.
    pub fn find_equals(
        &mut self,
        score: i32,
        nodes: u64,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) {
        let goal = Goal::Reaches(score);
        let _ = budget.at_most(nodes, |budget| narrow_all(&mut self.moves, goal, solver, budget));
    }

    /// The moves with the best proven score.
    pub fn best(&self) -> impl Iterator<Item = &RootMove<B>> {
        let score = self.bounds().lower;
        self.moves.iter().filter(move |candidate| candidate.bounds.lower >= score)
    }
}

#[doc(hidden)]
impl Solver {
    /// The score of an unfinished position, and the most central column that gets it.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn best_move(
        &mut self,
        board: &Board,
        book: &Book,
        budget: &mut Budget<'_>,
    ) -> Result<Option<(Column, i32)>, Exhausted> {
        let mut root = RootMoves::new(board, book);
        let score = root.solve(self, budget)?;
        root.moves.sort_by_key(|candidate| candidate.column.index().abs_diff(Board::WIDTH / 2));
        for candidate in &mut root.moves {
            candidate.narrow(Goal::Reaches(score), self, budget)?;
            if candidate.bounds.lower >= score {
                return Ok(Some((candidate.column, score)));
            }
        }
        Ok(None)
    }

    /// The score of each column that is not full, in an unfinished position.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn move_scores(
        &mut self,
        board: &Board,
        book: &Book,
        budget: &mut Budget<'_>,
    ) -> Result<[Option<i32>; Board::WIDTH], Exhausted> {
        let mut scores = [None; Board::WIDTH];
        for mut candidate in RootMoves::new(board, book).moves {
            candidate.narrow(Goal::Score, self, budget)?;
            scores[candidate.column.index()] = candidate.bounds.score();
        }
        Ok(scores)
    }
}

/// Narrows all `moves` to `goal` in rounds of growing effort, so that a budget which runs out
/// has gone to the easy ones first.
pub(super) fn narrow_all<B: Playable>(
    moves: &mut [RootMove<B>],
    goal: Goal,
    solver: &mut Solver,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let mut share: u64 = 2_000;
    loop {
        let mut all_met = true;
        for candidate in &mut *moves {
            if budget.at_most(share, |budget| candidate.narrow(goal, solver, budget)).is_err() {
                budget.check()?;
                all_met = false;
            }
        }
        if all_met {
            return Ok(());
        }
        share = share.saturating_mul(8);
    }
}
