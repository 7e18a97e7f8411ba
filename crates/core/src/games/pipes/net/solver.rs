//! Constraint propagation: the positions left to each tile, and the groups of tiles that are surely
//! joined. Every change is logged, so that an assumption can be undone.

use super::Reason;
use super::board::Around;
use crate::Budget;
use crate::bits::Bits;
use crate::games::pipes::{List, Tile};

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
pub(super) struct TileState {
    pub positions: Positions,
    /// The sides on which it has been merged with its neighbour's group.
    pub joined: u8,
    /// The deepest reasoning that has ruled out one of its positions.
    pub reason: Reason,
    root: u16,
    /// In a group's root: the number of its tiles.
    pub size: u16,
    /// In a group's root: the number of its pipe ends that are not joined yet.
    pub loose_ends: u32,
}

/// A moment to [`rewind`](Solver::rewind) to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    undo_log: usize,
    settled: usize,
}

pub(super) struct Solver<'a> {
    pub around: &'a [Around],
    pub states: List<TileState>,
    /// The tiles with one position left, in the order in which they came to that.
    pub settled: List<u16>,
    /// Each changed tile with its earlier state.
    undo_log: List<(u16, TileState), 2048>,
    /// The changed tiles. The neighbours of those from `head` on are still to be updated.
    queue: List<u16, 1024>,
    head: usize,
}

impl<'a> Solver<'a> {
    /// Knows only that each tile is in one of its four positions.
    #[inline(always)]
    pub fn new(around: &'a [Around], tiles: impl Iterator<Item = Tile>) -> Self {
        let at_first = |(tile, number): (Tile, u16)| TileState {
            positions: (0..4)
                .fold(0, |all, turns| all | 1 << tile.quarters_clockwise(turns).bits()),
            joined: 0,
            reason: Reason::Wall,
            root: number,
            size: 1,
            loose_ends: tile.bits().count_ones(),
        };
        // The lists are filled in place: moving one copies all its room.
        let mut solver = Self {
            around,
            states: List::new(),
            settled: List::new(),
            undo_log: List::new(),
            queue: List::new(),
            head: 0,
        };
        solver.states.extend(tiles.zip(0..).map(at_first));
        let states = solver.states.iter().zip(0..);
        solver
            .settled
            .extend(states.filter(|(at, _)| at.positions.is_power_of_two()).map(|at| at.1));
        solver.queue.extend_from_slice(&solver.settled);
        solver.undo_log.reserve(6 * around.len());
        solver
    }

    pub fn is_complete(&self) -> bool {
        self.settled.len() == self.states.len()
    }

    pub fn is_settled(&self, tile: usize) -> bool {
        self.states[tile].positions.is_power_of_two()
    }

    /// The positions left to a tile, as values of [`Tile::bits`].
    pub fn positions(&self, tile: usize) -> impl Iterator<Item = u8> + use<> {
        Bits(self.states[tile].positions.into())
    }

    /// The position of a settled tile.
    pub fn position(&self, tile: usize) -> Tile {
        Tile(self.states[tile].positions.trailing_zeros() as u8)
    }

    pub fn root(&self, mut tile: usize) -> usize {
        while usize::from(self.states[tile].root) != tile {
            tile = self.states[tile].root.into();
        }
        tile
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { undo_log: self.undo_log.len(), settled: self.settled.len() }
    }

    /// Undoes all changes since `checkpoint`, which must have been made with an empty queue.
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        for (tile, states) in self.undo_log.drain(checkpoint.undo_log..).rev() {
            self.states[usize::from(tile)] = states;
        }
        self.settled.truncate(checkpoint.settled);
        self.queue.clear();
        self.head = 0;
    }

    /// Rules out all of a tile's positions but those `allowed`.
    #[inline]
    pub fn restrict(
        &mut self,
        tile: usize,
        allowed: Positions,
        reason: Reason,
    ) -> Result<(), Halt> {
        let left = self.states[tile].positions & allowed;
        if left == self.states[tile].positions {
            return Ok(());
        }
        if left == 0 {
            return Err(Halt::Contradiction);
        }
        let states = self.change(tile);
        states.positions = left;
        states.reason = states.reason.max(reason);
        if left.is_power_of_two() {
            self.settled.push(tile as u16);
        }
        self.queue.push(tile as u16);
        Ok(())
    }

    /// Arc consistency: makes neighbours agree on every side that is known to be open or closed.
    pub fn propagate(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        while let Some(tile) = self.queue.get(self.head).copied().map(usize::from) {
            self.head += 1;
            budget.spend(1)?;
            let TileState { positions, joined, .. } = self.states[tile];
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
        let (mut large, mut small) = (self.root(tile), self.root(next));
        if large == small {
            return Err(Halt::Contradiction);
        }
        if self.states[large].size < self.states[small].size {
            (large, small) = (small, large);
        }
        let size = self.states[large].size + self.states[small].size;
        let loose_ends = self.states[large].loose_ends + self.states[small].loose_ends - 2;
        if loose_ends == 0 && usize::from(size) < self.states.len() {
            return Err(Halt::Contradiction);
        }
        self.change(tile).joined |= 1 << side;
        self.change(next).joined |= 1 << (side ^ 2);
        self.change(small).root = large as u16;
        let group = self.change(large);
        (group.size, group.loose_ends) = (size, loose_ends);
        Ok(())
    }

    #[inline(always)]
    fn change(&mut self, tile: usize) -> &mut TileState {
        self.undo_log.push((tile as u16, self.states[tile]));
        &mut self.states[tile]
    }
}
