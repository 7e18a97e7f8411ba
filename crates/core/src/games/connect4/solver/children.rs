//! All the children of a node at once.
//!
//! Each loop here has a lane for every column and no branch, so the compiler makes it one pass of
//! vector code, in the widest instructions that the machine turns out to have.

use multiversion::multiversion;

use super::bounds::win_in;
use super::node::Node;
use super::order::{Role, Weights, priority};
use super::table::{Key, Tables};
use super::zugzwang::{self, NO_FLOOR};
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::Word;

/// What each move of a node leads to, in `N` lanes. Those without a move hold nonsense.
#[derive(Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Children<W, const N: usize> {
    threats: [W; N],
    replies: [W; N],
    /// The child's key or, if it has only one reply, the key after that reply.
    pub keys: [W; N],
    pub priority: [i64; N],
}

impl<W: Word, const N: usize> Children<W, N> {
    pub const EMPTY: Self =
        Self { threats: [W::NONE; N], replies: [W::NONE; N], keys: [W::NONE; N], priority: [0; N] };

    #[inline(always)]
    pub fn node<B: Bitboard<Word = W>>(&self, parent: &Node<B>, lane: usize) -> Node<B> {
        let board = parent.board.with_disc(parent.move_in(lane));
        Node { board, threats: self.threats[lane], moves: self.replies[lane] }
    }

    #[inline(always)]
    pub fn is_forced(&self, lane: usize) -> bool {
        self.replies[lane].is_at_most_one()
    }
}

/// Answers whether `node` reaches `target` if that takes no search, or else fills in `children`.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512dq+avx512bw+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
pub(super) fn expand<B: Bitboard<Word: Key>, const N: usize>(
    node: &Node<B>,
    target: i32,
    tables: &Tables<'_>,
    weights: &Weights,
    children: &mut Children<B::Word, N>,
) -> Option<i32> {
    expand_portably(node, target, tables, weights, children)
}

#[inline(always)]
fn expand_portably<B: Bitboard<Word: Key>, const N: usize>(
    node: &Node<B>,
    target: i32,
    tables: &Tables<'_>,
    weights: &Weights,
    children: &mut Children<B::Word, N>,
) -> Option<i32> {
    let (left, role) = (node.board.left(), Role::of(&node.board, target));
    let floor = if role.has_last_move {
        find_replies::<B, N, true>(node, children)
    } else {
        find_replies::<B, N, false>(node, children)
    };
    let ceiling = win_in(5, left);
    if floor >= target || floor > ceiling {
        return Some(floor);
    }
    if ceiling < target {
        return Some(ceiling);
    }

    for lane in 0..N {
        if is_skipped(node, lane) {
            continue;
        }
        let child = children.node(node, lane);
        let forced = children.is_forced(lane);
        let board = if forced { child.board.with_disc(child.moves) } else { child.board };
        children.keys[lane] = board.symmetric_key();
    }
    // Prefetch now, so that the entries arrive from memory while the moves are being ordered.
    for lane in node.lanes::<N>() {
        let left = left - 1 - i32::from(children.is_forced(lane));
        tables.with_left(left).prefetch(children.keys[lane]);
    }
    if !node.moves.is_at_most_one() {
        for lane in 0..N {
            if is_skipped(node, lane) {
                continue;
            }
            let child = children.node(node, lane);
            children.priority[lane] = priority(node, lane, &child, role, weights);
        }
    }
    None
}

/// Words of 128 bits are not worked in vectors, so a lane without a move is worth a branch.
#[inline(always)]
fn is_skipped<B: Bitboard>(node: &Node<B>, lane: usize) -> bool {
    size_of::<B::Word>() > size_of::<u64>() && !node.move_in(lane).any()
}

/// Fills in threats and replies, and returns a score that the best move gets at least.
#[inline(always)]
fn find_replies<B: Bitboard, const N: usize, const HAS_LAST_MOVE: bool>(
    node: &Node<B>,
    children: &mut Children<B::Word, N>,
) -> i32 {
    let left = node.board.left();
    let unanswerable = i64::from(win_in(3, left));
    let mut best = i64::from(-win_in(4, left));
    for lane in 0..N {
        if is_skipped(node, lane) {
            continue;
        }
        let cell = node.move_in(lane);
        let child = Node::new(node.board.with_disc(cell));
        (children.threats[lane], children.replies[lane]) = (child.threats, child.moves);
        let floor = zugzwang::floor(&child.board, child.threats, HAS_LAST_MOVE);
        let floor = if child.moves.any() { floor } else { unanswerable };
        best = best.max(if cell.any() { floor } else { NO_FLOOR });
    }
    best as i32
}

#[cfg(test)]
mod tests {
    use super::super::compact::Compact;
    use super::super::table::TranspositionTable;
    use super::*;
    use crate::Chance;
    use crate::games::connect4::sized;
    use crate::search::Position;

    fn compare<B: Bitboard<Word: Key>, const N: usize>(board: B, target: i32, tables: &Tables<'_>) {
        let (node, weights) = (Node::new(board), Weights::of(board.layout().size()));
        let (mut fast, mut plain) = (Children::<_, N>::EMPTY, Children::EMPTY);
        assert_eq!(
            expand(&node, target, tables, weights, &mut fast),
            expand_portably(&node, target, tables, weights, &mut plain)
        );
        assert_eq!(fast, plain);
    }

    #[test]
    fn vector_code_agrees_with_portable_code() {
        let table = TranspositionTable::fixed(0, "8x7".parse().unwrap());
        let tables = Tables { early: &table, late: &table, early_cells: 0 };
        let mut chance = Chance::new(1);
        for size in ["7x6", "6x7", "8x7", "9x5"].repeat(100) {
            let mut board = sized::Board::new(size.parse().unwrap()).unwrap();
            while board.verdict().is_none() {
                let (target, compact) = (chance.below(7) as i32 - 3, Compact::of(&board).unwrap());
                match board.standard() {
                    Some(board) => compare::<_, 8>(board, target, &tables),
                    None if size == "9x5" => compare::<_, 9>(compact, target, &tables),
                    None => compare::<_, 8>(compact, target, &tables),
                }
                board = board.after(board.random_move(&mut chance));
            }
        }
    }
}
