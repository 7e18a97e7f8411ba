//! Which moves of a game are choices, and how good each was.

use std::collections::VecDeque;

use super::reason::Reason;
use crate::runtime::{AnyAnalyst, AnyGame, State};
use crate::{Analysis, Budget, Seat, Value, Verdict};

/// A review covers at most this many decisions, the last of the game.
pub const MOST_DECISIONS: usize = 500;
/// Decisions are looked for among at most this many moves, ticks included.
const MOST_MOVES: usize = 200_000;
/// A shot is a mistake if it had under this share of the best one's chance.
const POOR_SHOT: f64 = 0.5;

/// A choice that a player made.
#[derive(Debug)]
pub struct Decision {
    index: usize,
    seat: Seat,
    action: String,
    before: Box<dyn State>,
    is_solo: bool,
    is_secret: bool,
}

/// What the coach makes of a [`Decision`].
#[derive(Clone, Debug)]
pub struct Judgement {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub seat: Seat,
    /// What was played.
    pub action: String,
    /// The analyst's view of the position before it.
    pub analysis: Analysis<String>,
    /// The worth of the move that was played.
    pub played: Value,
    /// The worth of the best move.
    pub best: Value,
    /// Why it was a mistake, if it was one.
    pub mistake: Option<Reason>,
    /// From -1 to 1: who was winning after it, for the first seat; alone, how good a move it was.
    pub standing: f32,
}

/// The decisions of a game, newest first. Late positions are the quickest to prove, and what an
/// engine learns of them helps it with the earlier ones.
pub fn decisions(game: &AnyGame) -> Vec<Decision> {
    let (mut replay, mut found) = (game.clone(), VecDeque::new());
    let (is_solo, is_secret) = (game.seats().len() == 1, game.kind().is_secret());
    let first = game.history().len().saturating_sub(MOST_MOVES);
    replay.rewind(first);
    for ((seat, action), index) in game.history_from(first).zip(first..) {
        if replay.is_decision(action) {
            let (action, before) = (action.to_owned(), replay.state().boxed());
            found.push_front(Decision { index, seat, action, before, is_solo, is_secret });
            found.truncate(MOST_DECISIONS);
        }
        replay.redo();
    }
    found.into()
}

/// Where a replay of the game stops, as counts of moves: before each decision, before whatever runs
/// out by itself (such as a piece that locks), and at the end.
pub fn stops(game: &AnyGame) -> Vec<usize> {
    let (mut replay, mut stops) = (game.clone(), Vec::new());
    replay.rewind(0);
    let mut key = replay.knowledge().hint_key();
    for (index, (_, action)) in game.history().enumerate() {
        let (is_decision, key_before) = (replay.is_decision(action), key);
        replay.redo();
        key = replay.knowledge().hint_key();
        stops.extend((is_decision || key != key_before).then_some(index));
    }
    stops.push(game.history().len());
    stops
}

impl Decision {
    /// Judges it, unless the analyst has no opinion of the move.
    pub fn judge(self, analyst: &mut AnyAnalyst, budget: &mut Budget<'_>) -> Option<Judgement> {
        let Self { index, seat, action, before, is_solo, is_secret } = self;
        let mut analysis = analyst.compare(&before.seen_by(seat), &action, budget).ok()?;
        // An engine may plan a shot that is not the likeliest, but a player is judged by that one.
        let chances = analysis.moves.iter().filter_map(|entry| match entry.value {
            Value::Chance(chance) => Some((&entry.action, chance)),
            _ => None,
        });
        if let Some((likeliest, _)) = chances.max_by(|a, b| a.1.total_cmp(&b.1)) {
            analysis.best = likeliest.clone();
        }
        let (played, best) = (analysis.value_of(&action)?, analysis.value_of(&analysis.best)?);
        let margin = f64::from(before.knowledge().mistake_margin());
        let loss = points(best, margin) - points(played, margin);
        let is_mistake = match (played, best) {
            (Value::Proven { verdict: played, .. }, Value::Proven { verdict: best, .. }) => {
                played < best
            }
            (Value::Proven { verdict: Verdict::Loss, .. }, _)
            | (_, Value::Proven { verdict: Verdict::Win, .. }) => true,
            (Value::Chance(played), Value::Chance(best)) => played < POOR_SHOT * best,
            _ => loss >= margin,
        };
        let standing = before.knowledge().lead().unwrap_or(match is_solo {
            true => 1.0 - (loss / margin).clamp(0.0, 2.0) as f32,
            false => {
                (points(played, margin) / (3.0 * margin)).tanh() as f32 * [1.0, -1.0][seat.index()]
            }
        });
        let mistake = is_mistake.then(|| {
            let tactic = Reason::tactic(&*before, &action, &analysis.best, is_solo, is_secret);
            tactic.unwrap_or_else(|| Reason::of_values(played, best))
        });
        Some(Judgement { index, seat, action, analysis, played, best, mistake, standing })
    }
}

impl Judgement {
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
