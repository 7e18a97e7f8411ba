//! Which moves the search tries first.

use super::super::board::{Action, Board};
use super::super::geometry::{Point, closing_points, neighbours};

/// The rank of a removal. Quiet moves stay below it.
const REMOVAL: i32 = 1 << 20;
const BLOCK: i32 = 1 << 14;
const HISTORY_LIMIT: i32 = 1 << 13;

/// The history heuristic, by side, origin and target, and a killer move for each ply.
#[derive(Clone)]
pub(super) struct MoveOrdering {
    history: [[[i16; 32]; 32]; 2],
    killers: [Option<Action>; 256],
}

impl Default for MoveOrdering {
    fn default() -> Self {
        Self { history: [[[0; 32]; 32]; 2], killers: [None; 256] }
    }
}

#[inline(always)]
fn history_index(board: &Board, step: Action) -> (usize, usize, usize) {
    let number = |point: Point| point.bit().trailing_zeros() as usize & 31;
    (board.turn.index(), step.from.map_or(24, number), number(step.to))
}

impl MoveOrdering {
    /// A function that ranks the moves of `board`. Higher goes first.
    #[inline(always)]
    pub fn ranks(&self, board: &Board, ply: i32) -> impl Fn(Action) -> i32 {
        let threats = closing_points(board.waiter) & board.empty();
        // A stone is worth removing if it threatens, stands in the way of a mill, or can move.
        let victims = [
            closing_points(board.waiter | threats) | neighbours(threats),
            closing_points(board.mover),
            neighbours(board.empty()),
        ];
        let killer = self.killers[ply as usize & 255];
        move |step| {
            let (side, from, to) = history_index(board, step);
            let removal = step.take.map_or(0, |take| {
                let is = |kind: usize| i32::from(victims[kind] & take.bit() != 0);
                REMOVAL + 4 * is(0) + 2 * is(1) + is(2)
            });
            removal
                + BLOCK
                    * (i32::from(threats & step.to.bit() != 0) + i32::from(Some(step) == killer))
                + i32::from(self.history[side][from][to])
        }
    }

    /// Records that `step` caused a cut-off, and that the moves `tried` before it did not.
    #[inline(always)]
    pub fn record_cutoff(
        &mut self,
        board: &Board,
        step: Action,
        tried: impl Iterator<Item = Action>,
        depth: i32,
        ply: i32,
    ) {
        self.killers[ply as usize & 255] = Some(step);
        let mut update_history = |step: Action, by: i32| {
            let (side, from, to) = history_index(board, step);
            let history = &mut self.history[side][from][to];
            *history += (by - i32::from(*history) * by.abs() / HISTORY_LIMIT) as i16;
        };
        let bonus = (8 * depth * depth).min(HISTORY_LIMIT / 8);
        update_history(step, bonus);
        tried.filter(|step| step.take.is_none()).for_each(|step| update_history(step, -bonus));
    }
}
