//! Sliding without branches: each byte of a word is a cell (SWAR). Exponents leave the top bit of a
//! byte free, so no sum carries into the next cell.

use super::board::{Board, MAX_EXPONENT};
use crate::games::Direction;

const ONES: u64 = 0x0101_0101_0101_0101;
const TOPS: u64 = ONES << 7;

/// The top bit of each byte that is 0.
#[inline(always)]
const fn zeros(cells: u64) -> u64 {
    (TOPS - cells) & TOPS
}

/// In the top bit of each byte, whether it is a tile that can merge. The other bits are junk.
#[inline(always)]
const fn mergeable(cells: u64) -> u64 {
    (cells + 127 * ONES) & !(cells + (128 - MAX_EXPONENT as u64) * ONES)
}

/// All bits of each of the four bytes whose top bit is set.
#[inline(always)]
const fn widened(tops: u64) -> u32 {
    (tops as u32 >> 7) * 0xff
}

/// The columns in which two rows hold tiles that can merge.
#[inline(always)]
const fn pairs(near: u32, far: u32) -> u32 {
    widened(zeros((near ^ far) as u64) & mergeable(near as u64))
}

/// Exchanges rows and columns by delta swaps if `condition` is all ones, and nothing if it is 0.
#[inline(always)]
fn transposed(halves: [u64; 2], condition: u64) -> [u64; 2] {
    let within = |half: u64| {
        let difference = (half >> 24 ^ half) & 0xff00_ff00 & condition;
        half ^ difference ^ difference << 24
    };
    let (upper, lower) = (within(halves[0]), within(halves[1]));
    let difference = (upper >> 16 ^ lower) & 0x0000_ffff_0000_ffff & condition;
    [upper ^ difference << 16, lower ^ difference]
}

/// In the columns `lanes`, drops the cell of row `from` and moves up those below it.
#[inline(always)]
fn close_up(rows: &mut [u32; 4], from: usize, lanes: u32) {
    for row in from..4 {
        let below = rows.get(row + 1).copied().unwrap_or(0);
        rows[row] ^= (rows[row] ^ below) & lanes;
    }
}

/// Slides four columns towards the first row, and returns the points.
#[inline(always)]
fn slide_up(rows: &mut [u32; 4]) -> u32 {
    for row in (0..3).rev() {
        close_up(rows, row, widened(zeros(rows[row].into())));
    }
    // The three pairs of rows are compared side by side, which keeps the chain of steps short.
    let first = pairs(rows[0], rows[1]);
    let second = pairs(rows[1], rows[2]) & !first;
    let merges = [first, second, pairs(rows[2], rows[3]) & !second];
    // No column merges in both of the first two rows, so their tiles can share half a word.
    let mut made = 0;
    for row in (0..3).rev() {
        rows[row] += merges[row] & ONES as u32;
        made |= u64::from(rows[row] & merges[row]) << (32 * (row / 2));
        close_up(rows, row + 1, merges[row]);
    }
    made.to_le_bytes().into_iter().map(|exponent| 1 << exponent & !1).sum()
}

impl Board {
    /// The upper and the lower two rows.
    #[inline(always)]
    fn halves(&self) -> [u64; 2] {
        let cells = u128::from_le_bytes(self.exponents);
        [cells as u64, (cells >> 64) as u64]
    }

    /// The board after a slide, which may be the same, and the points won.
    #[inline(always)]
    pub(super) fn slid(&self, direction: Direction) -> (Self, u32) {
        let is_across = matches!(direction, Direction::Left | Direction::Right);
        let is_backwards = matches!(direction, Direction::Right | Direction::Down);
        // A learner's moves are hard to predict, so the board is turned without a branch.
        let turn = |halves| transposed(halves, u64::from(is_across).wrapping_neg());
        let flip = |[upper, lower]: [u64; 2]| {
            let choose = |new: u64, old| std::hint::select_unpredictable(is_backwards, new, old);
            [choose(lower.rotate_left(32), upper), choose(upper.rotate_left(32), lower)]
        };

        let [upper, lower] = flip(turn(self.halves()));
        let mut rows = [upper as u32, (upper >> 32) as u32, lower as u32, (lower >> 32) as u32];
        let points = slide_up(&mut rows);
        let pair = |first: usize| u64::from(rows[first]) | u64::from(rows[first + 1]) << 32;
        let [upper, lower] = turn(flip([pair(0), pair(2)]));
        (Self { exponents: (u128::from(upper) | u128::from(lower) << 64).to_le_bytes() }, points)
    }

    /// Whether a slide changes the board, for each of [`Direction::ALL`].
    #[inline(always)]
    pub(super) fn open_directions(&self) -> [bool; 4] {
        /// The cells that have a neighbour on their right.
        const INNER: u64 = 0x0080_8080_0080_8080;
        // Where a tile can move from `far` to `near`, and from `near` to `far`.
        let between = |near: u64, far: u64| {
            // Only the top bits count, and they are picked out at the end.
            let (no_near, no_far) = (TOPS - near, TOPS - far);
            let merge = (TOPS - (near ^ far)) & mergeable(near);
            (no_near & !no_far | merge, no_far & !no_near | merge)
        };
        let [upper, lower] = self.halves();
        let across = [between(upper, upper >> 8), between(lower, lower >> 8)];
        let along = [between(upper, upper >> 32 | lower << 32), between(lower, lower >> 32)];
        [
            (across[0].0 | across[1].0) & INNER != 0,
            (across[0].1 | across[1].1) & INNER != 0,
            (along[0].0 | along[1].0 & 0xffff_ffff) & TOPS != 0,
            (along[0].1 | along[1].1 & 0xffff_ffff) & TOPS != 0,
        ]
    }

    /// The lowest bit of the empty cell, counted row by row, that `pick` chooses given how many
    /// there are.
    #[inline(always)]
    pub(super) fn empty_cell(&self, pick: impl FnOnce(usize) -> usize) -> u128 {
        // Multiplying by `ONES` gives each byte the sum of the bytes up to it.
        let running = |flags: u64| (flags >> 7).wrapping_mul(ONES);
        let [upper, lower] = self.halves().map(|half| running(zeros(half)));
        let skipped = pick(((upper >> 56) + (lower >> 56)) as usize) as u64;
        let past = |counts: u64| u128::from((!(((skipped * ONES) | TOPS) - counts) & TOPS) >> 7);
        let past = past(upper) | past(lower + (upper >> 56) * ONES) << 64;
        past & past.wrapping_neg()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn words_slide_as_single_tiles_do(picks in prop::array::uniform16(0..6_usize)) {
            let exponents = picks.map(|pick| [0, 1, 1, 2, MAX_EXPONENT - 1, MAX_EXPONENT][pick]);
            let board = Board { exponents };
            for (way, is_open) in Direction::ALL.into_iter().zip(board.open_directions()) {
                let (mut grid, mut points) = (ndarray::Array2::zeros((4, 4)), 0);
                for motion in board.motions(way) {
                    grid[motion.to] += motion.tile;
                    points += if motion.merges { 2 * motion.tile } else { 0 };
                }
                let (slid, won) = board.slid(way);
                prop_assert_eq!(is_open, grid != board.grid());
                prop_assert_eq!((slid.grid(), won), (grid, points));
            }
            let empty: Vec<_> = (0..16).filter(|&cell| exponents[cell] == 0).collect();
            for (nth, &cell) in empty.iter().enumerate() {
                let found = board.empty_cell(|count| if count == empty.len() { nth } else { 99 });
                prop_assert_eq!(found, 1 << (8 * cell));
            }
        }
    }
}
