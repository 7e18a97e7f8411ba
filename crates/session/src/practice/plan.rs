//! Which puzzle of a course comes next.

use std::collections::VecDeque;

use boardgames_core::Chance;
use boardgames_core::puzzles::{Maker, Recipe, Theme};

use super::course::{Course, Topic};
use super::request::{Request, Source};
use crate::catalogue::{Catalogue, Entry};
use crate::daily::Date;
use crate::progress::Progress;

/// The puzzles that follow a lesson's example.
pub(super) const LESSON_PUZZLES: u32 = 3;
/// Puzzles are set this far below the rating, so that about two in three are solved.
const EASING: f64 = 120.0;
/// The seed of every lesson's example.
const EXAMPLE_SEED: u64 = 1;

/// The rest of a course.
pub struct Plan {
    course: Course,
    due: VecDeque<Request>,
    /// How many new puzzles have been asked for.
    asked: u32,
    chance: Chance,
}

impl Plan {
    /// A whole course. `entropy` fixes the puzzles that nothing else does.
    pub fn new(
        course: Course,
        catalogue: &Catalogue,
        progress: &Progress,
        today: Date,
        entropy: u64,
    ) -> Self {
        let returns =
            |&game: &Entry| [Course::Due, Course::Of(game, Topic::Rated)].contains(&course);
        let due = catalogue.games().filter(returns).flat_map(|game| {
            let due = progress.due(game, today).cloned();
            due.map(move |puzzle| Request { game, source: Source::Stored(puzzle) })
        });
        Self { course, due: due.collect(), asked: 0, chance: Chance::new(entropy) }
    }

    /// The next puzzle, unless the course is at its end.
    pub fn next(&mut self, progress: &Progress) -> Option<Request> {
        let (None, Course::Of(game, topic)) = (self.due.front(), self.course) else {
            return self.due.pop_front();
        };
        let (index, seed) = (self.asked, self.chance.bits());
        self.asked += 1;
        let recipes = |fits: &dyn Fn(&Recipe) -> bool| -> Vec<_> {
            Maker::of(*game).iter().flat_map(|maker| maker.recipes).copied().filter(fits).collect()
        };
        let of = |theme: Theme| recipes(&|recipe| recipe.theme == theme);
        let rating = progress.standing(game).rating.value - EASING;
        let near = |recipes| Source::Near { recipes, rating, seed };
        let source = match topic {
            Topic::Rated => near(recipes(&|_| true)),
            Topic::Theme(theme) => near(of(theme)),
            Topic::Defence => near(recipes(&|recipe| recipe.goal.aim.is_defence())),
            Topic::Wins { first, seed: fixed } => {
                let of_run = |seed| match index {
                    0 => seed,
                    _ => Chance::derive(seed, u64::from(index) + 1),
                };
                let moves = (first + index.div_ceil(2)).min(game.puzzles()?.longest);
                Source::Win { moves, seed: fixed.map_or(seed, of_run) }
            }
            Topic::Lesson(_) if index > LESSON_PUZZLES => return None,
            Topic::Lesson(theme) => {
                // Two like the example, and then one of the next recipe, such as the defence.
                let recipes = of(theme);
                let last = recipes.get(1).filter(|_| index == LESSON_PUZZLES);
                let seed = if index == 0 { EXAMPLE_SEED } else { seed };
                Source::Plain { recipe: *last.or(recipes.first())?, seed }
            }
            Topic::Daily(date) => (index == 0).then_some(Source::Daily(date))?,
        };
        Some(Request { game, source })
    }
}
