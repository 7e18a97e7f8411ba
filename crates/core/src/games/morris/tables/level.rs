//! All the positions with one number of stones on the board, as the solver holds them.
//!
//! A stone whose variable is 1 is the attacker's, whose goal is a win; the others are the
//! defender's, whose goal is at least a draw. A row is two cubes, the defender's and then the
//! attacker's, that say where that side reaches its goal. Colours are interchangeable, so the two
//! give every value.

use super::cube::{Block, blocks_for};
use super::rows::ROW_COUNTS;
use super::workers::{Stopped, Workers, for_chunks};
use crate::memory::{advise_huge_pages, prefetch};

const PREFETCHED_BLOCKS: usize = 16;

pub(super) struct Level {
    pub stones: usize,
    /// The blocks of one cube.
    pub width: usize,
    pub blocks: Vec<Block>,
}

/// Consecutive rows of a [`Level`], to read from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub first_row: usize,
    pub width: usize,
    pub blocks: &'a [Block],
}

impl Level {
    /// A level in which every row is `row`.
    pub fn filled(stones: usize, row: &[Block]) -> Self {
        let mut blocks = Vec::with_capacity(ROW_COUNTS[stones] * row.len());
        advise_huge_pages(blocks.spare_capacity_mut());
        (0..ROW_COUNTS[stones]).for_each(|_| blocks.extend_from_slice(row));
        Self { stones, width: blocks_for(stones), blocks }
    }

    /// A level in which neither side reaches its goal anywhere.
    pub fn empty(stones: usize) -> Self {
        Self::filled(stones, &vec![Block::NONE; 2 * blocks_for(stones)])
    }

    pub fn row(&self, index: usize) -> &[Block] {
        &self.blocks[index * 2 * self.width..][..2 * self.width]
    }

    pub fn source(&self) -> Source<'_> {
        Source { first_row: 0, width: self.width, blocks: &self.blocks }
    }

    /// Has `work` change every row, given its index and a scratch value.
    pub fn update<S>(
        &mut self,
        workers: &mut dyn Workers,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(usize, &mut [Block], &mut S) + Sync,
    ) -> Result<(), Stopped> {
        let row_length = 2 * self.width;
        for_chunks(workers, &mut self.blocks, row_length, |first, rows| {
            let mut scratch = scratch();
            for (index, row) in rows.chunks_exact_mut(row_length).enumerate() {
                work(first + index, row, &mut scratch);
            }
        })
        .map(drop)
    }
}

impl<'a> Source<'a> {
    /// The defender's and the attacker's cube of a row.
    #[inline(always)]
    pub fn cubes(self, row: usize) -> [&'a [Block]; 2] {
        let row = &self.blocks[(row - self.first_row) * 2 * self.width..][..2 * self.width];
        row.split_at(self.width).into()
    }

    /// Starts to fetch a row. The processor keeps up with the rest of a long one by itself.
    #[inline(always)]
    pub fn prefetch(self, row: usize) {
        for cube in self.cubes(row) {
            cube.iter().take(PREFETCHED_BLOCKS).for_each(prefetch);
        }
    }
}
