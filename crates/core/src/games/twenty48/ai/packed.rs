//! A board in 64 bits.

use std::sync::LazyLock;

use crate::Chance;
use crate::bits::Bits;
use crate::games::twenty48::Board;

/// The largest rank that four bits hold: the tile 32768.
pub(super) const MAX_RANK: u8 = 15;

/// The lowest bit of every cell.
pub(super) const CELL_BITS: u64 = 0x1111_1111_1111_1111;

/// Four bits for each cell, row by row from the top left: 0 if it is empty, else its tile's rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed(pub(super) u64);

impl Packed {
    /// A rank is the tile's power of two, while those fit. When they do not, the largest tiles move
    /// down into ranks that no tile has, which keeps their order and which of them are equal.
    pub(super) fn of(board: &Board) -> Self {
        let mut ranks = board.exponents;
        while let Some(top) = ranks.into_iter().max().filter(|&top| top > MAX_RANK) {
            // Sixteen different tiles leave no rank free, but then no move is left either.
            let unused = (1..top).rfind(|rank| !ranks.contains(rank)).unwrap_or(top - 1);
            ranks.iter_mut().for_each(|rank| *rank -= u8::from(*rank > unused));
        }
        Self::from_ranks(ranks)
    }

    pub(super) fn from_ranks(ranks: [u8; 16]) -> Self {
        Self(ranks.into_iter().rfold(0, |cells, rank| cells << 4 | u64::from(rank)))
    }

    pub(super) fn ranks(self) -> [u8; 16] {
        std::array::from_fn(|cell| self.rank(cell))
    }

    #[inline(always)]
    pub(super) fn rank(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    #[inline(always)]
    pub(super) fn row(self, index: usize) -> u16 {
        (self.0 >> (16 * index)) as u16
    }

    /// 24 well-mixed bits.
    #[inline(always)]
    pub(super) fn hash(self) -> usize {
        ((self.0 ^ self.0 >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
    }

    /// With rows and columns exchanged.
    #[inline(always)]
    pub(super) fn transposed(self) -> Self {
        let swap = |cells: u64, mask: u64, distance: u32| {
            let difference = (cells ^ cells >> distance) & mask;
            cells ^ difference ^ difference << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    /// The board turned and mirrored in all eight ways.
    #[inline(always)]
    pub(super) fn symmetries(self) -> [Self; 8] {
        let swap = |cells: u64, mask: u64, by: u32| (cells & mask) << by | cells >> by & mask;
        let flips = |Self(cells): Self| {
            let pairs_swapped = swap(cells, 0x0f0f_0f0f_0f0f_0f0f, 4);
            let mirrored = swap(pairs_swapped, 0x00ff_00ff_00ff_00ff, 8);
            let upside_down = swap(cells, 0x0000_ffff_0000_ffff, 16).rotate_left(32);
            [Self(cells), Self(mirrored), Self(upside_down), Self(pairs_swapped.swap_bytes())]
        };
        let ([a, b, c, d], [e, f, g, h]) = (flips(self), flips(self.transposed()));
        [a, b, c, d, e, f, g, h]
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub(super) fn empty_cells(self) -> Bits {
        let halves = self.0 | self.0 >> 2;
        Bits(!(halves | halves >> 1) & CELL_BITS)
    }

    /// The lowest bit of each cell that holds 64 or more.
    #[inline(always)]
    pub(super) fn cells_from_64(self) -> u64 {
        (self.0 >> 3 | self.0 >> 2 & self.0 >> 1) & CELL_BITS
    }

    /// How many tiles of 64 or more repeat an earlier one.
    #[inline(always)]
    pub(super) fn repeats_from_64(self) -> u32 {
        let cells = self.cells_from_64();
        let ranks = Bits(cells).fold(0_u32, |ranks, bit| ranks | 1 << (self.0 >> bit & 15));
        cells.count_ones() - ranks.count_ones()
    }

    /// With a tile in the empty cell that starts at `bit`.
    #[inline(always)]
    pub(super) fn with(self, bit: u8, rank: u8) -> Self {
        Self(self.0 | u64::from(rank) << bit)
    }

    /// With the tile that appears after a slide.
    pub(super) fn with_new_tile(self, chance: &mut Chance) -> Self {
        let cell = self.empty_cells().nth(chance.below(self.empty_cells().count()));
        let rank = if chance.below(10) == 0 { 2 } else { 1 };
        self.with(cell.expect("a slide leaves a cell empty"), rank)
    }

    /// The sum of the tiles.
    #[inline(always)]
    pub(super) fn sum(self) -> u32 {
        const PAIRS: [u32; 256] = {
            let (mut sums, mut pair) = ([0; 256], 0);
            while pair < 256 {
                sums[pair] = (1 << (pair & 15) & !1) + (1 << (pair >> 4) & !1);
                pair += 1;
            }
            sums
        };
        self.0.to_le_bytes().into_iter().map(|pair| PAIRS[usize::from(pair)]).sum()
    }

    /// The number of different tiles.
    pub(super) fn distinct_tiles(self) -> u32 {
        (self.ranks().into_iter().fold(0_u32, |ranks, rank| ranks | 1 << rank) >> 1).count_ones()
    }
}

/// What a move, an index of `Direction::ALL`, becomes on one of a board's
/// [`symmetries`](Packed::symmetries).
pub(super) fn turned_way(symmetry: usize, way: usize) -> usize {
    let way = way ^ (symmetry / 4 * 2);
    way ^ (symmetry >> (way / 2) & 1)
}

/// Slides boards by a table of every line.
#[derive(Clone, Copy)]
pub(super) struct Slider(&'static [[u16; 2]; 1 << 16]);

impl Slider {
    pub(super) fn new() -> Self {
        static SLID: LazyLock<Box<[[u16; 2]; 1 << 16]>> = LazyLock::new(|| {
            let pack = |ranks: [u8; 4]| ranks.iter().rfold(0, |all, &r| all << 4 | u16::from(r));
            per_line(|line| slid_both_ways(line).map(pack))
        });
        Self(&SLID)
    }

    /// The board after each move, in the order of `Direction::ALL`. A move that is not legal leaves
    /// it as it is.
    #[inline(always)]
    pub(super) fn slid(self, board: Packed) -> [Packed; 4] {
        let ([left, right], [up, down]) = (self.sideways(board), self.sideways(board.transposed()));
        [left, right, up.transposed(), down.transposed()]
    }

    /// The same with the `cost` of each board, or `loss` for a move that is not legal.
    #[inline(always)]
    pub(super) fn costed(
        self,
        board: Packed,
        loss: i32,
        cost: impl Fn(Packed) -> i32,
    ) -> [(Packed, i32); 4] {
        let mut moves = [(board, loss); 4];
        for (entry, after) in moves.iter_mut().zip(self.slid(board)) {
            if after != board {
                *entry = (after, cost(after));
            }
        }
        moves
    }

    #[inline(always)]
    fn sideways(self, board: Packed) -> [Packed; 2] {
        let (mut left, mut right) = (0, 0);
        for row in 0..4 {
            let slid = self.0[usize::from(board.row(row))];
            left |= u64::from(slid[0]) << (16 * row);
            right |= u64::from(slid[1]) << (16 * row);
        }
        [Packed(left), Packed(right)]
    }
}

/// A table with an entry for each line of four ranks.
pub(super) fn per_line<T>(entry: impl Fn([u8; 4]) -> T) -> Box<[T; 1 << 16]> {
    let ranks = |line: usize| [0, 4, 8, 12].map(|bit| (line >> bit & 15) as u8);
    let entries: Box<[T]> = (0..1 << 16).map(|line| entry(ranks(line))).collect();
    entries.try_into().unwrap_or_else(|_| unreachable!("there is an entry for each line"))
}

/// A line after a slide towards its first cell, and towards its last.
pub(super) fn slid_both_ways(line: [u8; 4]) -> [[u8; 4]; 2] {
    let reversed = |[a, b, c, d]: [u8; 4]| [d, c, b, a];
    [slid_left(line), reversed(slid_left(reversed(line)))]
}

/// Two tiles of the largest rank merge into one of the same.
fn slid_left(line: [u8; 4]) -> [u8; 4] {
    let (mut slid, mut filled, mut can_merge) = ([0; 4], 0, false);
    for rank in line.into_iter().filter(|&rank| rank != 0) {
        let merges = can_merge && slid[filled - 1] == rank;
        filled += usize::from(!merges);
        slid[filled - 1] = MAX_RANK.min(rank + u8::from(merges));
        can_merge = !merges;
    }
    slid
}
