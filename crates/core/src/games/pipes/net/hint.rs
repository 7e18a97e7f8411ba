//! The next thing to do in a puzzle, and why.

use std::collections::VecDeque;

use ndarray::Array2;

use super::board::Around;
use super::solver::{Halt, Solver};
use super::{Reason, View};
use crate::Budget;
use crate::games::pipes::{Action, Cell, Tile, Turn};

/// Enough for the logic of the largest generated puzzle, and little enough for a hint.
const USUAL_NODES: u64 = 1_000_000;

/// A tile that is not as it must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where it is.
    pub cell: Cell,
    /// How it must lie.
    pub tile: Tile,
    /// The turn that puts it so or, if it is locked in a wrong position, [`Action::Lock`] to free
    /// it.
    pub action: Action,
    /// Why it must lie so, given the tiles that are rightly locked or that logic settles sooner.
    pub reason: Reason,
}

/// What logic makes of a puzzle in play.
pub(in crate::games::pipes) struct Deductions {
    /// How each tile must lie, as far as the budget could tell.
    solution: Array2<Option<Tile>>,
    pub hint: Option<Hint>,
}

impl Deductions {
    /// 1 if `action` brings a tile nearer to the solution, -1 if it takes one away, and else 0.
    pub fn worth(&self, view: &View, action: Action) -> i32 {
        let Some(cell) = action.cell().map(Cell::coordinates) else { return 0 };
        let (tile, Some(right)) = (view.board.tiles[cell], self.solution[cell]) else { return 0 };
        match action {
            Action::Turn(_, turn) => {
                i32::from(tile.turned(turn) == right) - i32::from(tile == right)
            }
            _ if tile == right => 0,
            _ if view.is_locked(cell) => 1,
            _ => -1,
        }
    }
}

impl View {
    /// A tile that is wrongly locked or, with none, the first that logic settles and that is still
    /// to be turned. `None` if the puzzle is solved, has no solution, or outlasts the budget.
    pub fn hint(&self, budget: &mut Budget<'_>) -> Option<Hint> {
        self.deductions(budget).hint
    }

    pub(in crate::games::pipes) fn deductions(&self, budget: &mut Budget<'_>) -> Deductions {
        let settled = self.settled(budget);
        let mut solution = Array2::default(self.board.tiles.dim());
        settled.iter().for_each(|&(cell, tile, _)| solution[cell] = Some(tile));
        Deductions { solution, hint: self.to_do(settled).front().and_then(|&it| self.hint_at(it)) }
    }

    fn settled(&self, budget: &mut Budget<'_>) -> Vec<Settled> {
        let around = self.board.surroundings();
        budget.or_usual(USUAL_NODES, |budget| self.settle_despite_locks(&around, budget))
    }

    /// The tiles that do not lie as they must: the locked ones, and then the others in order.
    fn to_do(&self, mut settled: Vec<Settled>) -> VecDeque<Settled> {
        settled.retain(|&(cell, tile, _)| self.board.tiles[cell] != tile);
        settled.sort_by_key(|&(cell, ..)| !self.is_locked(cell));
        settled.into()
    }

    fn hint_at(&self, (cell, tile, reason): Settled) -> Option<Hint> {
        let turn =
            Turn::ALL.into_iter().find(|&turn| self.board.tiles[cell].turned(turn) == tile)?;
        let (is_locked, cell) = (self.is_locked(cell), Cell::on_board(cell));
        let action = if is_locked { Action::Lock(cell) } else { Action::Turn(cell, turn) };
        Some(Hint { cell, tile, action, reason })
    }

    /// Builds on the player's locks if some solution agrees with all of them, and else on none.
    fn settle_despite_locks(&self, around: &[Around], budget: &mut Budget<'_>) -> Vec<Settled> {
        // Of several solutions, the player may have found another one.
        if self.is_solved() {
            return Vec::new();
        }
        let (settled, outcome) = self.settle(around, |_| false, budget);
        if self.locked.is_empty() || outcome.is_err() {
            return settled;
        }
        match self.settle(around, |cell| self.is_locked(cell), budget) {
            (settled, Ok(())) => settled,
            _ => settled,
        }
    }

    /// The tiles in the order in which logic settles them, taking some as given.
    fn settle(
        &self,
        around: &[Around],
        is_given: impl Fn((usize, usize)) -> bool,
        budget: &mut Budget<'_>,
    ) -> (Vec<Settled>, Result<(), Halt>) {
        let mut solver = Solver::new(around, self.board.tiles.iter().copied());
        let mut given =
            self.board.tiles.indexed_iter().enumerate().filter(|(_, (cell, _))| is_given(*cell));
        let outcome = given
            .try_for_each(|(number, (_, tile))| {
                solver.restrict(number, 1 << tile.bits(), Reason::Wall)
            })
            .and_then(|()| solver.solve(budget));
        let mut has_guessed = false;
        let describe = |number: usize| {
            let reason = solver.states[number].reason;
            has_guessed |= reason == Reason::Search;
            (
                self.board.cell(number),
                solver.position(number),
                if has_guessed { Reason::Search } else { reason },
            )
        };
        let mut settled: Vec<_> =
            solver.settled.iter().map(|&number| number.into()).map(describe).collect();
        match outcome {
            Ok(()) => {}
            Err(Halt::Exhausted) => settled.retain(|&(.., reason)| reason != Reason::Search),
            Err(Halt::Contradiction) => settled.clear(),
        }
        (settled, outcome)
    }
}

/// The hints that are still to be followed. Turning a tile does not change the order in which logic
/// settles the tiles, so one solution serves a whole game.
#[derive(Clone, Debug, Default)]
pub(in crate::games::pipes) struct Agenda {
    /// The puzzle that `to_do` is for.
    expected: Option<View>,
    to_do: VecDeque<Settled>,
}

impl Agenda {
    /// What [`View::hint`] gives, solving again only if `view` is not the one expected.
    pub fn hint(&mut self, view: &View, budget: &mut Budget<'_>) -> Option<Hint> {
        if self.expected.as_ref() != Some(view) || self.to_do.is_empty() || view.is_solved() {
            *self = Self { expected: Some(view.clone()), to_do: view.to_do(view.settled(budget)) };
        }
        view.hint_at(*self.to_do.front()?)
    }

    /// Expects the puzzle after `action`, unless that changes the locks on which the logic builds.
    pub fn played(&mut self, action: Action) {
        let is_turn = matches!(action, Action::Turn(..));
        self.expected.take_if(|view| !is_turn || view.apply(action).is_err());
        if let Some((view, &(cell, tile, _))) = self.expected.as_ref().zip(self.to_do.front())
            && view.board.tiles[cell] == tile
        {
            self.to_do.pop_front();
        }
    }
}

/// A cell, how its tile must lie, and why.
type Settled = ((usize, usize), Tile, Reason);
