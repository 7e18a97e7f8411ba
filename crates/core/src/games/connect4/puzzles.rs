//! The puzzles that Connect Four has.

use super::{Board, Config, Connect4, Solver};
use crate::puzzles::Aim::{Hold, Win};
use crate::puzzles::Theme::*;
use crate::puzzles::{Goal, Maker, Material, Recipe, Tactical, by_search};
use crate::{Budget, Exhausted, Verdict};

pub(super) const MAKER: Maker = by_search::<Connect4>(
    &[
        Recipe::new(Line, Win, 1),
        Recipe::new(Line, Hold, 1),
        Recipe::new(UnderThreat, Hold, 1),
        Recipe::new(DoubleThreat, Win, 2),
        Recipe::new(DoubleThreat, Hold, 2),
        Recipe::new(StackedThreats, Win, 2),
        Recipe::new(StackedThreats, Hold, 2),
        Recipe::new(StackedThreats, Win, 3),
        Recipe::new(StackedThreats, Hold, 3),
        Recipe::new(StackedThreats, Win, 4),
        Recipe::new(ForcingSequence, Win, 3),
        Recipe::new(ForcingSequence, Hold, 3),
        Recipe::new(ForcingSequence, Win, 4),
        Recipe::new(ForcingSequence, Hold, 4),
        Recipe::new(ForcingSequence, Win, 5),
        Recipe::new(QuietMove, Win, 3),
        Recipe::new(QuietMove, Hold, 3),
        Recipe::new(QuietMove, Win, 4),
        Recipe::new(QuietMove, Win, 5),
        Recipe::new(Zugzwang, Win, 2),
        Recipe::new(Zugzwang, Win, 3),
        Recipe::new(Zugzwang, Hold, 3),
        Recipe::new(Zugzwang, Win, 4),
        Recipe::new(Zugzwang, Win, 5),
    ],
    [
        Goal { aim: Win, within: 2 },
        Goal { aim: Hold, within: 2 },
        Goal { aim: Win, within: 3 },
        Goal { aim: Hold, within: 3 },
        Goal { aim: Win, within: 3 },
        Goal { aim: Win, within: 4 },
        Goal { aim: Win, within: 5 },
    ],
);

impl Material for Board {}

impl Tactical for Connect4 {
    fn config(&board: &Board) -> Config {
        Config { board }
    }

    fn is_won(board: &Board, budget: &mut Budget<'_>) -> Result<bool, Exhausted> {
        Ok(Solver::new().verdict(board, budget)? == Verdict::Win)
    }
}
