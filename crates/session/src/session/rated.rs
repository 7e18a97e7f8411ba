//! What a game does to its player's rating.

use std::mem;

use super::Session;
use crate::rating::Ratings;
use crate::results::{self, Row};
use crate::texts::Labels;
use crate::tr;

impl Session {
    /// Takes the ratings as the scores now give them, and notes what this game has changed.
    pub(super) fn take_ratings(&mut self, ratings: Ratings) {
        let earlier = mem::replace(&mut self.setup.ratings, ratings);
        let line = results::line(&self.played);
        self.passing.rating_change = Row::parse(&line).and_then(Row::rated).and_then(|game| {
            let before = earlier.or_first(game.person, game.ladder);
            let after = self.setup.ratings.get(game.person)?;
            (after.games > before.games).then_some([before, after])
        });
    }

    /// The new rating, or else why a game against a rated opponent has changed none.
    pub(super) fn rating_line(&self, labels: Labels) -> Option<String> {
        let (ladder, line) = (self.played.entry.ladder()?, results::line(&self.played));
        let row = Row::parse(&line).filter(|_| self.setup.endgame.is_none())?;
        let Some([before, after]) = self.passing.rating_change.filter(|_| row.rated().is_some())
        else {
            let is_unfair = row.against_level().is_some() && row.rated().is_none();
            return is_unfair.then(|| tr!(labels, "rating-unchanged"));
        };
        Some(tr!(
            labels,
            "rating-change",
            rating = after.rounded(),
            change = format!("{:+}", after.rounded() - before.rounded()),
            level = ladder.nearest(after.value).number()
        ))
    }
}
