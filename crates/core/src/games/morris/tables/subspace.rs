//! The part of the game that one table holds, and where a position lies in it.

use std::fmt;

use super::super::board::{Board, STONES};
use super::super::geometry::{Point, points};
use super::super::symmetry::images;
use super::Table;
use super::rows::{MOST_STONES, ROW_COUNTS, Rows, rank};
use crate::{Chance, Seat, Verdict};

/// A byte holds this many values, as digits in base three from the lowest.
pub(super) const PER_BYTE: usize = 5;
/// The value of each digit for the side to move.
const DIGITS: [Verdict; 3] = [Verdict::Draw, Verdict::Win, Verdict::Loss];

const CHOOSE: [[u16; MOST_STONES + 1]; MOST_STONES + 1] = {
    let mut choose = [[0; MOST_STONES + 1]; MOST_STONES + 1];
    let mut entry = 0;
    while entry < choose.len() * choose.len() {
        let (n, k) = (entry / choose.len(), entry % choose.len());
        choose[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => choose[n - 1][k - 1] + choose[n - 1][k],
        };
        entry += 1;
    }
    choose
};

/// The positions with the same numbers of stones on the board and in hand.
///
/// It is shown as the stones on the board, the side to move first, and then those in hand if
/// there are any: `5-4`, or `5-4+2-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Subspace {
    pub(super) hands: [u8; 2],
    pub(super) stones: [u8; 2],
}

impl Subspace {
    /// The subspace that `board` lies in.
    pub fn of(board: &Board) -> Self {
        let stones = [board.mover, board.waiter].map(|set| set.count_ones() as u8);
        Self { hands: [board.mover_hand, board.waiter_hand], stones }
    }

    /// The stones on the board: those of the side to move, and the other side's.
    pub fn on_board(self) -> [u8; 2] {
        self.stones
    }

    /// The stones in hand, in the same order.
    pub fn in_hand(self) -> [u8; 2] {
        self.hands
    }

    /// The length of its table.
    pub fn bytes(self) -> usize {
        ROW_COUNTS[self.level()] * self.row_bytes()
    }

    /// The number of its entries: one for each position, but for most of those that symmetry
    /// repeats.
    #[doc(hidden)]
    pub fn entries(self) -> u64 {
        ROW_COUNTS[self.level()] as u64 * self.colourings() as u64
    }

    /// The wins, draws and losses for the side to move in `table`, counting symmetric positions
    /// separately.
    #[doc(hidden)]
    pub fn totals(self, table: &[u8]) -> [u64; 3] {
        let mut byte_counts = [0_u64; 256];
        let mut positions = 0;
        for (&set, row) in Rows::of(self.level()).sets.iter().zip(table.chunks(self.row_bytes())) {
            let unmoved = images(set).iter().filter(|&&image| image == set).count();
            let copies = 16 / unmoved as u64;
            positions += copies * self.colourings() as u64;
            row.iter().for_each(|&byte| byte_counts[usize::from(byte)] += copies);
        }
        let total = |verdict| {
            let times = |byte| (0..PER_BYTE).filter(|&place| digit(byte, place) == verdict).count();
            (0..=255).map(|byte| byte_counts[usize::from(byte)] * times(byte) as u64).sum()
        };
        let (wins, losses) = (total(Verdict::Win), total(Verdict::Loss));
        [wins, positions - wins - losses, losses]
    }

    /// One of its positions, each as likely as any other.
    #[doc(hidden)]
    pub fn sample(self, chance: &mut Chance) -> Board {
        let mut points: Vec<u32> = Point::all().map(Point::bit).collect();
        chance.shuffle(&mut points);
        let (mover, waiter) = points[..self.level()].split_at(self.stones[0].into());
        let [mover_hand, waiter_hand] = self.hands;
        let turn = if mover_hand > waiter_hand { Seat::Second } else { Seat::First };
        Board {
            mover: mover.iter().sum(),
            waiter: waiter.iter().sum(),
            mover_hand,
            waiter_hand,
            turn,
        }
    }

    /// The value of `board`, which lies in this subspace, in its `table`.
    #[inline]
    pub(super) fn read(self, table: &dyn Table, board: &Board) -> Option<Verdict> {
        let (row, index) = self.locate(board);
        let byte = row * self.row_bytes() + index / PER_BYTE;
        Some(digit(*table.bytes(byte..byte + 1)?.first()?, index % PER_BYTE))
    }

    /// The same in a `table` with a byte for each entry.
    #[inline(always)]
    pub(super) fn read_byte(self, table: &dyn Table, board: &Board) -> Option<u8> {
        let (row, index) = self.locate(board);
        let byte = row * self.colourings() + index;
        table.bytes(byte..byte + 1)?.first().copied()
    }

    /// The row of `board`, and its place in that.
    #[inline(always)]
    fn locate(self, board: &Board) -> (usize, usize) {
        let rows = Rows::of(self.level());
        let (row, symmetry) = rows.locate(board.mover | board.waiter);
        // The combinatorial number system ranks the colouring, with a 1 for each stone of the side
        // to move.
        let before = |(earlier, point): (usize, Point)| {
            usize::from(CHOOSE[usize::from(rank(rows.sets[row], point.bit()))][earlier + 1])
        };
        (row, points(symmetry.of(board.mover)).enumerate().map(before).sum())
    }

    /// The stones on the board together.
    pub(super) fn level(self) -> usize {
        usize::from(self.stones[0] + self.stones[1])
    }

    pub(super) fn row_bytes(self) -> usize {
        self.colourings().div_ceil(PER_BYTE)
    }

    fn colourings(self) -> usize {
        CHOOSE[self.level()][usize::from(self.stones[0])].into()
    }

    /// Whether a game that goes on can have these numbers, with at most `most` stones a side.
    pub(super) fn is_in_play(self, most: u8) -> bool {
        let alive = |side: usize| (3..=most).contains(&(self.stones[side] + self.hands[side]));
        // The side that has just moved has that stone on the board.
        alive(0) && alive(1) && (self.stones[1] > 0 || self.hands[1] == STONES)
    }
}

#[inline]
fn digit(byte: u8, place: usize) -> Verdict {
    DIGITS[usize::from(byte / [1, 3, 9, 27, 81][place] % 3)]
}

impl fmt::Display for Subspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { stones: [mover, waiter], hands } = self;
        f.pad(&match hands {
            [0, 0] => format!("{mover}-{waiter}"),
            [mover_hand, waiter_hand] => format!("{mover}-{waiter}+{mover_hand}-{waiter_hand}"),
        })
    }
}
