//! The moves of a side with three stones, when it may fly.

use super::cube::{Block, by_count};
use super::level::Level;
use super::links::{Change, Links};
use super::moves::{self, MoveKind};
use super::workers::{Stopped, Workers, map, rows_per_job};

/// What flights within one level need.
pub(super) struct Flights {
    lifts: Links,
    landings: Links,
    /// The level with the flying stone lifted: where at least one landing reaches the goal, and
    /// where at least two do.
    lifted: [Level; 2],
    /// A row that says where each side has three stones.
    three: Vec<Block>,
}

impl Flights {
    pub fn new(stones: usize, workers: &mut dyn Workers) -> Result<Self, Stopped> {
        Ok(Self {
            lifts: Links::new(stones, Change::Remove, workers)?,
            landings: Links::new(stones - 1, Change::Add, workers)?,
            lifted: [Level::empty(stones - 1), Level::empty(stones - 1)],
            three: [stones - 3, 3].map(|three| by_count(stones, |ones| ones == three)).concat(),
        })
    }

    /// Sets `reach` to `already`, plus where a flight into `source` reaches the goal.
    pub fn reach(
        &mut self,
        kind: MoveKind,
        source: &Level,
        already: &Level,
        reach: &mut Level,
        workers: &mut dyn Workers,
    ) -> Result<(), Stopped> {
        let [once, twice] = &mut self.lifted;
        let length = 2 * once.width;
        let rows = rows_per_job(once.blocks.len() / length);
        let parts =
            once.blocks.chunks_mut(rows * length).zip(twice.blocks.chunks_mut(rows * length));
        map(workers, parts.enumerate(), |(part, (once, twice))| {
            let mut scratch = moves::scratch(source.width);
            once.fill(Block::NONE);
            twice.fill(Block::NONE);
            for (index, (once, twice)) in
                once.chunks_mut(length).zip(twice.chunks_mut(length)).enumerate()
            {
                let links = self.landings.from(part * rows + index);
                moves::placements(links, kind, source.source(), once, twice, &mut scratch);
            }
        })?;

        let lifted = [once.source(), twice.source()];
        reach.update(
            workers,
            || moves::scratch(source.width),
            |index, row, scratch| {
                row.fill(Block::NONE);
                moves::flights(
                    self.lifts.from(index),
                    kind,
                    lifted,
                    source.source().cubes(index),
                    row,
                    scratch,
                );
                for ((block, &three), &already) in
                    row.iter_mut().zip(&self.three).zip(already.row(index))
                {
                    *block = *block & three | already;
                }
            },
        )
    }
}
