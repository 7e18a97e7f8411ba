//! The coach: a game gone through by the strongest engine, with each mistake and its reason.

mod chart;
mod reason;
mod review;
mod tour;
mod words;

use std::collections::VecDeque;

use boardgames_core::{Analyst, Budget, Referee, Seat, Value, Verdict};
pub use chart::chart;
pub use reason::Reason;
pub use review::Review;
pub use tour::Tour;

use crate::play::Advice;
use crate::presented::Presented;

/// A review covers at most this many decisions, the last of the game.
const MOST_DECISIONS: usize = 500;
/// Decisions are looked for among at most this many actions, ticks included.
const MOST_ACTIONS: usize = 200_000;
/// A shot is a mistake if it had under this share of the best one's chance.
const POOR_SHOT: f64 = 0.5;

/// A choice that a player made.
#[derive(Clone, Debug)]
pub struct Decision<G: Presented> {
    /// How many actions came before it.
    pub index: usize,
    /// Who made it.
    pub seat: Seat,
    /// The game before it.
    pub game: G,
    /// What was played.
    pub played: G::Action,
}

/// What the coach makes of a [`Decision`].
#[derive(Clone, Debug)]
pub struct Judgement<G: Presented> {
    /// The decision.
    pub decision: Decision<G>,
    /// The engine's view of the position before it.
    pub advice: Advice<G::Action>,
    /// The worth of the move that was played.
    pub played: Value,
    /// The worth of the best move.
    pub best: Value,
    /// Why it was a mistake, if it was one.
    pub mistake: Option<Reason<G::Action>>,
    /// From -1 to 1: who was winning after it, for the first seat; alone, how good a move it was.
    pub standing: f32,
}

/// The decisions of a game, newest first. Late positions are the quickest to prove, and what an
/// engine learns of them helps it with the earlier ones.
fn decisions<G: Presented>(referee: &Referee<G>) -> Vec<Decision<G>> {
    let (mut replay, mut found) = (referee.clone(), VecDeque::new());
    let first = referee.history().len().saturating_sub(MOST_ACTIONS);
    replay.rewind(first);
    for (index, &(seat, played)) in referee.history().iter().enumerate().skip(first) {
        if replay.game().is_decision(played) {
            found.push_front(Decision { index, seat, game: replay.game().clone(), played });
            found.truncate(MOST_DECISIONS);
        }
        replay.redo();
    }
    found.into()
}

impl<G: Presented> Decision<G> {
    /// Judges it, unless the analyst has no opinion of the move.
    fn judge(
        self,
        analyst: &mut dyn Analyst<G>,
        is_solo: bool,
        budget: &mut Budget<'_>,
    ) -> Option<Judgement<G>> {
        let view = self.game.view(self.seat);
        let mut analysis = analyst.analyze(&view, budget).ok()?;
        // An engine may plan a shot that is not the likeliest, but a player is judged by that one.
        let chances = analysis.moves.iter().filter_map(|entry| match entry.value {
            Value::Chance(chance) => Some((entry.action, chance)),
            _ => None,
        });
        analysis.best =
            chances.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(analysis.best, |best| best.0);
        let (played, best) = (analysis.value_of(&self.played)?, analysis.value_of(&analysis.best)?);
        let margin = f64::from(self.game.mistake_margin());
        let is_mistake = match (played, best) {
            (Value::Proven { verdict: played, .. }, Value::Proven { verdict: best, .. }) => {
                played < best
            }
            (Value::Proven { verdict: Verdict::Loss, .. }, _)
            | (_, Value::Proven { verdict: Verdict::Win, .. }) => true,
            (Value::Chance(played), Value::Chance(best)) => played < POOR_SHOT * best,
            _ => points(best, margin) - points(played, margin) >= margin,
        };
        let standing = self.game.lead().unwrap_or_else(|| match is_solo {
            true => {
                1.0 - 2.0
                    * ((points(best, margin) - points(played, margin)) / (2.0 * margin))
                        .clamp(0.0, 1.0) as f32
            }
            false => {
                (points(played, margin) / (3.0 * margin)).tanh() as f32
                    * [1.0, -1.0][self.seat.index()]
            }
        });
        let mistake =
            is_mistake.then(|| Reason::find(&self, analysis.best, (played, best), is_solo));
        let advice = Advice::new::<G>(analysis, &view);
        Some(Judgement { decision: self, advice, played, best, mistake, standing })
    }
}

impl<G: Presented> Judgement<G> {
    /// Whether a report lists it: a mistake, or a shot, whose chance is set beside the best one's.
    pub fn is_worth_listing(&self) -> bool {
        self.mistake.is_some() || matches!(self.played, Value::Chance(_))
    }

    /// Whether both worths are proven, so that the verdict is certain.
    pub fn is_proven(&self) -> bool {
        matches!((self.played, self.best), (Value::Proven { .. }, Value::Proven { .. }))
    }
}

/// A value on the scale of the game's estimates.
fn points(value: Value, margin: f64) -> f64 {
    const DECISIVE: f64 = 1e4;
    match value {
        Value::Proven { verdict: Verdict::Win, .. } => DECISIVE * margin,
        Value::Proven { verdict: Verdict::Loss, .. } => -DECISIVE * margin,
        Value::Estimate(points) => points.into(),
        _ => 0.0,
    }
}
