//! The line of perfect play from a position.

use std::cmp::Reverse;

use super::layout::Word;
use super::playable::Playable;
use super::solver::Goal;
use super::{Book, Solver};
use crate::search::legal_moves;
use crate::{Budget, Exhausted};

/// The effort that each move gets at first. It grows until one of them is proven.
const FIRST_SHARE: u64 = 100;

/// The moves to the end of the game, the winner hurrying and the loser delaying, or as many of them
/// as `budget` proves.
pub(super) fn perfect_line<B: Playable>(
    mut board: B,
    solver: &mut Solver,
    book: &Book,
    budget: &mut Budget<'_>,
) -> Vec<B::Move> {
    let (mut line, mut bounds) = (Vec::new(), book.bounds(&board));
    if solver.narrow(&board, &mut bounds, Goal::Score, budget).is_err() {
        return line;
    }
    let mut score = bounds.lower;
    while board.verdict().is_none()
        && let Ok(column) = move_that_scores(&board, score, solver, book, budget)
    {
        line.push(column);
        (board, score) = (board.after(column), -score);
    }
    line
}

/// A move that gets `score`, which is the position's.
fn move_that_scores<B: Playable>(
    board: &B,
    score: i32,
    solver: &mut Solver,
    book: &Book,
    budget: &mut Budget<'_>,
) -> Result<B::Move, Exhausted> {
    // Where every move loses at once, a block shows best why.
    let threats = board.threats() & board.playable();
    let mut columns = legal_moves(board);
    columns.sort_by_key(|&column| {
        Reverse(((board.cells_of(column) & threats).any(), board.priority(column)))
    });
    let mut share = FIRST_SHARE;
    loop {
        for &column in &columns {
            let (after, goal) = (board.after(column), Goal::Reaches(1 - score));
            let mut theirs = book.bounds(&after);
            let _ =
                budget.at_most(share, |budget| solver.narrow(&after, &mut theirs, goal, budget));
            if theirs.upper <= -score {
                return Ok(column);
            }
        }
        budget.check()?;
        share = share.checked_mul(4).ok_or(Exhausted)?;
    }
}
