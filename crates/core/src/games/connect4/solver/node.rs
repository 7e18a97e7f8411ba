//! A position with its threats, and the moves that they leave. A threat is an empty cell that would
//! complete a line.
//!
//! Nothing here branches, so that it can run on all of a node's children in one vector.

use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::Word;

/// A position in which the side to move has no win in one.
#[derive(Clone, Copy)]
pub(super) struct Node<B: Bitboard> {
    pub board: B,
    /// The threats that the side to move faces.
    pub threats: B::Word,
    /// The cells that it can take without losing at once.
    pub moves: B::Word,
}

impl<B: Bitboard> Node<B> {
    #[inline(always)]
    pub fn new(board: B) -> Self {
        let threats = board.threats();
        let urgent = board.playable() & threats;
        let blocks = if urgent.is_at_most_one() { urgent } else { Word::NONE };
        let moves = if urgent.any() { blocks } else { board.playable() };
        Self { board, threats, moves: moves & !(threats >> 1) }
    }

    /// The cell of its move in `column`, if it has one.
    #[inline(always)]
    pub fn move_in(&self, column: usize) -> B::Word {
        self.moves & self.board.layout().columns[column]
    }

    /// The columns that hold a move, on a board of at most `N`.
    #[inline(always)]
    pub fn lanes<const N: usize>(&self) -> impl Iterator<Item = usize> + use<B, N> {
        let layout = self.board.layout();
        // The remainder spares a bounds check.
        self.moves.bits().map(move |bit| layout.column_of(bit) % N)
    }
}
