//! Which moves of a game are choices, and how good each was.

use std::collections::VecDeque;

use super::grade::Grade;
use super::mistake::{Evidence, Mistake};
use crate::runtime::{AnyAnalyst, AnyGame, State};
use crate::{Analysis, Budget, Seat, Value};

/// A review covers at most this many decisions, the last of the game.
pub const MOST_DECISIONS: usize = 500;
/// Decisions are looked for among at most this many moves, ticks included.
const MOST_MOVES: usize = 200_000;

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
    pub mistake: Option<Mistake>,
    /// From -1 to 1: who was winning after it, for the first seat; alone, how good a move it was.
    pub standing: f32,
    pub(super) grade: Grade,
}

/// The decisions of a game, newest first. Late positions are the quickest to prove, and what an
/// engine learns of them helps it with the earlier ones.
pub fn decisions(game: &AnyGame) -> Vec<Decision> {
    let (mut replay, mut found) = (game.clone(), VecDeque::new());
    let first = game.history().len().saturating_sub(MOST_MOVES);
    replay.rewind(first);
    for (_, action) in game.history_from(first) {
        if replay.is_decision(action) {
            found.push_front(Decision::new(&replay, action));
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
    /// The choice of `action` by the side to move in `game`.
    pub fn new(game: &AnyGame, action: &str) -> Self {
        Self {
            index: game.history().len(),
            seat: game.status().to_move().unwrap_or(Seat::First),
            action: game.kind().notation(action).unwrap_or_else(|_| action.to_owned()),
            before: game.state().boxed(),
            is_solo: game.seats().len() == 1,
            is_secret: game.kind().is_secret(),
        }
    }

    /// Judges it, unless the analyst has no opinion of the move.
    pub fn judge(self, analyst: &mut AnyAnalyst, budget: &mut Budget<'_>) -> Option<Judgement> {
        let Self { index, seat, action, before, is_solo, is_secret } = self;
        let view = before.seen_by(seat);
        let mut analysis = analyst.compare(&view, &action, budget).ok()?;
        // An engine may plan a shot that is not the likeliest, but a player is judged by that one.
        let chances = analysis.moves.iter().filter_map(|entry| match entry.value {
            Value::Chance(chance) => Some((&entry.action, chance)),
            _ => None,
        });
        if let Some((likeliest, _)) = chances.max_by(|a, b| a.1.total_cmp(&b.1)) {
            analysis.best = likeliest.clone();
            analysis = analysis.followed_by([]);
        }
        let (played, best) = (analysis.value_of(&action)?, analysis.value_of(&analysis.best)?);
        let grade = Grade::new(&analysis, played, best, before.knowledge(), is_solo);
        let standing = before.knowledge().lead().unwrap_or_else(|| grade.standing(seat));
        let mistake = grade.severity.map(|severity| {
            let line = analyst.line(&view, &action, budget);
            // The analysis spares little effort for its line, and a mistake is worth more.
            let best_line = Some(analyst.line(&view, &analysis.best, budget))
                .filter(|line| line.len() > 1)
                .unwrap_or_else(|| analysis.line.clone());
            let (before, lines, goal) = (&*before, [line, best_line], &analysis.goal);
            Evidence { before, seat, lines, played, goal, is_solo, is_secret }.explain(severity)
        });
        Some(Judgement { index, seat, action, analysis, played, best, mistake, standing, grade })
    }
}

impl Judgement {
    /// Whether a report lists it: a mistake, or a shot, whose chance is set beside the best one's.
    pub fn is_worth_listing(&self) -> bool {
        self.mistake.is_some() || matches!(self.played, Value::Chance(_))
    }

    /// The moves that would have been no mistake in `before`, the game as it then stood.
    pub fn sound_moves(&self, before: &AnyGame) -> impl Iterator<Item = &String> {
        let is_solo = before.seats().len() == 1;
        let grade =
            move |value| Grade::new(&self.analysis, value, self.best, before.knowledge(), is_solo);
        let moves = self.analysis.moves.iter();
        moves.filter(move |it| grade(it.value).severity.is_none()).map(|it| &it.action)
    }

    /// Whether both worths are proven, so that the verdict is certain.
    pub fn is_proven(&self) -> bool {
        matches!((self.played, self.best), (Value::Proven { .. }, Value::Proven { .. }))
    }
}
