//! Zugzwang: the score that the side which moved last, the follower, is sure of just by answering
//! every move.
//!
//! This is Allis's *claimeven*, with rows counted from the top so that it holds for any height. If
//! the follower always plays on top of the mover's disc, it gets the top row and every second one
//! below: on 7x6, the even rows. A cell of those that can be played now has no cell under it to pair
//! with, so those cells pair with each other, and the mover is assumed to get them all.
//!
//! The pairs only come out even for the side that has the last move of the game. The other needs a
//! threat on one of the other rows: that column never fills, so the rest pairs up, with the
//! follower on the threat's rows of that column.

use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{Layout, Word, line_starts};

/// Less than any score.
pub(super) const NO_FLOOR: i64 = -64;

/// A score that the side which moved last, and has `threats`, gets at least.
#[inline(always)]
pub(super) fn floor<B: Bitboard>(board: &B, threats: B::Word, has_last_move: bool) -> i64 {
    let layout = board.layout();
    if has_last_move {
        return following(board, threats, layout.top_rows);
    }
    let odd_threats = threats & !layout.top_rows & !board.playable();
    let column = column_of(layout, odd_threats & B::Word::NONE.minus(odd_threats));
    let win = following(board, threats, layout.top_rows ^ column);
    let draw = if layout.has_four(board.mover() | board.empty()) { NO_FLOOR } else { 0 };
    if odd_threats.any() { win.max(draw) } else { draw }
}

/// The follower's least score if it takes the empty cells of `rows`, each on top of the mover's.
#[inline(always)]
fn following<B: Bitboard>(board: &B, threats: B::Word, rows: B::Word) -> i64 {
    let layout = board.layout();
    let claimed = rows & board.empty() & !board.playable();
    // The game ends before it gets past a threat that the follower will take.
    let reachable = layout.below(threats & claimed);
    let follower = board.waiter() | claimed;
    let mover = board.mover() | board.empty() & !claimed & reachable;

    let (mut wins, mut dangers) = (B::Word::NONE, line_starts(mover, 1));
    for step in layout.sideways() {
        let lines = line_starts(follower, step);
        wins |= lines;
        // A line is too late if the follower has one like it lower in the same columns.
        dangers |= line_starts(mover, step) & layout.below(lines);
    }

    // Every two cells that are left empty at the end add a point.
    let by_threats = i64::from((layout.cells & !reachable).count().div_ceil(2));
    let two_down = line_starts(follower, layout.stride()) & layout.top_rows & !layout.top();
    let four_down = two_down & !(layout.top() >> 2);
    let by_lines = i64::from(wins.any()) + i64::from(two_down.any()) + i64::from(four_down.any());
    if dangers.any() { NO_FLOOR } else { by_threats.max(by_lines) }
}

/// The column that holds `cell`.
#[inline(always)]
fn column_of<W: Word>(layout: &Layout<W>, cell: W) -> W {
    let over_the_top = cell.plus(layout.cells) & !layout.cells;
    over_the_top.minus(over_the_top >> layout.height)
}
