//! All the children of a node at once.
//!
//! Each loop here has a lane for every column and no branch, so the compiler makes it one pass of
//! vector code, in the widest instructions that the machine turns out to have.

use multiversion::multiversion;

use super::bounds::win_with_disc;
use super::order::{CENTRALITY, Role, priority};
use super::table::Tables;
use super::threats::{is_at_most_one, safe_moves, threats};
use super::zugzwang::{self, NO_FLOOR};
use crate::bits::Bits;
use crate::games::connect4::Board;

/// A vector has a lane for each of the seven columns, and a spare.
pub(super) const LANES: usize = 8;
pub(super) const COLUMNS: [u64; LANES] =
    [0x3f, 0x3f << 7, 0x3f << 14, 0x3f << 21, 0x3f << 28, 0x3f << 35, 0x3f << 42, 0];

/// A position in which the side to move has no win in one.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Board,
    /// The threats that the side to move faces.
    pub threats: u64,
    /// The cells that it can take without losing at once.
    pub moves: u64,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        let threats = threats(&board);
        Self { board, threats, moves: safe_moves(&board, threats) }
    }

    /// The lanes that hold a move.
    #[inline(always)]
    pub fn lanes(&self) -> impl Iterator<Item = usize> + use<> {
        // For bits below 49, `* 37 / 256` divides by 7. The remainder spares a bounds check.
        Bits(self.moves).map(|bit| (usize::from(bit) * 37 / 256) % LANES)
    }
}

/// What each move of a node leads to. Lanes without a move hold nonsense.
#[derive(Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Children {
    threats: [u64; LANES],
    replies: [u64; LANES],
    /// The child's key or, if it has only one reply, the key after that reply.
    pub keys: [u64; LANES],
    pub priority: [i64; LANES],
}

impl Children {
    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        let board = parent.board.with_disc(parent.moves & COLUMNS[lane]);
        Node { board, threats: self.threats[lane], moves: self.replies[lane] }
    }

    #[inline(always)]
    pub fn is_forced(&self, lane: usize) -> bool {
        is_at_most_one(self.replies[lane])
    }
}

/// Answers whether `node` reaches `target` if that takes no search, or else fills in `children`.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512dq+avx512bw+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
pub(super) fn expand(
    node: &Node,
    target: i32,
    tables: &Tables<'_>,
    children: &mut Children,
) -> Option<i32> {
    expand_portably(node, target, tables, children)
}

#[inline(always)]
fn expand_portably(
    node: &Node,
    target: i32,
    tables: &Tables<'_>,
    children: &mut Children,
) -> Option<i32> {
    let discs = node.board.discs() as i32;
    let role = Role { is_first: discs % 2 == 0, must_win: target > 0 };
    let floor = if role.is_first {
        find_replies::<true>(node, children)
    } else {
        find_replies::<false>(node, children)
    };
    let ceiling = win_with_disc(discs + 5);
    if floor >= target || floor > ceiling {
        return Some(floor);
    }
    if ceiling < target {
        return Some(ceiling);
    }

    for lane in 0..LANES {
        let child = children.node(node, lane);
        let forced = children.is_forced(lane);
        let board = if forced { child.board.with_disc(child.moves) } else { child.board };
        children.keys[lane] = board.symmetric_key();
    }
    // Prefetch now, so that the entries arrive from memory while the moves are being ordered.
    for lane in node.lanes() {
        let discs = discs + 1 + i32::from(children.is_forced(lane));
        tables.for_discs(discs).prefetch(children.keys[lane]);
    }
    if !is_at_most_one(node.moves) {
        for lane in 0..LANES {
            let (threats, replies) = (children.threats[lane], children.replies[lane]);
            children.priority[lane] =
                priority(node, node.moves & COLUMNS[lane], threats, replies, role)
                    + CENTRALITY[lane];
        }
    }
    None
}

/// Fills in threats and replies, and returns a score that the best move gets at least.
#[inline(always)]
fn find_replies<const IS_FIRST: bool>(node: &Node, children: &mut Children) -> i32 {
    let discs = node.board.discs() as i32;
    let unanswerable = i64::from(win_with_disc(discs + 3));
    let mut best = i64::from(-win_with_disc(discs + 4));
    for (lane, column) in COLUMNS.iter().enumerate() {
        let cell = node.moves & column;
        let child = Node::new(node.board.with_disc(cell));
        (children.threats[lane], children.replies[lane]) = (child.threats, child.moves);
        let floor = zugzwang::floor(&child.board, child.threats, IS_FIRST);
        let floor = if child.moves == 0 { unanswerable } else { floor };
        best = best.max(if cell == 0 { NO_FLOOR } else { floor });
    }
    best as i32
}

#[cfg(test)]
mod tests {
    use super::super::table::TranspositionTable;
    use super::*;
    use crate::Chance;
    use crate::search::Position;

    #[test]
    fn vector_code_agrees_with_portable_code() {
        let table = TranspositionTable::fixed(0);
        let tables = Tables { early: &table, late: &table };
        let mut chance = Chance::new(1);
        for _ in 0..300 {
            let mut board = Board::default();
            while board.verdict().is_none() {
                let (node, target) = (Node::new(board), chance.below(7) as i32 - 3);
                let (mut fast, mut plain) = Default::default();
                assert_eq!(
                    expand(&node, target, &tables, &mut fast),
                    expand_portably(&node, target, &tables, &mut plain)
                );
                assert_eq!(fast, plain);
                board = board.after(board.random_move(&mut chance));
            }
        }
    }
}
