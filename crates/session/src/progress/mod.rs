//! What a player has done in puzzles, lessons and daily games: a log of events, and what it adds up
//! to. No sum is stored, so two running copies cannot overwrite each other's.

mod dailies;
pub mod daily_game;
mod event;
mod puzzles;

use std::collections::{BTreeMap, BTreeSet};

use boardgames_core::puzzles::{Puzzle, Theme};
pub use dailies::{Dailies, Done};
pub use event::{DailyResult, End, Event, Fact, heading, read};
pub use puzzles::Standing;

use self::puzzles::{Puzzles, Unsolved};
use crate::catalogue::Entry;
use crate::daily::Date;

/// The sums of a log.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The daily games and puzzles.
    pub dailies: Dailies,
    puzzles: BTreeMap<String, Puzzles>,
    lessons: BTreeSet<(String, Theme)>,
}

impl Progress {
    /// Adds the next event.
    pub fn add(&mut self, event: Event) {
        self.dailies.add(&event);
        let Event { date, game, fact } = event;
        match fact {
            Fact::Puzzle { solved, puzzle, .. } => {
                self.puzzles.entry(game).or_default().add_try(puzzle, solved, date)
            }
            Fact::Mistake { puzzle } => self.puzzles.entry(game).or_default().add_mistake(puzzle),
            Fact::Lesson { theme } => _ = self.lessons.insert((game, theme)),
            _ => {}
        }
    }

    /// The rating and the streak in a game's puzzles.
    pub fn standing(&self, game: Entry) -> Standing {
        self.puzzles.get(game.name()).map(|puzzles| puzzles.standing).unwrap_or_default()
    }

    /// Whether that position has been set before, or is waiting to be.
    pub fn has_seen(&self, game: Entry, puzzle: &Puzzle) -> bool {
        self.puzzles.get(game.name()).is_some_and(|puzzles| puzzles.has_seen(puzzle))
    }

    /// The puzzles of a game that are to be tried again `today`, oldest first.
    pub fn due(&self, game: Entry, today: Date) -> impl Iterator<Item = &Puzzle> {
        self.unsolved(game).filter(move |it| it.failed != Some(today)).map(|it| &it.puzzle)
    }

    /// How many of a game's puzzles were failed `today`, and so return tomorrow.
    pub fn due_later(&self, game: Entry, today: Date) -> usize {
        self.unsolved(game).filter(|it| it.failed == Some(today)).count()
    }

    fn unsolved(&self, game: Entry) -> impl Iterator<Item = &Unsolved> {
        self.puzzles.get(game.name()).into_iter().flat_map(Puzzles::unsolved)
    }

    /// Whether a lesson has been gone through.
    pub fn has_learnt(&self, game: Entry, theme: Theme) -> bool {
        self.lessons.contains(&(game.name().to_owned(), theme))
    }
}

impl FromIterator<Event> for Progress {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut progress = Self::default();
        events.into_iter().for_each(|event| progress.add(event));
        progress
    }
}
