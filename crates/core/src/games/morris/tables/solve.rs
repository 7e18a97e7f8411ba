//! Solving a step, and what that costs.

use super::lookup::Tables;
use super::rows::ROW_COUNTS;
use super::step::{Scope, Step};
use super::subspace::Subspace;
use super::workers::{Stopped, Workers};
use super::{cube, placing, plies, sliding};

impl Step {
    /// Makes the table of each subspace that it [`solves`](Self::solves), under the rules of
    /// `known`.
    ///
    /// # Errors
    /// If the workers stop it.
    ///
    /// # Panics
    /// If `known` lacks a table that it [`needs`](Self::needs).
    pub fn solve(
        &self,
        known: &Tables,
        workers: &mut dyn Workers,
    ) -> Result<Vec<(Subspace, Vec<u8>)>, Stopped> {
        let solve = if self.in_hand == 0 { sliding::solve } else { placing::solve };
        Ok(self.solves().into_iter().zip(solve(self, known, workers)?).collect())
    }

    /// The same for the distances, which only the steps of [`Scope::with_distances`] have.
    ///
    /// # Errors
    /// If the workers stop it, or `known` lacks the distances of a subspace that it needs.
    #[doc(hidden)]
    pub fn solve_distances(
        &self,
        known: &Tables,
        workers: &mut dyn Workers,
    ) -> Result<Vec<(Subspace, Vec<u8>)>, Stopped> {
        Ok(self.solves().into_iter().zip(plies::solve(self, known, workers)?).collect())
    }

    /// As [`effort`](Self::effort), for the distances.
    #[doc(hidden)]
    pub fn distance_effort(&self) -> u64 {
        self.solves().into_iter().map(Subspace::entries).sum::<u64>() / 2
    }

    /// As [`memory`](Self::memory), for the distances.
    #[doc(hidden)]
    pub fn distance_memory(&self) -> u64 {
        let entries: u64 = self.solves().into_iter().map(Subspace::entries).sum();
        5 * entries + 1024 * ROW_COUNTS[usize::from(self.on_board)] as u64
    }

    /// Its share of the work, in units that are alike for all steps.
    #[doc(hidden)]
    pub fn effort(&self) -> u64 {
        let stones = usize::from(self.on_board) + usize::from(self.in_hand > 0);
        let passes = if self.in_hand > 0 { 5 } else { sliding::usual_sweeps(stones) };
        // Finding a row costs as much as working on a few blocks of it.
        (ROW_COUNTS[stones] * (cube::blocks_for(stones) + 6) * passes) as u64
    }

    /// The most memory that it takes, in bytes, apart from the tables that it reads.
    #[doc(hidden)]
    pub fn memory(&self) -> u64 {
        let stones = usize::from(self.on_board) + usize::from(self.in_hand > 0);
        let level = |stones: usize| ROW_COUNTS[stones] * (128 * cube::blocks_for(stones) + 1024);
        let tables: usize = self.solves().iter().map(|subspace| subspace.bytes()).sum();
        (2 * level(stones).max(level(stones - 1)) + tables) as u64
    }
}

impl Tables {
    /// Solves, in memory, whatever they lack of the endgames with up to `most` stones a side.
    ///
    /// # Errors
    /// If the workers stop it. The tables made by then stay.
    pub fn solve_endgames(&mut self, most: u8, workers: &mut dyn Workers) -> Result<(), Stopped> {
        for step in Scope::Endgames(most).steps() {
            if step.solves().into_iter().any(|subspace| self.table(subspace).is_none()) {
                step.solve(self, workers)?
                    .into_iter()
                    .for_each(|(subspace, table)| self.insert(subspace, table));
            }
        }
        Ok(())
    }

    /// Solves, in memory, whatever they lack of the [distances](Self::distance) with up to `most`
    /// stones a side, or up to six if that is fewer. They take 5 MB for four and 432 MB for six.
    ///
    /// # Errors
    /// If the workers stop it. The tables made by then stay.
    pub fn solve_distances(&mut self, most: u8, workers: &mut dyn Workers) -> Result<(), Stopped> {
        for step in Scope::Endgames(most).with_distances().steps() {
            if step.solves().into_iter().any(|subspace| self.distance_table(subspace).is_none()) {
                for (subspace, table) in step.solve_distances(self, workers)? {
                    self.insert_distances(subspace, table);
                }
            }
        }
        Ok(())
    }
}
