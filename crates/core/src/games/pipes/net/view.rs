//! A puzzle in play.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Board, Unsolved};
use crate::games::pipes::{Action, Cell, Difficulty, Illegal, Turn};
use crate::games::require;
use crate::{Budget, Size};

const POINTS_A_TILE: u64 = 10;
/// The search for a solution to a given puzzle. One that outlasts it may still be played.
const SETUP_NODES: u64 = 2_000_000;

validated! {
    /// What the player sees.
    #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The tiles as they are turned now, with the source and the [`water`](Board::water).
        pub board: Board,
        /// The tiles that are locked.
        pub locked: BTreeSet<Cell>,
        /// The number of turns made.
        pub turns: u64,
    }
}

impl View {
    pub(in crate::games::pipes) fn random(
        size: Option<Size>,
        difficulty: Difficulty,
        wrap: bool,
        seed: u64,
    ) -> Result<Self, String> {
        let size = size.unwrap_or(Board::DEFAULT_SIZE);
        let board = Board::generate(size, wrap, difficulty, seed);
        board.map(Self::start).map_err(|cause| cause.to_string())
    }

    pub(in crate::games::pipes) fn given(board: &Board, wrap: bool) -> Result<Self, String> {
        if wrap && !board.wraps {
            return Err("the puzzle does not wrap: leave wrap out, or put w after its size".into());
        }
        match board.solve(&mut Budget::nodes(SETUP_NODES)) {
            Err(cause @ Unsolved::NoSolution) => Err(format!("{cause}: check its game ID")),
            _ => Ok(Self::start(board.clone())),
        }
    }

    /// Starts again in the memory that it has: from `given`, which has its size, or at random.
    pub(in crate::games::pipes) fn restart(
        &mut self,
        given: Option<&Board>,
        difficulty: Difficulty,
        seed: u64,
    ) {
        match given {
            Some(given) => self.board.tiles.clone_from(&given.tiles),
            None => self.board.regenerate(difficulty, seed),
        }
        (self.locked, self.turns) = (BTreeSet::new(), 0);
    }

    fn start(board: Board) -> Self {
        Self { board, locked: BTreeSet::new(), turns: 0 }
    }

    /// Whether the tile at a `(row, column)` is locked.
    pub fn is_locked(&self, cell: (usize, usize)) -> bool {
        Cell::at(cell.0, cell.1).is_some_and(|cell| self.locked.contains(&cell))
    }

    /// Whether the puzzle is solved, which ends the game.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    pub(in crate::games::pipes) fn score(&self) -> u64 {
        let tiles = if self.is_solved() { self.board.size().area() as u64 } else { 0 };
        (tiles * POINTS_A_TILE).saturating_sub(self.turns).max(tiles)
    }

    pub(in crate::games::pipes) fn legal(&self) -> Vec<Action> {
        if self.is_solved() {
            return Vec::new();
        }
        let on_tile = |cell: Cell| {
            let turns = if self.locked.contains(&cell) { &[][..] } else { &Turn::ALL };
            turns.iter().map(move |&turn| Action::Turn(cell, turn)).chain([Action::Lock(cell)])
        };
        self.board
            .tiles
            .indexed_iter()
            .flat_map(|(cell, _)| on_tile(Cell::on_board(cell)))
            .collect()
    }

    pub(in crate::games::pipes) fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let (Action::Turn(cell, _) | Action::Lock(cell)) = action else {
            return Err(Illegal::NotInNet);
        };
        let tile = self.board.tiles.get_mut(cell.coordinates()).ok_or(Illegal::OffBoard)?;
        match (action, self.locked.contains(&cell)) {
            (Action::Turn(..), true) => return Err(Illegal::Locked),
            (Action::Turn(_, turn), false) => {
                *tile = tile.turned(turn);
                self.turns = self.turns.saturating_add(1);
            }
            (_, true) => _ = self.locked.remove(&cell),
            (_, false) => _ = self.locked.insert(cell),
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), &'static str> {
        let is_on_board = |cell: &Cell| self.board.tiles.get(cell.coordinates()).is_some();
        require(self.locked.iter().all(is_on_board), "a locked cell is not on the board")
    }
}
