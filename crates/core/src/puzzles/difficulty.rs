//! How hard a puzzle is: by the lowest level of the ladder that solves it, and by its length.

use super::maker::{Maker, Recipe};
use super::puzzle::{Goal, Puzzle};
use crate::ladder::Level;
use crate::runtime::{AnyGame, GameKind};
use crate::{Budget, Chance, Exhausted};

/// A level must solve a puzzle this many times running, so that luck seldom does it.
const RUNS: u64 = 3;
/// The most nodes that a level gets for a move.
const MOVE_NODES: u64 = 20_000;
/// The rating of a one-move puzzle, before its level is added.
const BASE: u32 = 300;
/// What each level adds: about the Elo between two of them.
const PER_LEVEL: u32 = 90;
/// What each further move adds.
const PER_MOVE: u32 = 80;
/// How many puzzles are looked at for one near a rating, and how near is near enough.
const CANDIDATES: usize = 6;
const NEAR: f64 = 150.0;
/// The nodes after which the search for one is given up, and no more are looked at once there is one.
const EFFORT: u64 = 2_000_000;

impl Puzzle {
    /// The same with its level and its rating, if its game has a ladder.
    #[must_use]
    pub fn judged(self, kind: GameKind, budget: &mut Budget<'_>) -> Self {
        let Some(start) = kind.ladder().and(self.start(kind)) else { return self };
        let mut levels = Level::all().take_while(|&level| level < Level::TOP);
        let mut solves = |level, run| self.is_solved_by(level, run, start.clone(), budget);
        let level = levels.find(|&level| (0..RUNS).all(|run| solves(level, run) == Some(true)));
        let rating = rating(level.unwrap_or(Level::TOP).number().into(), self.goal);
        Self { level: level.map(Level::number), rating: Some(rating), ..self }
    }

    fn is_solved_by(
        &self,
        level: Level,
        run: u64,
        mut game: AnyGame,
        budget: &mut Budget<'_>,
    ) -> Option<bool> {
        let seed = Chance::derive(level.number().into(), run);
        let (mut agent, mut tries) = (game.kind().agent(&level.to_string(), seed)?, &self.tries);
        while !tries.is_empty() {
            let view = game.view(game.status().to_move()?);
            let action = budget.at_most(MOVE_NODES, |budget| agent.choose(&view, budget)).ok()?;
            let Some(right) = tries.iter().find(|it| it.is_right && it.action == action) else {
                return Some(false);
            };
            right.line().iter().try_for_each(|action| game.play(action)).ok()?;
            tries = &right.next;
        }
        Some(true)
    }
}

fn rating(level: u32, goal: Goal) -> u32 {
    BASE + PER_LEVEL * level + PER_MOVE * (goal.within - 1)
}

impl Maker {
    /// A judged puzzle of one of `recipes`, of which there are some: the nearest to `rating` of a
    /// few. One that no level solves is passed over, for its answer may not be the strongest move.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn find_near(
        self,
        kind: GameKind,
        recipes: &[Recipe],
        rating: f64,
        seed: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Puzzle, Exhausted> {
        let (mut chance, mut found) = (Chance::new(seed), Vec::new());
        let error = |puzzle: &Puzzle| f64::from(puzzle.rating.unwrap_or(0)) - rating;
        // A longer puzzle is usually harder, so the length follows each miss.
        let mut length = (rating - f64::from(BASE)) / 300.0 + 0.5;
        let enough = budget.spent() + EFFORT;
        while found.last().is_none_or(|last| {
            error(last).abs() > NEAR && found.len() < CANDIDATES && budget.spent() < enough
        }) {
            let mut recipes = recipes.to_vec();
            chance.shuffle(&mut recipes);
            let wanted = length + chance.below(100) as f64 / 100.0 - 0.5;
            let gap =
                |recipe: &&Recipe| (100.0 * (f64::from(recipe.goal.within) - wanted).abs()) as u32;
            let recipe = *recipes.iter().min_by_key(gap).ok_or(Exhausted)?;
            let puzzle = budget.at_most(EFFORT, |budget| self.find(recipe, chance.bits(), budget));
            let puzzle = puzzle.ok().map(|it| it.judged(kind, budget));
            let puzzle = puzzle.filter(|it| it.level.is_some());
            budget.check()?;
            let is_too_hard = puzzle.as_ref().is_none_or(|it| error(it) > 0.0);
            length = f64::from(recipe.goal.within) + if is_too_hard { -0.5 } else { 0.5 };
            found.extend(puzzle);
        }
        found.into_iter().min_by_key(|puzzle| error(puzzle).abs() as u32).ok_or(Exhausted)
    }
}
