//! Static evaluation and move priorities, for searches that cannot see to the end.

use super::bitboard::Bitboard;
use super::layout::{Layout, Word};

const WIN_NEXT_MOVE: i32 = 5000;
const THREAT: i32 = 12;
const THREAT_ON_OWN_ROW: i32 = 28;

/// The worth of the position to the side to move.
#[inline]
pub(super) fn estimate(board: &impl Bitboard) -> i32 {
    let (layout, mine, theirs) = (board.layout(), board.own_threats(), board.threats());
    if (mine & board.playable()).any() {
        return WIN_NEXT_MOVE;
    }
    let my_rows = if board.left() % 2 == 1 { layout.top_rows } else { !layout.top_rows };
    // A threat just above one of the other side's can never be played: the game ends at theirs.
    side(layout, board.mover(), mine & !(theirs << 1), my_rows)
        - side(layout, board.waiter(), theirs & !(mine << 1), !my_rows)
}

/// The worth of the position to the side that moved last, seen as a beginner sees it: its own
/// threats and who holds the middle.
pub(super) fn naive_estimate(board: &impl Bitboard) -> i32 {
    side(board.layout(), board.waiter(), board.threats(), Word::NONE)
        - side(board.layout(), board.mover(), Word::NONE, Word::NONE)
}

#[inline(always)]
fn side<W: Word>(layout: &Layout<W>, discs: W, threats: W, own_rows: W) -> i32 {
    let middle =
        layout.centre | layout.centre << layout.stride() | layout.centre >> layout.stride();
    let walls = layout.columns[0] | layout.columns[usize::from(layout.width) - 1];
    let inner = !(walls | layout.bottom | layout.top());
    let count = |cells: W| cells.count() as i32;
    THREAT * count(threats)
        + THREAT_ON_OWN_ROW * count(threats & own_rows)
        + 3 * count(discs & layout.centre)
        + 3 * count(discs & middle)
        + 2 * count(discs & inner)
}

/// A win, then a block, then the columns from the centre outwards; last, setting up a loss.
#[inline]
pub(super) fn priority(board: &impl Bitboard, column: usize) -> i16 {
    let layout = board.layout();
    let (cell, theirs) = (board.playable() & layout.columns[column], board.threats());
    if (cell & board.own_threats()).any() {
        20
    } else if (cell & theirs).any() {
        10
    } else if (cell << 1 & theirs).any() {
        -10
    } else {
        layout.inset[column] as i16 - i16::from(layout.width - 1) / 2
    }
}
