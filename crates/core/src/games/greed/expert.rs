//! The agents and the analyst, which all rest on the [beam](super::beam).

use super::beam::{Beam, Line};
use super::{Board, Compass, Greed, View};
use crate::{Agent, AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// The layers that a move may take by default, while the search is getting ahead of the game.
const USUAL_LAYERS: usize = 64;
/// The layers that a move must be able to afford for the search to stay ahead, with some to spare.
const NEEDED_LAYERS: usize = 6;

/// Plays the best line of a beam that it keeps for as long as the game follows it.
#[derive(Clone, Debug)]
pub(super) struct Planner {
    most_width: usize,
    /// What recent budgets could afford.
    width: usize,
    /// The moves that it looks ahead.
    horizon: usize,
    /// The search, and the board that it stands at.
    plan: Option<(Beam, Board)>,
}

impl Planner {
    pub fn new(width: usize, horizon: usize) -> Self {
        Self { most_width: width, width, horizon, plan: None }
    }
}

impl Agent<Greed> for Planner {
    fn choose(&mut self, view: &View, budget: &mut Budget<'_>) -> Result<Compass, AgentError> {
        let any_safe = *view.safe().first().ok_or(AgentError::GameOver)?;
        let kept = self.plan.take().filter(|(_, board)| *board == view.board);
        let (mut beam, mut board) =
            kept.unwrap_or_else(|| (Beam::new(&view.board), view.board.clone()));
        let (most_width, before) = (self.most_width.min(beam.widest()), budget.spent());
        let searched = budget.or_usual((USUAL_LAYERS * most_width) as u64, |budget| {
            beam.look_ahead(self.width, |line| line.moves.len() >= self.horizon, budget)
        });
        let affordable = match searched {
            Ok(()) => self.width + self.width.div_ceil(16),
            Err(_) => (budget.spent() - before) as usize / NEEDED_LAYERS,
        };
        self.width = affordable.clamp(1, most_width);
        let Some(way) = beam.advance() else { return Ok(any_safe) };
        self.plan = board.eat(way).is_ok().then_some((beam, board));
        Ok(way)
    }
}

/// Values a move as the cells that may yet be eaten, from a narrow beam that begins with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Appraiser;

impl Appraiser {
    const WIDTH: usize = 40;
    /// The cells that it looks ahead.
    const HORIZON: usize = 160;
    /// About what a line pays for leaving one cell out of reach.
    const COST_OF_A_CELL: i64 = 800;

    /// What a line that goes past the horizon would cost just up to it.
    fn cost(line: &Line) -> Option<i64> {
        (line.eaten >= Self::HORIZON)
            .then(|| i64::from(line.cost) * Self::HORIZON as i64 / line.eaten as i64)
    }
}

impl Analyst<Greed> for Appraiser {
    fn analyze(
        &mut self,
        view: &View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<Compass>, AgentError> {
        let safe = view.safe();
        let share = budget.limit().map_or(u64::MAX, |limit| limit / safe.len().max(1) as u64);
        let width = (share / Self::HORIZON as u64).clamp(1, Self::WIDTH as u64) as usize;
        let explore = |way| {
            let mut beam = Beam::after(&view.board, way);
            // A search that is cut short still gives the cells that are sure.
            _ = budget.at_most(share, |budget| {
                beam.look_ahead(width, |line| line.eaten >= Self::HORIZON, budget)
            });
            (way, beam.best().clone())
        };
        let lines: Vec<_> = safe.into_iter().map(explore).collect();
        let cheapest = lines.iter().filter_map(|(_, line)| Self::cost(line)).min().unwrap_or(0);
        let beyond = view.board.remaining().saturating_sub(Self::HORIZON) as i64 * 2 / 3;
        let cells = |line: &Line| match Self::cost(line) {
            Some(cost) => {
                Self::HORIZON as i64 + (beyond - (cost - cheapest) / Self::COST_OF_A_CELL).max(0)
            }
            None => line.eaten as i64,
        };
        let best = lines
            .iter()
            .min_by_key(|(_, line)| (-cells(line), line.cost))
            .ok_or(AgentError::GameOver)?;
        let value = |way| match lines.iter().find(|(first, _)| *first == way) {
            Some((_, line)) => Value::Estimate(cells(line) as i32),
            None => Value::Proven { verdict: Verdict::Loss, plies: Some(1) },
        };
        let moves = Greed::legal(view).into_iter().map(|way| MoveValue::new(way, value(way)));
        Ok(Analysis::new(best.0, moves.collect()))
    }
}
