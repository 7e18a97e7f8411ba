//! A puzzle in the player's language.

use boardgames_core::Seat;
use boardgames_core::puzzles::{Aim, Goal, Puzzle, Theme, Try};

use crate::played::PlayedGame;
use crate::presented::Mark;
use crate::review::{Note, Voice};
use crate::texts::{Labels, Language};
use crate::tr;

/// A longer line is cut short in words, and can be stepped through.
const LISTED: usize = 9;

/// A theme's name.
pub fn theme_name(theme: Theme, language: Language) -> String {
    tr!(language, &format!("motif-{theme}"))
}

/// What a puzzle asks, in a few words for its title.
pub(super) fn goal(goal: Goal, language: Language) -> String {
    tr!(language, &format!("goal-{}", goal.aim), moves = goal.within)
}

/// What it asks, in full.
pub(super) fn task(puzzle: &Puzzle, start: &PlayedGame, labels: Labels) -> String {
    let played =
        puzzle.tempting().map(|wrong| spoken(start, std::slice::from_ref(&wrong.action), labels));
    let key = format!("task-{}", puzzle.goal.aim);
    tr!(labels, &key, moves = puzzle.goal.within, played = played.unwrap_or_default())
}

/// Why a move failed.
pub(super) fn refutation(wrong: &Try, aim: Aim, start: &PlayedGame, labels: Labels) -> Note {
    let key = match aim {
        Aim::Hit => "wrong-hit",
        Aim::Better => "wrong-better",
        _ if wrong.then.is_empty() => "wrong-over",
        Aim::Hold => "wrong-hold",
        Aim::Keep => "wrong-keep",
        _ => "wrong-attack",
    };
    let action = spoken(start, std::slice::from_ref(&wrong.action), labels);
    let reply = spoken(start, &wrong.then[..wrong.then.len().min(1)], labels);
    Voice::Plain.says(tr!(labels, key, action = action, reply = reply))
}

/// The main line.
pub(super) fn solution(puzzle: &Puzzle, start: &PlayedGame, labels: Labels) -> Note {
    let line = spoken(start, &puzzle.solution(), labels);
    Voice::Marked(Mark::Better).says(tr!(labels, "puzzle-solution", line = line))
}

/// Its theme and how hard it is, as far as they are known.
pub(super) fn about(puzzle: &Puzzle, language: Language) -> Option<String> {
    let theme = (puzzle.theme != Theme::Other).then(|| theme_name(puzzle.theme, language) + ".");
    let rated = puzzle.rating.map(|rating| tr!(language, "puzzle-rated", rating = rating));
    let level = puzzle.level.map(|level| tr!(language, "puzzle-level", level = level));
    let parts: Vec<_> = [theme, rated, level].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" "))
}

fn spoken(start: &PlayedGame, line: &[String], labels: Labels) -> String {
    let seen = start.seen_by(start.to_move().unwrap_or(Seat::First));
    let moves = line.iter().take(LISTED).map(|action| seen.spoken(action, labels));
    moves.chain((line.len() > LISTED).then(|| "...".into())).collect::<Vec<_>>().join(", ")
}
