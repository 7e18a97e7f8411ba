//! The agent that plays the game out in advance, again and again.
//!
//! A beam's costs are only a guess at how much can be eaten, and a wider beam gains little. Many
//! narrow ones that are judged by what they really eat gain more.

use rand::RngExt;

use super::beam::{Beam, HORIZON};
use super::field::SLOPE;
use super::planner::Planner;
use super::{Board, Compass, Greed, View};
use crate::rng::{AgentRng, agent_rng};
use crate::{Agent, AgentError, Budget, Exhausted};

const WIDTH: usize = 160;
/// A narrower rehearsal is worse than playing as one searches.
const LEAST_WIDTH: usize = 48;
/// The nodes that it allows itself for a move, on average.
const ALLOWANCE: usize = 20_000;
/// The most nodes of one rehearsal.
const MOST_NODES: u64 = 400_000;
const IMPROVISING_WIDTH: usize = 1000;

/// Follows the best whole game that it has found, and looks for better ends to it on the way.
#[derive(Clone, Debug)]
pub(super) struct Rehearser {
    script: Option<Script>,
    /// The nodes of its allowance that it has not spent.
    savings: usize,
    /// The most nodes that the caller's budgets have been found to give.
    affordable: u64,
    /// Plays while a whole game is more than a move's budget can search.
    improviser: Planner,
    rng: AgentRng,
}

/// The moves from a board to the end of the game.
#[derive(Clone, Debug)]
struct Script {
    board: Board,
    /// The next move last.
    moves: Vec<Compass>,
    /// The cells that are left at the end.
    left_over: usize,
}

impl Script {
    fn rehearse(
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

impl Rehearser {
    pub fn new(seed: u64) -> Self {
        let improviser = Planner::new(IMPROVISING_WIDTH, HORIZON);
        Self { script: None, savings: 0, affordable: MOST_NODES, improviser, rng: agent_rng(seed) }
    }

    /// Rehearses from `board`, if it has no script or has saved up for another.
    fn improve(&mut self, board: &Board, budget: &mut Budget<'_>) {
        let (cells, before) = (board.remaining().max(1), budget.spent());
        let most = self.affordable.min(budget.limit().unwrap_or(u64::MAX)) as usize;
        let width = WIDTH.min(most / cells);
        self.savings = (self.savings + ALLOWANCE).min(most);
        if width < LEAST_WIDTH || self.script.is_some() && self.savings < width * cells {
            return;
        }
        // Little slope often cuts the field in two, and sometimes eats most of all.
        let slope =
            if self.script.is_some() { self.rng.random_range(0..=SLOPE + 1) } else { SLOPE };
        let rehearsal = Script::rehearse(board, width, slope, budget);
        let spent = budget.spent() - before;
        self.savings = self.savings.saturating_sub(spent as usize);
        if rehearsal.is_err() {
            self.affordable = spent;
        }
        let scripts = self.script.take().into_iter().chain(rehearsal);
        self.script = scripts.min_by_key(|script| script.left_over);
    }
}

impl Agent<Greed> for Rehearser {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Compass, AgentError> {
        if view.safe().is_empty() {
            return Err(AgentError::GameOver);
        }
        self.script.take_if(|script| script.board != view.board || script.moves.is_empty());
        self.improve(&view.board, budget);
        let scripted = self.script.as_mut().and_then(Script::advance);
        scripted.map_or_else(|| self.improviser.choose(view, budget), Ok)
    }
}
