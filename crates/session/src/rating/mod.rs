//! People's ratings, which follow from their games against the levels, and the level that suits
//! each of them.

mod glicko;

use std::collections::BTreeMap;

use boardgames_core::Verdict;
use boardgames_core::ladder::{Ladder, Level};
pub use glicko::Rating;
use serde::{Deserialize, Serialize};

/// The level that a newcomer meets first: below the middle, so that a beginner soon wins.
const FIRST_LEVEL: u8 = 7;

/// The ratings of all who have played one game, by the names under which the scores know them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ratings(BTreeMap<String, Rated>);

/// No rating is ever NaN.
impl Eq for Ratings {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rated {
    rating: Rating,
    /// The day of the latest daily game that counted, or nothing.
    daily: String,
}

/// A person's game, without help, against a computer player whose rating was measured.
#[derive(Clone, Copy, Debug)]
pub struct RatedGame<'a> {
    /// The ladder of its game.
    pub ladder: &'static Ladder,
    /// The person's name.
    pub person: &'a str,
    /// The computer player's rating.
    pub rival: f64,
    /// How it ended for the person.
    pub verdict: Verdict,
    /// The day whose daily game it was, or nothing.
    pub daily: &'a str,
}

impl Ratings {
    /// The rating of `person`, once a game of theirs has counted.
    pub fn get(&self, person: &str) -> Option<Rating> {
        self.0.get(person).map(|rated| rated.rating)
    }

    /// The same, or else a newcomer's.
    pub fn or_first(&self, person: &str, ladder: &Ladder) -> Rating {
        let first = || Level::new(FIRST_LEVEL).map(|level| Rating::new(ladder.rating(level)));
        self.get(person).or_else(first).expect("the first level is on the ladder")
    }

    /// The level that gives `person` the most even game.
    pub fn level_for(&self, person: &str, ladder: &Ladder) -> Level {
        ladder.nearest(self.or_first(person, ladder).value)
    }

    /// Counts a game and gives the new rating, unless it is a second try at a daily game.
    pub fn count(&mut self, game: RatedGame<'_>) -> Option<Rating> {
        let before = self.or_first(game.person, game.ladder);
        let new = || Rated { rating: before, daily: String::new() };
        let rated = self.0.entry(game.person.to_owned()).or_insert_with(new);
        if !game.daily.is_empty() {
            if game.daily == rated.daily {
                return None;
            }
            game.daily.clone_into(&mut rated.daily);
        }
        rated.rating = before.after(game.rival, game.verdict);
        Some(rated.rating)
    }
}
