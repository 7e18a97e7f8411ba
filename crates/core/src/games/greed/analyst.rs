//! The analyst.

use super::beam::{Beam, Line};
use super::{Compass, Greed, View};
use crate::{AgentError, Analysis, Analyst, Budget, Game, MoveValue, Value, Verdict};

/// Values a move as the cells that may yet be eaten, from a narrow beam that begins with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeamAnalyst;

impl BeamAnalyst {
    const WIDTH: usize = 40;
    /// The cells that it looks ahead.
    const HORIZON: usize = 160;
    /// About what a line pays for leaving one cell out of reach.
    const COST_OF_A_CELL: i64 = 800;

    /// The line's cost scaled to exactly the horizon. `None` if it ends sooner.
    fn cost(line: &Line) -> Option<i64> {
        (line.eaten >= Self::HORIZON)
            .then(|| i64::from(line.cost) * Self::HORIZON as i64 / line.eaten as i64)
    }
}

impl Analyst<Greed> for BeamAnalyst {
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
        Ok(Analysis::new(best.0, moves.collect()).followed_by(best.1.moves.iter().copied().skip(1)))
    }

    fn expected_after(
        &mut self,
        view: &View,
        way: Compass,
        budget: &mut Budget<'_>,
    ) -> Vec<Compass> {
        let mut beam = Beam::after(&view.board, way);
        _ = beam.look_ahead(Self::WIDTH, |line| line.eaten >= Self::HORIZON, budget);
        beam.best().moves.iter().copied().skip(1).collect()
    }
}
