//! What the log says of puzzles: a rating and a streak in each game, and those that are to return.

use boardgames_core::Verdict;
use boardgames_core::puzzles::{Aim, Puzzle};
use rustc_hash::FxHashMap;

use crate::daily::Date;
use crate::rating::Rating;

/// A newcomer's rating, at which the puzzles are a move or two long.
const FIRST_RATING: f64 = 700.0;
/// No run of failures takes it lower.
const LOWEST_RATING: f64 = 100.0;

/// How a player stands in one game's puzzles. Only the first try at a rated puzzle counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The puzzle rating, and how many puzzles it rests on.
    pub rating: Rating,
    /// How many of them were solved.
    pub solved: u32,
    /// How many of the latest were solved in a row.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
}

impl Default for Standing {
    fn default() -> Self {
        Self { rating: Rating::new(FIRST_RATING), solved: 0, streak: 0, best_streak: 0 }
    }
}

/// A puzzle that was failed, or a mistake that has not been put right.
#[derive(Clone, Debug)]
pub(super) struct Unsolved {
    pub puzzle: Puzzle,
    /// The day on which it was last failed. It is due on every other day.
    pub failed: Option<Date>,
}

/// One game's puzzles.
#[derive(Clone, Debug, Default)]
pub(super) struct Puzzles {
    pub standing: Standing,
    /// Every position that was set, in order. It is `None` once solved.
    unsolved: Vec<Option<Unsolved>>,
    /// The place of each in `unsolved`.
    places: FxHashMap<String, usize>,
}

impl Puzzles {
    pub fn has_seen(&self, puzzle: &Puzzle) -> bool {
        self.places.contains_key(&key(puzzle))
    }

    /// The entry of a position, which is made if it is new.
    fn entry(&mut self, puzzle: &Puzzle) -> &mut Option<Unsolved> {
        let place = *self.places.entry(key(puzzle)).or_insert(self.unsolved.len());
        self.unsolved.resize(self.unsolved.len().max(place + 1), None);
        &mut self.unsolved[place]
    }

    pub fn add_mistake(&mut self, puzzle: Puzzle) {
        if !self.has_seen(&puzzle) && puzzle.goal.aim == Aim::Better {
            *self.entry(&puzzle) = Some(Unsolved { puzzle: puzzle.clone(), failed: None });
        }
    }

    pub fn add_try(&mut self, puzzle: Puzzle, is_solved: bool, date: Date) {
        if let Some(difficulty) = puzzle.rating.filter(|_| !self.has_seen(&puzzle)) {
            let Standing { rating, solved, streak, best_streak } = self.standing;
            let verdict = if is_solved { Verdict::Win } else { Verdict::Loss };
            let streak = if is_solved { streak + 1 } else { 0 };
            let rating = rating.after(difficulty.into(), verdict);
            self.standing = Standing {
                rating: Rating { value: rating.value.max(LOWEST_RATING), ..rating },
                solved: solved + u32::from(is_solved),
                streak,
                best_streak: best_streak.max(streak),
            };
        }
        let entry = self.entry(&puzzle);
        match is_solved {
            // Its solution was shown today, so solving it today proves nothing.
            true => drop(entry.take_if(|it| it.failed != Some(date))),
            false => *entry = Some(Unsolved { puzzle, failed: Some(date) }),
        }
    }

    pub fn unsolved(&self) -> impl Iterator<Item = &Unsolved> {
        self.unsolved.iter().flatten()
    }
}

/// What tells one position from another.
fn key(puzzle: &Puzzle) -> String {
    format!("{:?} {}", puzzle.rules, puzzle.moves.join(" "))
}
