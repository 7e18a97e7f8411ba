//! Zugzwang: the score that the side which moved last, the follower, is sure of just by answering
//! every move.
//!
//! This is Allis's *claimeven*. If the follower always plays on top of the mover's disc, it gets
//! every even row. A cell on an even row that can be played now has no cell under it to pair with,
//! so those cells pair with each other, and the mover is assumed to get them all.
//!
//! The pairs only come out even for the second player. The first needs a threat on an odd row:
//! that column never fills, so the rest pairs up, with the follower on that column's odd rows.

use super::threats::below;
use crate::games::connect4::Board;
use crate::games::connect4::board::{
    BOTTOM, CELLS, EVEN_ROWS, ODD_ROWS, SIDEWAYS, STRIDE, has_four, line_starts,
};

/// Less than any score.
pub(super) const NO_FLOOR: i64 = -32;

/// A score that the side which moved last, and has `threats`, gets at least.
#[inline(always)]
pub(super) fn floor(board: &Board, threats: u64, follower_is_first: bool) -> i64 {
    if !follower_is_first {
        return following(board, threats, EVEN_ROWS);
    }
    let odd_threats = threats & ODD_ROWS & !board.playable();
    let column = column_of(odd_threats & odd_threats.wrapping_neg());
    let win = following(board, threats, EVEN_ROWS ^ column);
    let draw = if has_four(board.mover | board.empty()) { NO_FLOOR } else { 0 };
    if odd_threats == 0 { draw } else { win.max(draw) }
}

/// The follower's least score if it takes the empty cells of `rows`, each on top of the mover's.
#[inline(always)]
fn following(board: &Board, threats: u64, rows: u64) -> i64 {
    let claimed = rows & board.empty() & !board.playable();
    // The game ends before it gets past a threat that the follower will take.
    let reachable = below(threats & claimed);
    let follower = board.waiter() | claimed;
    let mover = board.mover | board.empty() & !claimed & reachable;

    let (mut wins, mut dangers) = (0, line_starts(mover, 1));
    for step in SIDEWAYS {
        let lines = line_starts(follower, step);
        wins |= lines;
        // A line is too late if the follower has one like it lower in the same columns.
        dangers |= line_starts(mover, step) & below(lines);
    }

    // Every two cells that are left empty at the end add a point.
    let by_threats = i64::from((CELLS & !reachable).count_ones().div_ceil(2));
    let across = line_starts(follower, STRIDE);
    let by_lines = i64::from(wins != 0)
        + i64::from(across & (BOTTOM << 1 | BOTTOM << 3) != 0)
        + i64::from(across & BOTTOM << 1 != 0);
    if dangers == 0 { by_threats.max(by_lines) } else { NO_FLOOR }
}

/// The column that holds `cell`.
#[inline(always)]
fn column_of(cell: u64) -> u64 {
    let over_the_top = cell.wrapping_add(CELLS) & !CELLS;
    over_the_top.wrapping_sub(over_the_top >> 6)
}
