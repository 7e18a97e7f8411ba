//! The agent that plays the whole game out in advance, repeatedly, and keeps the best rollout.
//!
//! A beam's costs are only a guess at how much can be eaten, and a wider beam gains little. Many
//! narrow ones that are judged by what they really eat gain more.

use rand::RngExt;

use super::beam::{Beam, HORIZON};
use super::beam_agent::{BeamAgent, BeamSize};
use super::field::SLOPE;
use super::{Board, Compass, Greed, View};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget, Exhausted};

const WIDTH: usize = 160;
/// A narrower rollout plays worse than the fallback does.
const LEAST_WIDTH: usize = 48;
/// The nodes that it allows itself for a move, on average.
const NODES_PER_MOVE: usize = 20_000;
/// The most nodes of one rollout.
const MOST_NODES: u64 = 400_000;
const FALLBACK_WIDTH: usize = 1000;

/// Follows the best whole game that it has found, and looks for better ends to it on the way.
#[derive(Clone, Debug)]
pub(super) struct RolloutAgent {
    plan: Option<Rollout>,
    /// The part of [`NODES_PER_MOVE`] that earlier moves left unspent.
    saved_nodes: usize,
    /// The most nodes that the caller's budgets have been found to give.
    affordable: u64,
    /// Plays while a whole game is more than a move's budget can search.
    fallback: BeamAgent,
    rng: AgentRng,
}

/// The moves from a board to the end of the game.
#[derive(Clone, Debug)]
struct Rollout {
    board: Board,
    /// The next move last.
    moves: Vec<Compass>,
    /// The cells that are left at the end.
    left_over: usize,
}

impl Rollout {
    fn play_out(
        board: &Board,
        width: usize,
        slope: u8,
        budget: &mut Budget<'_>,
    ) -> Result<Self, Exhausted> {
        let (mut beam, mut moves) = (Beam::new(board, slope), Vec::new());
        loop {
            beam.look_ahead(width, |line| line.moves.len() >= HORIZON, budget)?;
            let Some(way) = beam.advance() else { break };
            moves.push(way);
        }
        moves.reverse();
        Ok(Self { board: board.clone(), moves, left_over: board.remaining() - beam.best().eaten })
    }

    fn advance(&mut self) -> Option<Compass> {
        self.moves.pop().filter(|&way| self.board.eat(way).is_ok())
    }
}

impl RolloutAgent {
    pub fn new(seed: u64) -> Self {
        let fallback = BeamAgent::new(BeamSize { width: FALLBACK_WIDTH, horizon: HORIZON });
        Self { plan: None, saved_nodes: 0, affordable: MOST_NODES, fallback, rng: agent_rng(seed) }
    }

    /// Plays a rollout from `board`, if there is no plan or enough nodes are saved for another.
    fn improve(&mut self, board: &Board, budget: &mut Budget<'_>) {
        let (cells, before) = (board.remaining().max(1), budget.spent());
        let most = self.affordable.min(budget.limit().unwrap_or(u64::MAX)) as usize;
        let width = WIDTH.min(most / cells);
        self.saved_nodes = (self.saved_nodes + NODES_PER_MOVE).min(most);
        if width < LEAST_WIDTH || self.plan.is_some() && self.saved_nodes < width * cells {
            return;
        }
        // A low slope often cuts the field in two but sometimes eats the most, so later rollouts
        // vary it.
        let slope = if self.plan.is_some() { self.rng.random_range(0..=SLOPE + 1) } else { SLOPE };
        let rollout = Rollout::play_out(board, width, slope, budget);
        let spent = budget.spent() - before;
        self.saved_nodes = self.saved_nodes.saturating_sub(spent as usize);
        if rollout.is_err() {
            self.affordable = spent;
        }
        let plans = self.plan.take().into_iter().chain(rollout);
        self.plan = plans.min_by_key(|plan| plan.left_over);
    }
}

impl Agent<Greed> for RolloutAgent {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Compass, AgentError> {
        if view.safe().is_empty() {
            return Err(AgentError::GameOver);
        }
        self.plan.take_if(|plan| plan.board != view.board || plan.moves.is_empty());
        self.improve(&view.board, budget);
        let planned = self.plan.as_mut().and_then(Rollout::advance);
        planned.map_or_else(|| self.fallback.choose(view, budget), Ok)
    }
}
