//! Move ordering. The weights decide how fast an answer comes, never what it is.

use super::children::Node;
use super::threats::{below, safe_moves, threats};
use crate::games::connect4::board::{
    BOTTOM, EVEN_ROWS, ODD_ROWS, SIDEWAYS, completing_cells, line_cells, line_starts,
};
use crate::games::connect4::{Board, Column};

/// A bonus for each column. A fixed preference also makes more lines of play transpose.
pub(super) const CENTRALITY: [i64; 8] = [0, 12, 24, 36, 24, 12, 0, 0];

/// Who is choosing a move, and whether the search's target is a win.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub is_first: bool,
    pub must_win: bool,
}

/// A feature's weight in each [`Role`]: the second player holding on, the second winning, the first
/// holding on and the first winning.
type Weights = &'static [i32; 4];

/// How likely `column` is to reach `target` after little search. More is better.
pub(crate) fn move_priority(board: &Board, column: Column, target: i32) -> i64 {
    let cell = board.playable() & column.cells();
    let child = board.with_disc(cell);
    let role = Role { is_first: board.discs().is_multiple_of(2), must_win: target > 0 };
    let made = threats(&child);
    let node = Node::new(*board);
    priority(&node, cell, made, safe_moves(&child, made), role) + CENTRALITY[column.index()]
}

/// The priority of taking `cell`, which leaves the chooser `threats` and the other side `replies`.
#[inline(always)]
pub(super) fn priority(node: &Node, cell: u64, threats: u64, replies: u64, role: Role) -> i64 {
    let index = 2 * usize::from(role.is_first) + usize::from(role.must_win);
    let weigh = |count: u32, weights: Weights| i64::from(count as i32) * i64::from(weights[index]);
    let each = |cells: u64, weights: Weights| weigh(cells.count_ones(), weights);

    let child = node.board.with_disc(cell);
    let (mine, theirs, empty, next) =
        (child.waiter(), child.mover, child.empty(), child.playable());
    let my_rows = if role.is_first { ODD_ROWS } else { EVEN_ROWS };
    // How the board fills if the second player answers every move on top of it.
    let claimed = EVEN_ROWS & !next;
    let my_share = if role.is_first { !claimed } else { claimed };

    let mut sum = 0;
    // The empty cells of open lines with two discs or more, where a disc would make a threat.
    let (mut my_chances, mut their_chances) = (0, 0);
    for step in SIDEWAYS {
        let their_lines = line_starts(theirs | empty, step);
        let my_pairs = line_starts(mine | empty, step) & two_or_more(mine, step);
        let their_pairs = their_lines & two_or_more(theirs, step);
        let my_due = line_starts(mine | empty & my_share, step);
        let their_due = line_starts(theirs | empty & !my_share, step);
        my_chances |= line_cells(my_pairs, step) & empty;
        their_chances |= line_cells(their_pairs, step) & empty;
        sum += each(their_lines, &[-1, -4, -1, -2])
            + each(my_pairs, &[6, 16, 5, 16])
            + each(their_pairs, &[3, 8, -3, -1])
            + each(their_due, &[-8, -9, -2, 2])
            + each(my_due & my_pairs, &[-6, -4, 5, -15])
            + each(their_due & their_pairs, &[-7, -3, 1, 1]);
    }
    sum += each(my_chances & next, &[16, 14, 14, 19])
        + each(my_chances & next << 1, &[10, 17, 10, 17])
        + each(my_chances & next << 2, &[6, 8, 2, 8])
        + each(their_chances & next, &[-19, -6, -21, -9])
        + each(their_chances & next << 1, &[-23, -14, -20, -15])
        + each(their_chances & next << 2, &[-15, -5, -9, 1]);

    // A threat just above one of theirs can never be played: the game ends at theirs.
    let lasting = threats & !next & !(node.threats << 1);
    let not_undercut = below((node.threats & !my_rows) << 1 & empty);
    sum += each(lasting & my_rows, &[19, 29, 4, -21])
        + weigh((lasting & my_rows & not_undercut != 0).into(), &[9, 1, 38, 32])
        + each(lasting & next << 1, &[54, 76, 55, 76])
        + each(lasting & next << 2, &[30, 59, 34, 61])
        + each(lasting & lasting >> 1, &[32, 90, 32, 98]);

    let block = threats & next;
    let made_by_block = completing_cells(theirs | block) & empty & !node.threats;
    sum + each(block, &[29, -19, 41, -11])
        + each(made_by_block, &[-27, -35, -32, -44])
        + each(my_chances & block << 1, &[14, 37, 24, 47])
        + each(replies, &[-22, -29, -19, -27])
        + each(cell & my_rows, &[4, 21, -3, -1])
        + each(cell & BOTTOM, &[2, 20, -5, 0])
        + each(cell & mine << 1, &[7, 22, 10, 9])
}

/// The starts of the runs of four cells that hold two or more of `discs`.
#[inline(always)]
fn two_or_more(discs: u64, step: u8) -> u64 {
    let (both, either) = (discs & discs >> step, discs | discs >> step);
    both | both >> (2 * step) | either & either >> (2 * step)
}
