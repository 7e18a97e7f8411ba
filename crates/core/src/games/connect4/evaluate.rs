//! Static evaluation and move priorities, for searches that cannot see to the end.

use super::board::{BOTTOM, Board, Column, ODD_ROWS, STRIDE, completing_cells};
use crate::Seat;

const CENTRE_COLUMN: u64 = 0x3f << (3 * STRIDE);
const MIDDLE_COLUMNS: u64 = CENTRE_COLUMN | CENTRE_COLUMN << STRIDE | CENTRE_COLUMN >> STRIDE;
const INNER_CELLS: u64 = (BOTTOM * 0b01_1110) & !(0x3f | 0x3f << (6 * STRIDE));

const WIN_NEXT_MOVE: i32 = 5000;
const THREAT: i32 = 12;
const THREAT_ON_OWN_ROW: i32 = 28;

/// The worth of the position to the side to move.
#[inline]
pub(super) fn estimate(board: &Board) -> i32 {
    let [mine, theirs] = [board.mover, board.waiter()].map(|d| completing_cells(d) & !board.filled);
    if mine & board.playable() != 0 {
        return WIN_NEXT_MOVE;
    }
    let my_rows = if board.to_move() == Seat::First { ODD_ROWS } else { !ODD_ROWS };
    // A threat just above one of the other side's can never be played: the game ends at theirs.
    side(board.mover, mine & !(theirs << 1), my_rows)
        - side(board.waiter(), theirs & !(mine << 1), !my_rows)
}

/// The worth of the position to the side that moved last, seen as a beginner sees it: its own
/// threats and who holds the middle.
pub(super) fn naive_estimate(board: &Board) -> i32 {
    side(board.waiter(), completing_cells(board.waiter()) & board.empty(), 0)
        - side(board.mover, 0, 0)
}

#[inline]
fn side(discs: u64, threats: u64, own_rows: u64) -> i32 {
    let count = |cells: u64| cells.count_ones() as i32;
    THREAT * count(threats)
        + THREAT_ON_OWN_ROW * count(threats & own_rows)
        + 3 * count(discs & CENTRE_COLUMN)
        + 3 * count(discs & MIDDLE_COLUMNS)
        + 2 * count(discs & INNER_CELLS)
}

/// A win, then a block, then the columns from the centre outwards; last, setting up a loss.
#[inline]
pub(super) fn priority(board: &Board, column: Column) -> i16 {
    let cell = board.playable() & column.cells();
    let theirs = completing_cells(board.waiter());
    if cell & completing_cells(board.mover) != 0 {
        20
    } else if cell & theirs != 0 {
        10
    } else if cell << 1 & theirs != 0 {
        -10
    } else {
        -(column.index().abs_diff(3) as i16)
    }
}
