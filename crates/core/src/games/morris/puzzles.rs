//! The puzzles that Morris has.

use super::{Action, Config, Morris, State, motifs};
use crate::knowledge::{Case, Motif};
use crate::puzzles::Aim::{Keep, Stone, TwoStones, Win};
use crate::puzzles::Theme::*;
use crate::puzzles::{Goal, Maker, Material, Recipe, Tactical, by_search};

pub(super) const MAKER: Maker = by_search::<Morris>(
    &[
        Recipe::new(Mill, Stone, 1),
        Recipe::new(Mill, Keep, 1),
        Recipe::new(Removal, Stone, 1),
        Recipe::new(Removal, TwoStones, 2),
        Recipe::new(Removal, Win, 3),
        Recipe::new(DoubleThreat, Stone, 2),
        Recipe::new(DoubleThreat, Keep, 2),
        Recipe::new(ForcingSequence, Stone, 3),
        Recipe::new(Combination, Stone, 2),
        Recipe::new(Combination, Keep, 2),
        Recipe::new(Combination, Stone, 3),
        Recipe::new(Combination, Keep, 3),
        Recipe::new(Combination, Win, 3),
        Recipe::new(Combination, Stone, 4),
        Recipe::new(RunningMill, TwoStones, 2),
        Recipe::new(RunningMill, TwoStones, 3),
        Recipe::new(Blockade, Win, 2),
        Recipe::new(Blockade, Win, 1),
        Recipe::new(Blockade, Win, 3),
    ],
    [
        Goal { aim: Stone, within: 2 },
        Goal { aim: Keep, within: 2 },
        Goal { aim: Win, within: 2 },
        Goal { aim: Stone, within: 3 },
        Goal { aim: Keep, within: 3 },
        Goal { aim: Win, within: 3 },
        Goal { aim: Win, within: 4 },
    ],
);

impl Material for State {
    #[inline]
    fn material(&self) -> i32 {
        let count = |stones: u32, hand: u8| stones.count_ones() as i32 + i32::from(hand);
        let board = &self.board;
        count(board.mover, board.mover_hand) - count(board.waiter, board.waiter_hand)
    }

    fn is_same_idea(one: Action, other: Action) -> bool {
        (one.from, one.to) == (other.from, other.to)
    }
}

impl Tactical for Morris {
    fn config(state: &State) -> Config {
        Config { board: state.board, ..Config::default() }
    }

    fn motif(&self, case: &Case<'_>) -> Option<Motif> {
        motifs::of_puzzle(self, case).map(|lesson| lesson.motif)
    }
}
