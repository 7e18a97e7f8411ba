//! A board of another size than 7x6 in 64 bits, which vector code can search.

use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{Layout, Word};
use crate::games::connect4::sized;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Compact {
    mover: u64,
    filled: u64,
    layout: &'static Layout<u64>,
}

impl Compact {
    /// `None` for 8x8, 9x7 and 9x8, which do not fit.
    pub fn of(board: &sized::Board) -> Option<Self> {
        Some(board.packed_into(Self { mover: 0, filled: 0, layout: u64::layout(board.size())? }))
    }
}

impl Bitboard for Compact {
    type Word = u64;

    #[inline(always)]
    fn layout(&self) -> &'static Layout<u64> {
        self.layout
    }

    #[inline(always)]
    fn mover(&self) -> u64 {
        self.mover
    }

    #[inline(always)]
    fn filled(&self) -> u64 {
        self.filled
    }

    #[inline(always)]
    fn with(&self, mover: u64, filled: u64) -> Self {
        Self { mover, filled, ..*self }
    }
}
