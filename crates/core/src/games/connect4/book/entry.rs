//! A book's entries and their keys.
//!
//! A key is the heights of the columns, and then a bit for the owner of each disc. Positions of
//! one shape therefore have keys close together, which lets a file store only the small gaps.

use crate::games::connect4::Board;
use crate::games::connect4::board::{CELLS, STRIDE};

const MAX_SCORE: i32 = 18;
const HEIGHT_BITS: u32 = 3;
const OWNER_BITS: u32 = CELLS.count_ones();

/// A position's score for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub key: u64,
    pub score: i32,
}

impl Entry {
    /// The position that has this key. It is nonsense unless the entry is possible.
    pub fn board(&self) -> Board {
        let (mut heights, mut owners) = (self.key >> OWNER_BITS, self.key);
        let mut board = Board::default();
        for shift in column_shifts().rev() {
            let height = heights % (1 << HEIGHT_BITS);
            let discs = (1 << height) - 1;
            board.filled |= discs << shift;
            board.mover |= (owners & discs) << shift;
            heights >>= HEIGHT_BITS;
            owners >>= height;
        }
        board
    }

    /// Whether the key is a position's, and the score is one that a game can end with.
    pub fn is_possible(&self) -> bool {
        let board = self.board();
        // A column that is too high, or a stray bit, does not survive the round trip.
        key_of(&board) == self.key
            && board.mover.count_ones() == board.discs() / 2
            && self.score.abs() <= MAX_SCORE
    }
}

/// The key that a position shares with its mirror image.
pub(super) fn key_of(board: &Board) -> u64 {
    one_way_key(board).min(one_way_key(&board.mirrored()))
}

fn one_way_key(board: &Board) -> u64 {
    let (mut heights, mut owners) = (0, 0);
    for shift in column_shifts() {
        let height = (board.filled >> shift & 0x3f).count_ones();
        heights = heights << HEIGHT_BITS | u64::from(height);
        owners = owners << height | board.mover >> shift & 0x3f;
    }
    heights << OWNER_BITS | owners
}

/// The bit of each column's lowest cell, from the left.
pub(super) fn column_shifts() -> impl DoubleEndedIterator<Item = u8> {
    (0..Board::WIDTH as u8).map(|column| column * STRIDE)
}
