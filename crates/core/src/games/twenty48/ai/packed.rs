//! A board in 64 bits.

use crate::Chance;
use crate::bits::Bits;
use crate::games::twenty48::Board;

/// The largest rank that four bits hold: the tile 32768.
pub(super) const MAX_RANK: u8 = 15;

/// The lowest bit of every cell.
const CELL_BITS: u64 = 0x1111_1111_1111_1111;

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
        std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u8)
    }

    #[inline(always)]
    pub(super) fn row(self, index: usize) -> u16 {
        (self.0 >> (16 * index)) as u16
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

    /// The number of different tiles.
    pub(super) fn distinct_tiles(self) -> u32 {
        (self.ranks().into_iter().fold(0_u32, |ranks, rank| ranks | 1 << rank) >> 1).count_ones()
    }
}
