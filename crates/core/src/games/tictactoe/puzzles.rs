//! Tic-tac-toe's daily puzzle. The game has too few positions for more.

use super::{Board, Config, TicTacToe};
use crate::puzzles::{Aim, Goal, Maker, Material, Tactical, by_search};

const FORK: Goal = Goal { aim: Aim::Win, within: 2 };
const LATER_FORK: Goal = Goal { aim: Aim::Win, within: 3 };
const GUARD: Goal = Goal { aim: Aim::Hold, within: 2 };
const EARLY_GUARD: Goal = Goal { aim: Aim::Hold, within: 3 };

pub(super) const MAKER: Maker =
    by_search::<TicTacToe>(&[], [FORK, GUARD, FORK, LATER_FORK, GUARD, LATER_FORK, EARLY_GUARD]);

impl Material for Board {}

impl Tactical for TicTacToe {
    fn config(&board: &Board) -> Config {
        Config { board }
    }
}
