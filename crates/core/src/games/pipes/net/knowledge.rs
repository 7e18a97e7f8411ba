//! What is known of a puzzle's solution: the positions left to each tile, and the groups of tiles
//! that are surely joined. Every change can be taken back, so that a position can be supposed.

use std::collections::VecDeque;

use super::Reason;
use super::board::Around;
use crate::Budget;
use crate::bits::Bits;
use crate::games::pipes::Tile;

/// A set of tiles, with a bit for each value of [`Tile::bits`].
pub(super) type Positions = u16;

/// For each side, the tiles that reach it.
pub(super) const REACHING: [Positions; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];

/// Why reasoning stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Contradiction,
    Exhausted,
}

impl From<crate::Exhausted> for Halt {
    fn from(_: crate::Exhausted) -> Self {
        Self::Exhausted
    }
}

/// What is known of one tile. Groups are a union-find forest without path compression.
#[derive(Clone, Copy, Debug)]
pub(super) struct Facts {
    pub positions: Positions,
    /// The sides on which it has been merged with its neighbour's group.
    pub joined: u8,
    /// The deepest reasoning that has ruled out one of its positions.
    pub reason: Reason,
    leader: u16,
    /// In a group's leader: the number of its tiles.
    pub size: u16,
    /// In a group's leader: the number of its pipe ends that are not joined yet.
    pub loose: u32,
}

/// A moment to [`rewind`](Knowledge::rewind) to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    changes: usize,
    settled: usize,
}

pub(super) struct Knowledge<'a> {
    pub around: &'a [Around],
    pub facts: Vec<Facts>,
    /// The tiles with one position left, in the order in which they came to that.
    pub settled: Vec<u16>,
    /// Each changed tile with its earlier facts.
    changes: Vec<(u16, Facts)>,
    /// Tiles whose neighbours have yet to hear of a change.
    news: VecDeque<u16>,
}

impl<'a> Knowledge<'a> {
    /// Knows only that each tile is in one of its four positions.
    pub fn new(around: &'a [Around], tiles: impl Iterator<Item = Tile>) -> Self {
        let at_first = |(tile, number): (Tile, u16)| Facts {
            positions: (0..4)
                .fold(0, |all, turns| all | 1 << tile.quarters_clockwise(turns).bits()),
            joined: 0,
            reason: Reason::Wall,
            leader: number,
            size: 1,
            loose: tile.bits().count_ones(),
        };
        let facts: Vec<_> = tiles.zip(0..).map(at_first).collect();
        let numbers = 0..facts.len() as u16;
        let fixed = numbers.filter(|&tile| facts[usize::from(tile)].positions.is_power_of_two());
        let settled: Vec<_> = fixed.collect();
        let changes = Vec::with_capacity(6 * facts.len());
        Self { around, facts, news: settled.clone().into(), settled, changes }
    }

    pub fn is_complete(&self) -> bool {
        self.settled.len() == self.facts.len()
    }

    pub fn is_settled(&self, tile: usize) -> bool {
        self.facts[tile].positions.is_power_of_two()
    }

    /// The positions left to a tile, as values of [`Tile::bits`].
    pub fn positions(&self, tile: usize) -> impl Iterator<Item = u8> + use<> {
        Bits(self.facts[tile].positions.into())
    }

    /// The position of a settled tile.
    pub fn position(&self, tile: usize) -> Tile {
        Tile(self.facts[tile].positions.trailing_zeros() as u8)
    }

    pub fn leader(&self, mut tile: usize) -> usize {
        while usize::from(self.facts[tile].leader) != tile {
            tile = self.facts[tile].leader.into();
        }
        tile
    }

    pub fn mark(&self) -> Mark {
        Mark { changes: self.changes.len(), settled: self.settled.len() }
    }

    /// Forgets all that was learnt since `mark`, which was made with no news to spread.
    pub fn rewind(&mut self, mark: Mark) {
        for (tile, facts) in self.changes.drain(mark.changes..).rev() {
            self.facts[usize::from(tile)] = facts;
        }
        self.settled.truncate(mark.settled);
        self.news.clear();
    }

    /// Rules out all of a tile's positions but those `allowed`.
    #[inline]
    pub fn restrict(
        &mut self,
        tile: usize,
        allowed: Positions,
        reason: Reason,
    ) -> Result<(), Halt> {
        let left = self.facts[tile].positions & allowed;
        if left == self.facts[tile].positions {
            return Ok(());
        }
        if left == 0 {
            return Err(Halt::Contradiction);
        }
        let facts = self.change(tile);
        facts.positions = left;
        facts.reason = facts.reason.max(reason);
        if left.is_power_of_two() {
            self.settled.push(tile as u16);
        }
        self.news.push_back(tile as u16);
        Ok(())
    }

    /// Makes neighbours agree on every side that is known to be open or closed.
    pub fn spread(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        while let Some(tile) = self.news.pop_front().map(usize::from) {
            budget.spend(1)?;
            let Facts { positions, joined, .. } = self.facts[tile];
            for (side, next) in self.around[tile].into_iter().enumerate() {
                let Some(next) = next.map(usize::from) else { continue };
                if positions & REACHING[side] == 0 {
                    self.restrict(next, !REACHING[side ^ 2], Reason::Neighbours)?;
                } else if positions & !REACHING[side] == 0 && joined & 1 << side == 0 {
                    self.restrict(next, REACHING[side ^ 2], Reason::Neighbours)?;
                    self.join(tile, side, next)?;
                }
            }
        }
        Ok(())
    }

    /// Merges the groups of two neighbours, unless that closes a loop or cuts them off.
    fn join(&mut self, tile: usize, side: usize, next: usize) -> Result<(), Halt> {
        let (mut large, mut small) = (self.leader(tile), self.leader(next));
        if large == small {
            return Err(Halt::Contradiction);
        }
        if self.facts[large].size < self.facts[small].size {
            (large, small) = (small, large);
        }
        let size = self.facts[large].size + self.facts[small].size;
        let loose = self.facts[large].loose + self.facts[small].loose - 2;
        if loose == 0 && usize::from(size) < self.facts.len() {
            return Err(Halt::Contradiction);
        }
        self.change(tile).joined |= 1 << side;
        self.change(next).joined |= 1 << (side ^ 2);
        self.change(small).leader = large as u16;
        let group = self.change(large);
        (group.size, group.loose) = (size, loose);
        Ok(())
    }

    fn change(&mut self, tile: usize) -> &mut Facts {
        self.changes.push((tile as u16, self.facts[tile]));
        &mut self.facts[tile]
    }
}
