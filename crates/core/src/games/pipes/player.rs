//! The agents and the analyst of both modes.

use super::flow::Plan;
use super::{Action, Pipes, Turn, View, net};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value};

/// Follows the hints of `net`, and a planned route in `flow`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Player {
    /// The turns that it uses. It makes any other out of clockwise ones.
    turns: &'static [Turn],
    /// The width of its beam search in `flow`.
    width: usize,
    /// The pieces that it plans ahead of the water.
    horizon: usize,
    /// Whether it lets the water rush through a finished pipe.
    hurries: bool,
}

impl Player {
    pub const EASY: Self = Self { turns: &[], width: 2, horizon: 3, hurries: false };
    pub const MEDIUM: Self =
        Self { turns: &[Turn::Anticlockwise], width: 4, horizon: 8, hurries: false };
    pub const HARD: Self = Self { turns: &Turn::ALL, width: 8, horizon: 60, hurries: true };
    pub const BEST: Self = Self { turns: &Turn::ALL, width: 100, horizon: 160, hurries: true };

    pub fn agent(self) -> Solving {
        Solving { player: self, agenda: net::Agenda::default() }
    }

    /// The action that follows a hint or, without one, any that is legal.
    fn follow(&self, hint: Option<net::Hint>, view: &View) -> Option<Action> {
        match hint.map(|hint| hint.action) {
            Some(Action::Turn(cell, turn)) if !self.turns.contains(&turn) => {
                Some(Action::Turn(cell, Turn::Clockwise))
            }
            action => action.or_else(|| Pipes::legal(view).first().copied()),
        }
    }
}

/// A player that keeps a puzzle's solution from move to move.
#[derive(Clone, Debug)]
pub(super) struct Solving {
    player: Player,
    agenda: net::Agenda,
}

impl Agent<Pipes> for Solving {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Action, AgentError> {
        let Self { player, agenda } = self;
        let action = match view {
            View::Net(puzzle) => {
                let action = player.follow(agenda.hint(puzzle, budget), view);
                action.inspect(|&action| agenda.played(action))
            }
            View::Flow(race) => Plan::new(race, player.width, player.horizon, budget)
                .best(&race.legal(), player.hurries),
        };
        action.ok_or(AgentError::GameOver)
    }
}

/// In `net` a move is worth 1 if it puts a tile right or frees a wrong one, -1 if it puts one wrong
/// or locks it so, and else 0. In `flow` waiting is worth 0.
impl Analyst<Pipes> for Player {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Action>, AgentError> {
        let legal = Pipes::legal(view);
        let analysis = |best: Option<Action>, worth: &dyn Fn(Action) -> i32| {
            let moves =
                legal.iter().map(|&action| MoveValue::new(action, Value::Estimate(worth(action))));
            Ok(Analysis::new(best.ok_or(AgentError::GameOver)?, moves.collect()).followed_by([]))
        };
        match view {
            View::Net(puzzle) => {
                let deductions = puzzle.deductions(budget);
                let (best, reason) = (self.follow(deductions.hint, view), deductions.hint);
                let analysis = analysis(best, &|action| deductions.worth(puzzle, action))?;
                Ok(Analysis { reason: reason.map(|hint| hint.reason.code()), ..analysis })
            }
            View::Flow(race) => {
                let plan = Plan::new(race, self.width, self.horizon, budget);
                analysis(plan.best(&legal, self.hurries), &|action| plan.worth(action))
            }
        }
    }
}
