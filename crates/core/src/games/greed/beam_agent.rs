//! The agent that follows one running beam search.

use super::beam::Beam;
use super::field::SLOPE;
use super::{Board, Compass, Greed, View};
use crate::{Agent, AgentError, Budget};

/// The layers that a move may take by default, while the search is getting ahead of the game.
const USUAL_LAYERS: usize = 64;
/// The layers that a move must be able to afford for the search to stay ahead, with some to spare.
const NEEDED_LAYERS: usize = 6;

/// How wide and how far a beam searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeamSize {
    /// The lines kept in each layer.
    pub width: usize,
    /// The moves to look ahead.
    pub horizon: usize,
}

/// Plays the best line of a beam that it keeps for as long as the game follows it.
#[derive(Clone, Debug)]
pub(super) struct BeamAgent {
    max_width: usize,
    /// The width that recent budgets could afford.
    width: usize,
    /// The moves that it looks ahead.
    horizon: usize,
    /// The search, and the board that it stands at.
    plan: Option<(Beam, Board)>,
}

impl BeamAgent {
    pub fn new(BeamSize { width, horizon }: BeamSize) -> Self {
        Self { max_width: width, width, horizon, plan: None }
    }
}

impl Agent<Greed> for BeamAgent {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Compass, AgentError> {
        let any_safe = *view.safe().first().ok_or(AgentError::GameOver)?;
        let kept = self.plan.take().filter(|(_, board)| *board == view.board);
        let (mut beam, mut board) =
            kept.unwrap_or_else(|| (Beam::new(&view.board, SLOPE), view.board.clone()));
        let (max_width, before) = (self.max_width.min(beam.max_width()), budget.spent());
        let searched = budget.or_usual((USUAL_LAYERS * max_width) as u64, |budget| {
            beam.look_ahead(self.width, |line| line.moves.len() >= self.horizon, budget)
        });
        let affordable = match searched {
            Ok(()) => self.width + self.width.div_ceil(16),
            Err(_) => (budget.spent() - before) as usize / NEEDED_LAYERS,
        };
        self.width = affordable.clamp(1, max_width);
        let Some(way) = beam.advance() else { return Ok(any_safe) };
        self.plan = board.eat(way).is_ok().then_some((beam, board));
        Ok(way)
    }
}
