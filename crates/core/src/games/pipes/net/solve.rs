//! Solving and grading puzzles.

use super::solver::{Halt, Solver};
use super::{Board, Reason};
use crate::Budget;
use crate::games::pipes::Difficulty;

/// Enough for any puzzle that logic settles, at the largest size.
const USUAL_NODES: u64 = 20_000_000;

/// Why there is no solution to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved {
    /// It is proven that there is none.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The budget ran out first.
    #[error("the search reached its limit before it found a solution or ruled one out")]
    Stopped,
}

impl From<Halt> for Unsolved {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Contradiction => Self::NoSolution,
            Halt::Exhausted => Self::Stopped,
        }
    }
}

impl Board {
    /// The puzzle solved. Of several solutions it gives one, the same however the tiles are turned.
    ///
    /// # Errors
    /// If there is no solution, or the budget runs out.
    pub fn solve(&self, budget: &mut Budget<'_>) -> Result<Self, Unsolved> {
        if !self.has_ends_of_a_tree() {
            return Err(Unsolved::NoSolution);
        }
        let around = self.surroundings();
        let mut solver = Solver::new(&around, self.tiles.iter().copied());
        budget.or_usual(USUAL_NODES, |budget| solver.solve(budget))?;
        let mut solved = self.clone();
        for (number, tile) in solved.tiles.iter_mut().enumerate() {
            *tile = solver.position(number);
        }
        Ok(solved)
    }

    /// The simplest reasoning that settles every tile, which proves that there is exactly one
    /// solution. `None` if there are none or several, or if it takes a search to tell.
    pub fn grade(&self) -> Option<Difficulty> {
        let around = self.surroundings();
        let mut solver = Solver::new(&around, self.tiles.iter().copied());
        let grade = solver.grade(Difficulty::Hard, &mut Budget::nodes(USUAL_NODES));
        grade.ok().flatten().filter(|_| self.has_ends_of_a_tree())
    }
}

impl Solver<'_> {
    /// Reasons from the start, no deeper than `limit`. Gives the level that settled all, if any
    /// did.
    pub fn grade(
        &mut self,
        limit: Difficulty,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Difficulty>, Halt> {
        self.begin(budget)?;
        for level in Difficulty::ALL.iter().copied().filter(|&level| level <= limit) {
            self.deduce(level, budget)?;
            if self.is_complete() {
                return Ok(Some(level));
            }
        }
        Ok(None)
    }

    /// Settles every tile, by logic as far as it goes and then by backtracking.
    pub fn solve(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        let mut guesses = Vec::new();
        let mut outcome = self.grade(Difficulty::Hard, budget).map(drop);
        loop {
            outcome = match outcome {
                Ok(()) => {
                    let Some(tile) = self.tile_to_guess() else { return Ok(()) };
                    let position = self.position(tile).bits();
                    guesses.push((self.checkpoint(), tile, position));
                    self.assume(tile, position, budget)
                }
                Err(Halt::Contradiction) => {
                    let (checkpoint, tile, position) = guesses.pop().ok_or(Halt::Contradiction)?;
                    self.rewind(checkpoint);
                    let others = self.restrict(tile, !(1 << position), Reason::Search);
                    others.and_then(|()| self.propagate(budget))
                }
                Err(Halt::Exhausted) => return outcome,
            }
            .and_then(|()| self.deduce(Difficulty::Hard, budget));
        }
    }

    /// An open tile beside the latest settled one, so that a wrong guess shows before others pile
    /// up.
    fn tile_to_guess(&self) -> Option<usize> {
        let beside = self.settled.iter().rev().flat_map(|&tile| self.around[usize::from(tile)]);
        let mut tiles = beside.flatten().map(usize::from).chain(0..self.states.len());
        tiles.find(|&tile| !self.is_settled(tile))
    }
}
