//! Threats, and the moves that they leave. A threat is an empty cell that would complete a line.
//!
//! Nothing here branches, so that it can run on all of a node's children in one vector.

use crate::games::connect4::Board;
use crate::games::connect4::board::{BOTTOM, CELLS, completing_cells};

/// The threats of the side that moved last.
#[inline(always)]
pub(super) fn threats(board: &Board) -> u64 {
    completing_cells(board.waiter()) & !board.filled
}

/// The cells that the side to move can take without losing at once to one of `threats`.
#[inline(always)]
pub(super) fn safe_moves(board: &Board, threats: u64) -> u64 {
    let urgent = board.playable() & threats;
    let blocks = if is_at_most_one(urgent) { urgent } else { 0 };
    let moves = if urgent == 0 { board.playable() } else { blocks };
    moves & !(threats >> 1)
}

#[inline(always)]
pub(super) fn is_at_most_one(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) == 0
}

/// In each column, the cells under the lowest of `cells`: all six, where it has none.
#[inline(always)]
pub(super) fn below(cells: u64) -> u64 {
    (cells | BOTTOM << 6).wrapping_sub(BOTTOM) & !cells & CELLS
}
