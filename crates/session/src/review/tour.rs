//! Stepping through a recorded game, forwards and back.

use boardgames_core::Seat;
use boardgames_core::coach::{self, Judgement};

use super::findings::Findings;
use super::{chart, words};
use crate::played::PlayedGame;
use crate::texts::Labels;
use crate::tr;

/// A game at one of its stops: before each decision, and at its end.
pub struct Tour {
    whole: PlayedGame,
    /// At the present stop, with the rest of the game still to be redone.
    here: PlayedGame,
    /// The number of moves before each stop.
    stops: Vec<usize>,
    stop: usize,
    /// How things are named.
    pub labels: Labels,
}

impl Tour {
    /// A tour of a game, at its first stop.
    pub fn new(whole: PlayedGame, labels: Labels) -> Self {
        let labels = Labels { o_starts: whole.details.o_starts, ..labels };
        let (stops, here) = (coach::stops(&whole.game), whole.clone());
        let mut tour = Self { whole, here, stops, stop: 0, labels };
        tour.go_to(0);
        tour
    }

    /// The game at the present stop.
    pub fn here(&self) -> &PlayedGame {
        &self.here
    }

    /// The game at its end.
    pub fn whole(&self) -> &PlayedGame {
        &self.whole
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
    pub fn stop_of(&self, judgement: &Judgement) -> usize {
        self.stops.partition_point(|&index| index < judgement.index)
    }

    /// Goes to a stop, or to the end if there is no such one.
    pub fn go_to(&mut self, stop: usize) {
        self.stop = stop.min(self.last_stop());
        let (index, game) = (self.stops[self.stop], &mut self.here.game);
        game.rewind(index);
        while game.history().len() < index && game.redo().is_some() {}
    }

    /// The move that is played from the present stop, and by whom.
    fn next(&self) -> Option<(Seat, &str)> {
        self.whole.game.history_from(self.stops[self.stop]).next()
    }

    /// The seat through whose eyes the present stop is shown.
    pub fn viewer(&self) -> Seat {
        self.next().or(self.whole.game.history().next_back()).map_or(Seat::First, |(seat, _)| seat)
    }

    /// What the coach makes of the next move, if it has come to it.
    pub fn judgement<'a>(&self, findings: &'a Findings) -> Option<&'a Judgement> {
        findings.judgements().iter().find(|judgement| judgement.index == self.stops[self.stop])
    }

    /// Which stop this is.
    pub fn heading(&self) -> String {
        match self.next() {
            Some(_) => {
                tr!(self.labels, "replay-move", number = self.stop + 1, all = self.last_stop())
            }
            None => tr!(self.labels, "replay-end"),
        }
    }

    /// The next move and any `judgement` of it, or how the game ended.
    pub fn commentary(&self, judgement: Option<&Judgement>) -> Vec<String> {
        let (here, labels) = (&self.here, self.labels);
        let Some((seat, action)) = self.next() else {
            return here.headline(labels).into_iter().chain(here.cause_of_end(labels)).collect();
        };
        let spoken = here.seen_by(seat).spoken(action, labels);
        let played =
            judgement.map_or(spoken.clone(), |j| words::with_worth(spoken, j.played, labels));
        let remarks = judgement.into_iter().flat_map(|j| words::remarks(j, here, labels));
        let first = tr!(labels, "played", name = here.details.name(seat), action = played);
        [first].into_iter().chain(remarks).collect()
    }

    /// The graph, and every mistake with its reason; and where a move has a chance, every move.
    pub fn report(&mut self, findings: &Findings) -> String {
        const CHART_COLUMNS: usize = 72;
        let (is_solo, stop, labels) = (self.whole.is_solo(), self.stop, self.labels);
        let [first, second] = Seat::BOTH.map(|seat| self.whole.details.name(seat));
        let key = match is_solo {
            true => tr!(labels, "review-chart-solo"),
            false => tr!(labels, "review-chart-sides", first = first, second = second),
        };
        let title = tr!(labels, "review-title", game = self.whole.title(labels.language));
        let (mut lines, judgements) = (vec![title, key], findings.judgements());
        let (graph, _) = chart(&findings.standings(), CHART_COLUMNS, 3, is_solo);
        lines.extend(graph.iter().map(|row| format!("|{}", row.trim_end())));
        lines.extend(
            findings.is_partial().then(|| tr!(labels, "review-partial", count = judgements.len())),
        );
        for judgement in judgements.iter().filter(|judgement| judgement.is_worth_listing()) {
            self.go_to(self.stop_of(judgement));
            lines.push(format!(
                "{}. {}",
                self.heading(),
                self.commentary(Some(judgement)).join("\n  ")
            ));
        }
        self.go_to(stop);
        lines.push(findings.status(labels.language));
        lines.join("\n")
    }
}
