//! Stepping through a recorded game, forwards and back.

use boardgames_core::{Referee, Seat};

use super::{Judgement, Review};
use crate::play::mode_name;
use crate::presented::{Labels, Presented};
use crate::records::{Details, game_id};
use crate::{rules, tr};

/// A game at one of its stops: before each decision, and at its end.
pub struct Tour<G: Presented> {
    /// At the present stop, with the rest of the game still to be redone.
    referee: Referee<G>,
    actions: Vec<(Seat, G::Action)>,
    /// The number of actions before each stop.
    stops: Vec<usize>,
    stop: usize,
    /// Who played it.
    pub details: Details,
    /// How marks and columns are named.
    pub labels: Labels,
}

impl<G: Presented> Tour<G> {
    /// A tour of the game in `referee`, at its first stop.
    pub fn new(mut referee: Referee<G>, details: Details, labels: Labels) -> Self {
        let (actions, mut stops, mut situation) = (referee.history().to_vec(), Vec::new(), None);
        referee.rewind(0);
        for (index, &(_, action)) in actions.iter().enumerate() {
            // What runs out by itself, such as a piece that locks, is seen just before it does.
            let is_decision = referee.game().is_decision(action);
            let before = situation.take().or_else(|| referee.game().situation());
            referee.redo();
            situation = referee.game().situation();
            stops.extend((is_decision || before != situation).then_some(index));
        }
        stops.push(actions.len());
        referee.rewind(stops[0]);
        Self { referee, actions, stops, stop: 0, details, labels }
    }

    /// The game at the present stop.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// The game's name and rules.
    pub fn title(&self) -> String {
        mode_name(game_id::<G>(), &rules::of::<G>(self.referee.config()))
    }

    /// The present stop, from 0.
    pub fn stop(&self) -> usize {
        self.stop
    }

    /// The stop at the end of the game, which is also the number of moves.
    pub fn last_stop(&self) -> usize {
        self.stops.len() - 1
    }

    /// The stop before the decision that `judgement` is about.
    pub fn stop_of(&self, judgement: &Judgement<G>) -> usize {
        self.stops.partition_point(|&index| index < judgement.decision.index)
    }

    /// Goes to a stop, or to the end if there is no such one.
    pub fn go_to(&mut self, stop: usize) {
        self.stop = stop.min(self.last_stop());
        let index = self.stops[self.stop];
        if index < self.referee.history().len() {
            self.referee.rewind(index);
        }
        while self.referee.history().len() < index && self.referee.redo().is_some() {}
    }

    /// The game at its end.
    pub fn whole(&self) -> Referee<G> {
        let mut whole = self.referee.clone();
        while whole.redo().is_some() {}
        whole
    }

    /// The move that is played from the present stop, and by whom.
    pub fn next(&self) -> Option<(Seat, G::Action)> {
        self.actions.get(self.stops[self.stop]).copied()
    }

    /// The seat through whose eyes the present stop is shown.
    pub fn viewer(&self) -> Seat {
        self.next().or(self.actions.last().copied()).map_or(Seat::First, |(seat, _)| seat)
    }

    /// What `review` makes of the next move, if it has come to it.
    pub fn judgement<'a>(&self, review: &'a Review<G>) -> Option<&'a Judgement<G>> {
        review
            .judgements()
            .iter()
            .find(|judgement| judgement.decision.index == self.stops[self.stop])
    }

    /// Which stop this is.
    pub fn heading(&self) -> String {
        match self.next() {
            Some(_) => tr!("replay-move", number = self.stop + 1, all = self.last_stop()),
            None => tr!("replay-end"),
        }
    }

    /// The next move and any `judgement` of it, or how the game ended.
    pub fn commentary(&self, judgement: Option<&Judgement<G>>) -> Vec<String> {
        let Some((seat, action)) = self.next() else {
            let headline = self
                .details
                .outcome(&self.referee)
                .map(|outcome| crate::play::headline::<G>(outcome, &self.details));
            let reason = self.referee.status().outcome().and_then(|_| self.referee.game().ending());
            return headline.into_iter().chain(reason).collect();
        };
        let played = judgement
            .map_or_else(|| G::spoken(action, self.labels), |j| j.played_in_words(self.labels));
        let mut lines = vec![tr!("played", name = self.details.name(seat), action = played)];
        lines.extend(judgement.into_iter().flat_map(|judgement| judgement.remarks(self.labels)));
        lines
    }
}
