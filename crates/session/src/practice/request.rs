//! The making of one puzzle. It takes search, so the host has it done ahead on a worker.

use boardgames_core::puzzles::{Aim, Goal, Maker, Puzzle, Recipe, Theme};
use boardgames_core::{Budget, Chance};

use crate::catalogue::Entry;
use crate::daily::{self, Daily, Date};

/// The nodes for proving a stored puzzle again: far more than any that was made here needs.
const PROOF_NODES: u64 = 100_000_000;

/// A puzzle that is to be made.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) game: Entry,
    pub(super) source: Source,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    /// Of one of these recipes, as near to a rating as a few tries get.
    Near {
        recipes: Vec<Recipe>,
        rating: f64,
        seed: u64,
    },
    /// Of this recipe, and not rated.
    Plain {
        recipe: Recipe,
        seed: u64,
    },
    /// A win in so many moves, which its seed fixes.
    Win {
        moves: u32,
        seed: u64,
    },
    Daily(Date),
    Stored(Puzzle),
}

/// A puzzle that is ready.
#[derive(Clone, Debug)]
pub struct Set {
    /// Its game.
    pub game: Entry,
    /// Its position and its answers.
    pub puzzle: Puzzle,
}

impl Request {
    /// Makes it, unless the budget is cancelled or a stored one is no puzzle.
    pub fn make(self, budget: &mut Budget<'_>) -> Option<Set> {
        let (game, maker) = (self.game, Maker::of(*self.game)?);
        let puzzle = match self.source {
            Source::Near { recipes, rating, seed } => {
                maker.find_near(*game, &recipes, rating, seed, budget).ok()?
            }
            Source::Plain { recipe, seed } => maker.find(recipe, seed, budget).ok()?,
            Source::Win { moves, seed } => {
                let rules = (game.puzzles()?.win_in)(moves, seed)?;
                let puzzle = Puzzle::new(rules, Goal { aim: Aim::Win, within: moves });
                maker.prove(puzzle, budget)?.judged(*game, budget)
            }
            Source::Daily(date) => {
                let goal = Daily { game, date, is_puzzle: true }.goal()?;
                let seed = Chance::derive(daily::seed(date, game.name()), 0);
                let puzzle = maker.find(Recipe { theme: Theme::Other, goal }, seed, budget).ok()?;
                puzzle.judged(*game, budget)
            }
            Source::Stored(puzzle) => {
                budget.at_most(PROOF_NODES, |budget| maker.prove(puzzle, budget))?
            }
        };
        puzzle.start(*game).map(|_| Set { game, puzzle })
    }
}
