//! The ladder in the set-up: the level that `adaptive` stands for, and where each player lies.

use boardgames_core::ladder::Level;

use super::Setup;
use crate::details::Participant;
use crate::player::Player;
use crate::printable::fit;
use crate::{results, tr, words};

/// The players that have names as well as places on the ladder.
const NAMED: [&str; 4] = ["easy", "medium", "hard", "best"];

impl Setup {
    /// Who takes a side's seat. `adaptive` becomes the level that suits the other side.
    pub(crate) fn participant(&self, side: usize) -> Participant {
        Participant { name: self.name(side), player: self.seated(side) }
    }

    pub(super) fn seated(&self, side: usize) -> Player {
        match self.game.ladder().filter(|_| self.players[side].is_adaptive()) {
            Some(ladder) => {
                let person = results::person(&self.person_name(1 - side));
                self.ratings.level_for(&person, ladder).into()
            }
            None => self.players[side].clone(),
        }
    }

    /// Checks that `adaptive` has somebody to adapt to.
    pub(crate) fn check_adaptive(&self) -> Result<(), String> {
        let is_computer = |player: &_| matches!(player, Player::Builtin(_) | Player::Exec(_));
        match self.players.iter().any(Player::is_adaptive) && self.players.iter().all(is_computer) {
            true => Err(tr!(self.language, "adaptive-needs-person")),
            false => Ok(()),
        }
    }

    /// The level of a side's player, or the level nearest to it.
    pub fn level(&self, side: usize) -> Option<Level> {
        let ladder = self.game.ladder()?;
        Some(ladder.nearest(ladder.rating_of(&self.seated(side).to_string())?))
    }

    /// `easy`, `medium`, `hard` and `best` as they are shown, each with the level nearest to it.
    pub fn named_levels(&self) -> Vec<(String, Level)> {
        let place = |name| {
            let ladder = self.game.ladder()?;
            Some((words::player(name, self.language), ladder.nearest(ladder.rating_of(name)?)))
        };
        NAMED.into_iter().filter_map(place).collect()
    }

    /// The ladder in a sentence, if the game has one.
    pub fn about_ladder(&self) -> Option<String> {
        let place = |(name, level): (String, Level)| format!("{name} = {}", level.number());
        let places: Vec<_> = self.named_levels().into_iter().map(place).collect();
        self.game.ladder().map(|_| tr!(self.language, "ladder-about", places = places.join(", ")))
    }

    /// The rating of a side's player in words, if it has one.
    pub fn about_rating(&self, side: usize) -> Option<String> {
        let (ladder, language) = (self.game.ladder()?, self.language);
        if self.players[side] == Player::Human {
            let rating = self.ratings.get(&results::person(&self.name(side)))?;
            let level = ladder.nearest(rating.value).number();
            return Some(tr!(language, "rating-near", rating = rating.rounded(), level = level));
        }
        let (player, level) = (self.seated(side).to_string(), self.level(side)?.number());
        let rating = ladder.rating_of(&player)?.round() as i32;
        Some(if self.players[side].is_adaptive() {
            self.check_adaptive().err().unwrap_or_else(|| {
                let name = fit(&self.name(1 - side), 20);
                tr!(language, "adaptive-picks", name = name, level = level)
            })
        } else if Level::named(&player).is_some() || player == "best" {
            tr!(language, "rating-of-level", rating = rating, level = level)
        } else {
            tr!(language, "rating-near", rating = rating, level = level)
        })
    }
}
