//! The agents that go straight for the food, as a person does.

use rand::seq::SliceRandom;

use super::safety::StepOutcome;
use super::{Action, Board, Snake, View};
use crate::games::Direction;
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget};

/// The action that steers the snake the `way` chosen. While a turn is queued the next step is
/// already decided, so it ticks without asking `way`.
pub(super) fn next_action(
    view: &View,
    way: impl FnOnce(&Board) -> Direction,
) -> Result<Action, AgentError> {
    if view.outcome().is_some() {
        return Err(AgentError::GameOver);
    }
    Ok(if view.turns.is_empty() { view.steer(way(&view.board)) } else { Action::Tick })
}

/// The direction with the highest `rank`. Ties are broken at random.
fn best_way<R: Ord>(rng: &mut AgentRng, rank: impl Fn(Direction) -> R) -> Direction {
    let mut ways = Direction::ALL;
    ways.shuffle(rng);
    ways.into_iter().max_by_key(|&way| rank(way)).expect("there are four")
}

/// Steps towards the food, and sees no danger but the next cell.
#[derive(Clone, Debug)]
pub(super) struct Greedy(AgentRng);

impl Greedy {
    pub fn new(seed: u64) -> Self {
        Self(agent_rng(seed))
    }

    fn way(&mut self, board: &Board) -> Direction {
        let nearness = |(cell, food): ((usize, usize), (usize, usize))| {
            std::cmp::Reverse(cell.0.abs_diff(food.0) + cell.1.abs_diff(food.1))
        };
        best_way(&mut self.0, |way| board.ahead(way).ok().zip(board.food()).map(nearness))
    }
}

impl Agent<Snake> for Greedy {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Action, AgentError> {
        next_action(view, |board| self.way(board))
    }
}

/// Takes the shortest way to the food if there is a way out after it, and else follows its tail.
#[derive(Clone, Debug)]
pub(super) struct Cautious {
    greedy: Greedy,
    /// The food that it is after, and the steps that it has spent on it.
    chase: (Option<(usize, usize)>, usize),
}

impl Cautious {
    /// The laps of the board after which it takes any risk, rather than circle for ever.
    const PATIENCE: usize = 3;

    pub fn new(seed: u64) -> Self {
        Self { greedy: Greedy::new(seed), chase: (None, 0) }
    }

    pub fn way(&mut self, board: &Board) -> Direction {
        let steps = if self.chase.0 == board.food() { self.chase.1 + 1 } else { 0 };
        self.chase = (board.food(), steps);
        if steps > Self::PATIENCE * board.size().area() {
            return self.greedy.way(board);
        }
        best_way(&mut self.greedy.0, |way| StepOutcome::of(board, way))
    }
}

impl Agent<Snake> for Cautious {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Action, AgentError> {
        next_action(view, |board| self.way(board))
    }
}
