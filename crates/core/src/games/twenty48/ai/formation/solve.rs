//! Solving a layer by dynamic programming. Each move adds a 2 or a 4, so a layer depends only on
//! the two above it.

use std::sync::Arc;

use super::super::packed::{CELL_BITS, Packed, Slider};
use super::Task;
use super::layer::{Layer, Part, Risk, Tables};
use super::numbering::{BLOCK, Rows};
use super::task::Outcome;

/// The layers that value the slides of boards with one sum.
#[derive(Debug)]
pub(super) struct Lookup {
    open: Arc<Layer>,
    next: Option<Arc<Layer>>,
}

impl Lookup {
    pub(super) fn new(tables: &dyn Tables, task: Task, sum: u32) -> Option<Self> {
        let next = match task.next().zip(sum.checked_sub(task.tile())) {
            Some((next, rest)) => Some(tables.layer(next, rest)?),
            None => None,
        };
        Some(Self { open: tables.layer(task, sum)?, next })
    }

    #[inline(always)]
    pub(super) fn risk(&self, slid: Packed) -> Risk {
        Risk::after(slid, &self.open, self.next.as_deref())
    }
}

/// The work of solving one layer, in parts that threads can share.
#[derive(Debug)]
pub struct Solver {
    task: Task,
    sum: u32,
    /// After a new 2, and after a new 4. `None` past the task's greatest sum.
    above: [Option<Lookup>; 2],
}

impl Solver {
    /// `None` if `tables` lack a layer that this one rests on.
    pub fn new(tables: &dyn Tables, task: Task, sum: u32) -> Option<Self> {
        let above = |sum| match sum <= task.most() {
            true => Lookup::new(tables, task, sum).map(Some),
            false => Some(None),
        };
        Some(Self { task, sum, above: [above(sum + 2)?, above(sum + 4)?] })
    }

    /// The number of parts.
    pub fn parts(&self) -> usize {
        Rows::of(self.task).squares.len()
    }

    /// Solves one part.
    pub fn solve(&self, part: usize) -> Part {
        solve(self, part)
    }

    /// Whether solving a part again gives what `layer` holds.
    pub fn confirms(&self, layer: &Layer, part: usize) -> bool {
        let (rows, mut held) = (Rows::of(self.task), Vec::new());
        rows.visit(self.sum as usize / 2, rows.squares[part], |free| held.push(layer.risk(free)));
        held.retain(|&risk| risk != Risk::LOST);
        held == self.solve(part).risks
    }
}

crate::simd::vectorised! {
    fn solve(solver: &Solver, part: usize) -> Part {
        let (task, rows, slider) = (solver.task, Rows::of(solver.task), Slider::new());
        let (mut solved, mut count) = (Part::default(), 0);
        rows.visit(solver.sum as usize / 2, rows.squares[part], #[inline(always)] |free| {
            if count % BLOCK == 0 {
                solved.stored.push(0);
            }
            let board = Packed(task.empty().0 | free.0);
            if is_slid(board) && is_tidy(free) && matches!(task.outcome(board), Outcome::Open(_)) {
                let (mut sum, mut cells) = (0.0, 0.0);
                for bit in board.empty_cells() {
                    sum += 0.9 * least_risk(slider, board.with(bit, 1), &solver.above[0])
                        + 0.1 * least_risk(slider, board.with(bit, 2), &solver.above[1]);
                    cells += 1.0;
                }
                let risk = Risk::new(sum / cells);
                if risk < Risk::LOST {
                    solved.stored[count / BLOCK] |= 1 << (count % BLOCK);
                    solved.risks.push(risk);
                }
            }
            count += 1;
        });
        solved
    }
}

#[inline(always)]
fn least_risk(slider: Slider, board: Packed, lookup: &Option<Lookup>) -> f32 {
    let Some(lookup) = lookup else { return 1.0 };
    let mut least = Risk::LOST;
    for slid in slider.slid(board) {
        if slid != board {
            least = least.min(lookup.risk(slid));
        }
    }
    least.get()
}

/// Whether some slide can leave a board so: with room for a new tile, and no gap behind a tile.
#[inline(always)]
fn is_slid(board: Packed) -> bool {
    let empty = board.empty_cells().0;
    let is_packed = |step: u32, pairs: u64| {
        (empty & !empty >> step & pairs == 0) | (!empty & empty >> step & pairs == 0)
    };
    empty != 0 && (is_packed(4, 0x0111_0111_0111_0111) | is_packed(16, CELL_BITS >> 16))
}

/// Whether at most one free tile of 64 or more repeats another. Good play almost never needs the
/// other positions, which count as lost.
#[inline(always)]
fn is_tidy(free: Packed) -> bool {
    free.repeats_from_64() <= 1
}
