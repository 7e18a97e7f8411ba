//! The steps of reasoning that a person would use, the simplest first.

use arrayvec::ArrayVec;

use super::Reason;
use super::solver::{Halt, Positions, REACHING, Solver};
use crate::Budget;
use crate::bits::Bits;
use crate::games::pipes::{Difficulty, List};

/// The tiles that reach one side only.
const ENDS: Positions = 1 << 1 | 1 << 2 | 1 << 4 | 1 << 8;

impl Solver<'_> {
    /// Rules out pipes into walls and between two dead ends, and propagates that.
    pub fn begin(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        let tiles = self.states.len();
        for tile in 0..tiles {
            for side in (0..4).filter(|&side| self.around[tile][side].is_none()) {
                self.restrict(tile, !REACHING[side], Reason::Wall)?;
            }
        }
        self.propagate(budget)?;
        let is_end =
            |solver: &Self, tile: usize| tiles > 2 && solver.states[tile].positions & ENDS != 0;
        for tile in 0..tiles {
            if self.is_settled(tile) || !is_end(self, tile) {
                continue;
            }
            for (side, next) in self.around[tile].into_iter().enumerate() {
                if next.is_some_and(|next| is_end(self, next.into())) {
                    self.restrict(tile, !REACHING[side], Reason::DeadEnds)?;
                }
            }
        }
        self.propagate(budget)
    }

    /// Learns all that the reasoning of `level` gives. Deeper steps wait until simpler ones fail.
    pub fn deduce(&mut self, level: Difficulty, budget: &mut Budget<'_>) -> Result<(), Halt> {
        if level == Difficulty::Easy {
            return Ok(());
        }
        let mut open: List<_> =
            (0..self.states.len()).filter(|&tile| !self.is_settled(tile)).collect();
        budget.spend(self.states.len() as u64 / 16)?;
        while self.sweep(&mut open, Self::group_conflict, budget)?
            || level == Difficulty::Hard
                && self.sweep(&mut open, Self::lookahead_conflict, budget)?
        {}
        Ok(())
    }

    /// Rules out each position of the `open` tiles that has a conflict, and says if any had.
    fn sweep(
        &mut self,
        open: &mut List<usize>,
        conflict: impl Fn(&mut Self, usize, u8, &mut Budget<'_>) -> Result<Option<Reason>, Halt>,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Halt> {
        let mut learnt = false;
        open.retain(|&mut tile| !self.is_settled(tile));
        for &tile in open.iter() {
            for position in self.positions(tile) {
                let is_open =
                    !self.is_settled(tile) && self.states[tile].positions & 1 << position != 0;
                if is_open && let Some(reason) = conflict(self, tile, position, budget)? {
                    self.restrict(tile, !(1 << position), reason)?;
                    self.propagate(budget)?;
                    learnt = true;
                }
            }
        }
        Ok(learnt)
    }

    /// Finds whether a position would join a group to itself, or use up a group's last ends.
    fn group_conflict(
        &mut self,
        tile: usize,
        position: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Reason>, Halt> {
        budget.spend(1)?;
        let own = self.root(tile);
        let mut groups = ArrayVec::<usize, 5>::from_iter([own]);
        let (mut size, mut loose_ends) = (self.states[own].size, self.states[own].loose_ends);
        let new_sides = Bits((position & !self.states[tile].joined).into());
        for next in new_sides.filter_map(|side| self.around[tile][side as usize]) {
            let group = self.root(next.into());
            if groups.contains(&group) {
                return Ok(Some(Reason::Loop));
            }
            groups.push(group);
            size += self.states[group].size;
            loose_ends = loose_ends + self.states[group].loose_ends - 2;
        }
        Ok((loose_ends == 0 && usize::from(size) < self.states.len()).then_some(Reason::Island))
    }

    /// Assumes a position, and finds whether what it forces is impossible.
    fn lookahead_conflict(
        &mut self,
        tile: usize,
        position: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Reason>, Halt> {
        let checkpoint = self.checkpoint();
        let outcome = self.assume(tile, position, budget);
        self.rewind(checkpoint);
        match outcome {
            Err(Halt::Contradiction) => Ok(Some(Reason::Lookahead)),
            other => other.map(|()| None),
        }
    }

    /// Puts a tile in one position without proof, and propagates that.
    pub fn assume(
        &mut self,
        tile: usize,
        position: u8,
        budget: &mut Budget<'_>,
    ) -> Result<(), Halt> {
        self.restrict(tile, 1 << position, Reason::Search)?;
        self.propagate(budget)
    }
}
