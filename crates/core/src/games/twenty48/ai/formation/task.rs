//! What each table is for: which large tiles stand still, as walls, and what the free cells must do.
//!
//! ```text
//! W W W .     W: a wall
//! W W T .     T: the smallest wall, which its equal must join
//! . . . .
//! . . . .
//! ```

use std::fmt;

use super::super::packed::Packed;

/// The rank of the smallest tile that a table is played for: 128.
pub(super) const LEAST_MADE: u8 = 7;
/// The rank of the largest tile that a table makes: 512.
pub(super) const LARGEST_MADE: u8 = 9;
/// The rank of the tile that [`Task::Settle`] makes: 32.
const SETTLING: u8 = 5;
/// Stand-ins for the five largest walls, which no free tile can join.
const STAND_INS: u64 = 0x00cd_0bef;
/// The bits of the walls' cells.
pub(super) const WALLS: u64 = 0x0fff_0fff;
/// How far the free tiles may add up beyond the largest that a task allows.
const SLACK: u32 = 56;

/// A stage of the game that one table solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Task {
    /// To make one more 32 among six walls. It is never played: its risk tells how safe a board is.
    Settle,
    /// To double the sixth wall, which has this rank.
    Merge(u8),
}

/// What a slide does to a task.
pub(super) enum Outcome {
    /// It is done, and these are the free cells of the next task.
    Made(Packed),
    /// It goes on with these free cells.
    Open(Packed),
    /// A wall has moved, or a free tile has outgrown the task.
    Broken,
}

impl Task {
    /// Every task, in the order to solve them.
    pub const ALL: [Self; 4] =
        [Self::Settle, Self::Merge(LEAST_MADE), Self::Merge(8), Self::Merge(LARGEST_MADE)];

    /// Its place in [`ALL`](Self::ALL).
    pub(super) fn index(self) -> usize {
        Self::ALL.iter().position(|&task| task == self).expect("all are listed")
    }

    /// The rank of the largest free tile.
    #[inline(always)]
    pub(super) fn rank(self) -> u8 {
        if let Self::Merge(rank) = self { rank } else { SETTLING }
    }

    /// The largest free tile, which is the one to make.
    #[inline(always)]
    pub fn tile(self) -> u32 {
        1 << self.rank()
    }

    /// The most that the free tiles may add up to before the task counts as failed.
    #[inline(always)]
    pub(super) fn most(self) -> u32 {
        self.tile() + SLACK
    }

    /// The sums of the free tiles, in the order to solve them.
    pub fn sums(self) -> impl DoubleEndedIterator<Item = u32> {
        (0..=self.most() / 2).rev().map(|half| 2 * half)
    }

    /// The task that must succeed after this one. Without it a table would make its tile at any
    /// cost to the rest of the board.
    pub fn next(self) -> Option<Self> {
        (self != Self::Settle).then_some(Self::Settle)
    }

    /// A board with the walls alone.
    #[inline(always)]
    pub(super) fn empty(self) -> Packed {
        Packed(STAND_INS | u64::from(self.rank()) << 24)
    }

    /// The board without its walls.
    #[inline(always)]
    pub(in super::super) fn free(board: Packed) -> Packed {
        Packed(board.0 & !WALLS)
    }

    /// Where a slide has led.
    #[inline(always)]
    pub(super) fn outcome(self, after: Packed) -> Outcome {
        let made = STAND_INS | u64::from(self.rank() + 1) << 24;
        // Only the smallest task leaves room for two of its tile to merge elsewhere.
        let has_64 = |free: Packed| self == Self::Settle && free.cells_from_64() != 0;
        if has_64(Self::free(after)) {
            Outcome::Broken
        } else if after.0 & WALLS == made {
            Outcome::Made(Packed(after.0 ^ made))
        } else if after.0 & WALLS == self.empty().0 {
            Outcome::Open(Self::free(after))
        } else {
            Outcome::Broken
        }
    }
}

/// The name of its table, such as `merge-512`.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settle => f.pad("settle"),
            Self::Merge(_) => f.pad(&format!("merge-{}", self.tile())),
        }
    }
}
