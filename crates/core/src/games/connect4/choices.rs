//! The moves of one position, with what has been proven of each so far.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::solver::{Bounds, Goal, promise_of};
use super::{Board, Book, Column, Solver};
use crate::search::Position;
use crate::{Budget, Exhausted};

/// A legal move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub column: Column,
    /// The position that it leads to.
    pub after: Board,
    /// Its score for the side that plays it.
    pub bounds: Bounds,
}

impl Choice {
    pub fn new(board: &Board, column: Column, book: &Book) -> Self {
        let after = board.after(column);
        let bounds =
            book.score(&after).map_or_else(|| Bounds::at_a_glance(&after), Bounds::exactly);
        Self { column, after, bounds: -bounds }
    }

    /// Searches until `goal` is met. What was proven is kept if the budget runs out.
    pub fn narrow(
        &mut self,
        goal: Goal,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        let goal = if let Goal::Reaches(target) = goal { Goal::Reaches(1 - target) } else { goal };
        let mut theirs = -self.bounds;
        let result = solver.narrow(&self.after, &mut theirs, goal, budget);
        self.bounds = -theirs;
        result
    }
}

/// Every legal move of an unfinished position, from the left.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    board: Board,
    /// The position's score, if the book has it.
    book_score: Option<i32>,
    pub moves: ArrayVec<Choice, { Board::WIDTH }>,
}

impl Choices {
    pub fn new(board: &Board, book: &Book) -> Self {
        let moves = board.moves().map(|column| Choice::new(board, column, book)).collect();
        let mut choices = Self { board: *board, book_score: book.score(board), moves };
        if let Some(score) = choices.book_score {
            for Choice { bounds, .. } in &mut choices.moves {
                bounds.upper = bounds.upper.min(score).max(bounds.lower);
            }
        }
        choices
    }

    /// The score of the position. Some move is proven to get the lower bound.
    pub fn bounds(&self) -> Bounds {
        let most = |side: fn(&Choice) -> i32| self.moves.iter().map(side).max().unwrap_or(0);
        Bounds {
            lower: most(|choice| choice.bounds.lower),
            upper: most(|choice| choice.bounds.upper),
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
            let mut moves: ArrayVec<_, { Board::WIDTH }> = self.moves.iter_mut().collect();
            moves.sort_by_key(|choice| {
                Reverse((choice.bounds.lower, promise_of(&board, choice.column, target)))
            });
            for choice in moves {
                choice.narrow(Goal::Reaches(target), solver, budget)?;
                if choice.bounds.lower >= target {
                    break;
                }
            }
        }
        Ok(self.bounds().lower)
    }

    /// The move that is already proven better than all the others, such as a forced block.
    pub fn only_candidate(&self) -> Option<Column> {
        let least = self.bounds().lower;
        let mut candidates = self.moves.iter().filter(|choice| choice.bounds.upper >= least);
        candidates.next().filter(|_| candidates.next().is_none()).map(|choice| choice.column)
    }

    /// Before any search: whether the book has the position, and a move that gets its score.
    pub fn are_from_book(&self) -> bool {
        self.book_score == Some(self.bounds().lower)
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
    pub fn best(&self) -> impl Iterator<Item = &Choice> {
        let score = self.bounds().lower;
        self.moves.iter().filter(move |choice| choice.bounds.lower >= score)
    }
}

/// Narrows all `choices` to `goal` in rounds of growing effort, so that a budget which runs out
/// has gone to the easy ones first.
pub(super) fn narrow_all(
    choices: &mut [Choice],
    goal: Goal,
    solver: &mut Solver,
    budget: &mut Budget<'_>,
) -> Result<(), Exhausted> {
    let mut share: u64 = 2_000;
    loop {
        let mut all_met = true;
        for choice in &mut *choices {
            if budget.at_most(share, |budget| choice.narrow(goal, solver, budget)).is_err() {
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
