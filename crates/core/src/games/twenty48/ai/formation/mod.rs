//! The hard stages of a game, solved exactly. The largest tiles stand as walls in a corner, and the
//! free cells must make the next one. A table serves every stage of its shape, whatever the walls.

mod distil;
mod layer;
mod network;
mod numbering;
mod solve;
mod task;
#[cfg(test)]
mod tests;

pub use distil::distil;
pub(super) use distil::random_start;
pub use layer::{Layer, Part, Tables};
pub(super) use network::Estimator;
pub use solve::Solver;
pub use task::Task;

use super::packed::{Packed, Slider};
use super::search::{Evaluator, LOST};
use solve::Lookup;
use task::{LARGEST_MADE, LEAST_MADE};

/// A position of a [`Task`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Formation {
    pub(super) task: Task,
    /// Which of [`Packed::symmetries`] has the walls at the top left.
    pub(super) symmetry: usize,
    /// So turned, with the task's walls in place of the real ones.
    pub(super) board: Packed,
}

impl Formation {
    /// The formation that a board is in.
    pub(super) fn of(board: Packed) -> Option<Self> {
        board.symmetries().into_iter().enumerate().find_map(|(symmetry, turned)| {
            let task = task(turned)?;
            let free = Task::free(turned);
            let fits = largest(free) <= task.rank() && free.sum() <= task.most();
            fits.then_some(Self { task, symmetry, board: Packed(task.empty().0 | free.0) })
        })
    }

    /// For a board with the task's own walls.
    pub(super) fn at_top_left(task: Task, board: Packed) -> Self {
        Self { task, symmetry: 0, board }
    }

    /// The move that the network prefers without a search, and its risk.
    pub(super) fn glance(self) -> (usize, f32) {
        let costs = Estimator::of(self.task).moves(self.board).map(|(_, cost)| cost);
        let way = (0..4).min_by_key(|&way| costs[way]).unwrap_or(0);
        (way, costs[way] as f32 / LOST as f32)
    }

    /// The risk of each move as the board is turned, in the order of `Direction::ALL`.
    pub(super) fn risks(self, tables: &dyn Tables) -> Option<[f32; 4]> {
        let lookup = Lookup::new(tables, self.task, Task::free(self.board).sum())?;
        let risk = |slid| if slid == self.board { 1.0 } else { lookup.risk(slid).get() };
        Some(Slider::new().slid(self.board).map(risk))
    }
}

fn largest(board: Packed) -> u8 {
    board.ranks().into_iter().fold(0, u8::max)
}

/// The task of a board whose walls are at the top left, all large and no two equal.
fn task(board: Packed) -> Option<Task> {
    let walls = [0, 1, 2, 4, 5, 6].into_iter().fold(0_u32, |all, cell| all | 1 << board.rank(cell));
    let rank = (walls.trailing_zeros() as u8).min(LARGEST_MADE);
    let task = Task::Merge(rank);
    // Where the new tile will not merge as the table thinks, the table still knows best how to
    // make a large one. Search takes over once it is there.
    let is_near = rank > LEAST_MADE && largest(Task::free(board)) < rank;
    let are_walls = walls.count_ones() == 6 && rank >= LEAST_MADE;
    (are_walls && (board.rank(6) == rank || is_near)).then_some(task)
}
