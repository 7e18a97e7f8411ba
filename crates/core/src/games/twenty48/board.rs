//! The tiles, and how they slide.

use ndarray::Array2;

use crate::Chance;
use crate::games::Direction;

pub(super) const CELLS: usize = Board::SIDE * Board::SIDE;
pub(super) const MAX_EXPONENT: u8 = Board::MAX_TILE.ilog2() as u8;

/// The tiles of a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Row by row from the top: 0 for an empty cell, else the tile's power of two.
    pub(super) exponents: [u8; CELLS],
}

/// Where one tile goes in a slide. Cells are `(row, column)` in [`Board::grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// Its value before the slide.
    pub tile: u32,
    /// The cell that it leaves.
    pub from: (usize, usize),
    /// The cell that it reaches, which may be the same.
    pub to: (usize, usize),
    /// Whether it joins the tile ahead of it, which doubles.
    pub merges: bool,
}

impl Board {
    /// The number of rows, and of columns.
    pub const SIDE: usize = 4;
    /// The largest tile that a board holds; two of them do not merge. Play from the usual start
    /// cannot pass 131072.
    pub const MAX_TILE: u32 = 1 << 20;

    /// No position, but what one is set up from.
    #[doc(hidden)]
    pub const EMPTY: Self = Self { exponents: [0; CELLS] };

    /// The tiles as 4 rows of 4, top row first, with 0 for an empty cell.
    pub fn grid(&self) -> Array2<u32> {
        Array2::from_shape_fn((Self::SIDE, Self::SIDE), |(row, column)| {
            tile(self.exponents[row * Self::SIDE + column])
        })
    }

    /// Each tile's power of two, row by row from the top, with 0 for an empty cell.
    #[inline]
    pub fn exponents(&self) -> [u8; 16] {
        self.exponents
    }

    /// The largest tile.
    #[inline]
    pub fn largest(&self) -> u32 {
        tile(self.exponents.into_iter().fold(0, u8::max))
    }

    /// The board after a slide, before its new tile, and the points won. `None` if nothing moves.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<(Self, u32)> {
        let (slid, points) = self.slid(direction);
        (slid != *self).then_some((slid, points))
    }

    /// With a new 2, or 4, at `(row, column)`. `None` unless that is an empty cell.
    #[doc(hidden)]
    pub fn with_new_tile(mut self, (row, column): (usize, usize), is_four: bool) -> Option<Self> {
        let cell = self.exponents.chunks_mut(Self::SIDE).nth(row)?.get_mut(column)?;
        (std::mem::replace(cell, 1 + u8::from(is_four)) == 0).then_some(self)
    }

    /// What a slide does to each tile.
    pub fn motions(&self, direction: Direction) -> Vec<Motion> {
        let mut motions = Vec::new();
        self.trace(direction, |from, to, merges| {
            let tile = tile(self.exponents[from]);
            motions.push(Motion { tile, from: place(from), to: place(to), merges });
        });
        motions
    }

    /// Calls `visit(from, to, merges)` for each tile, in each line from the wall outwards.
    #[inline]
    fn trace(&self, direction: Direction, mut visit: impl FnMut(usize, usize, bool)) {
        for line in 0..Self::SIDE {
            let cell = |from_wall: usize| match direction {
                Direction::Left => line * Self::SIDE + from_wall,
                Direction::Right => (line + 1) * Self::SIDE - 1 - from_wall,
                Direction::Up => from_wall * Self::SIDE + line,
                Direction::Down => (Self::SIDE - 1 - from_wall) * Self::SIDE + line,
            };
            let (mut filled, mut unmerged) = (0, None);
            for from in (0..Self::SIDE).map(cell).filter(|&from| self.exponents[from] != 0) {
                let exponent = self.exponents[from];
                let merges = unmerged == Some(exponent) && exponent < MAX_EXPONENT;
                unmerged = (!merges).then_some(exponent);
                filled += usize::from(!merges);
                visit(from, cell(filled - 1), merges);
            }
        }
    }

    /// Puts a new tile on a board that has room, and returns its cell.
    #[inline(always)]
    pub(super) fn spawn(&mut self, chance: &mut Chance) -> (usize, usize) {
        let cell = self.empty_cell(|empty| chance.below(empty));
        let tile = std::hint::select_unpredictable(chance.below(10) == 0, cell << 1, cell);
        // Storing one byte would stall the loads of whole words that follow.
        self.exponents = (u128::from_le_bytes(self.exponents) | tile).to_le_bytes();
        place(cell.trailing_zeros() as usize / 8)
    }
}

/// The power of two of a value that a tile can have.
pub(super) fn exponent_of(tile: u32) -> Option<u8> {
    (tile.is_power_of_two() && (2..=Board::MAX_TILE).contains(&tile)).then(|| tile.ilog2() as u8)
}

const fn tile(exponent: u8) -> u32 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

const fn place(cell: usize) -> (usize, usize) {
    (cell / Board::SIDE, cell % Board::SIDE)
}
