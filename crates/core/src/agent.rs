//! Computer players.

use rand::seq::IndexedRandom;

use crate::rng::{AgentRng, agent_rng};
use crate::{Budget, Game, Seat};

/// A computer player. It sees only a view, so it cannot read hidden ships or future tiles.
///
/// A player may take moves back, so an agent must not assume that a view follows the last one.
pub trait Agent<G: Game>: Send {
    /// Picks a legal action for the seat to move. When `budget` runs out, the answer is the best
    /// action found so far.
    ///
    /// # Errors
    /// If the game is over, or the agent has broken down.
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError>;

    /// Shows the agent, which sat at `seat`, all that the end of a game reveals.
    fn game_over(&mut self, _game: &G, _seat: Seat) {}
}

/// Why an agent or analyst gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AgentError {
    /// There is nothing to choose from.
    #[error("the game is over")]
    GameOver,
    /// The budget ran out before there was any answer.
    #[error("it was stopped before it had a move")]
    Stopped,
    /// The agent cannot go on, for the reason given.
    #[error("{0}")]
    Failed(String),
}

/// Plays any game by choosing among the legal actions with equal chances.
#[derive(Clone, Debug)]
pub struct Random(AgentRng);

impl Random {
    /// An agent whose choices are fixed by `seed`.
    pub fn new(seed: u64) -> Self {
        Self(agent_rng(seed))
    }
}

impl<G: Game> Agent<G> for Random {
    fn choose(&mut self, view: &G::View, _: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        G::legal(view).choose(&mut self.0).copied().ok_or(AgentError::GameOver)
    }
}
