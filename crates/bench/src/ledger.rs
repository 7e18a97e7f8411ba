//! Counts a run's games in the order of its schedule, whichever thread finishes first. The
//! sequential test needs that: it would otherwise see short games early, and stop by luck.

use std::collections::BTreeMap;

use boardgames_core::Seat;

use crate::contest::Figures;
use crate::played::{Clock, Ending};
use crate::report::Report;
use crate::sprt::Sprt;

/// What is counted of one game.
pub(crate) struct Summary {
    pub number: u64,
    /// The seat of the player that is listed first in the match.
    pub lead: Seat,
    pub ending: Ending,
    pub clocks: [Clock; 2],
    /// `None` if the game is past those that the run compares.
    pub fingerprint: Option<u64>,
    /// `None` unless it is a solo game.
    pub figures: Option<Figures>,
}

/// One round of one match, with whatever is `held` back until it has been counted.
pub(crate) struct Job<T> {
    pub round: u64,
    pub which_match: usize,
    pub games: Vec<Summary>,
    pub held: Vec<T>,
}

pub(crate) struct Ledger<T> {
    report: Report,
    matches: Vec<Vec<usize>>,
    next: u64,
    waiting: BTreeMap<u64, Job<T>>,
    /// Each solo player's latest round, with its score or moves there.
    latest: Vec<Option<(u64, u64)>>,
    sprt: Option<Sprt>,
}

impl<T> Ledger<T> {
    pub fn new(report: Report) -> Self {
        let (matches, latest) = (report.plan.matches(), vec![None; report.players.len()]);
        Self { report, matches, next: 0, waiting: BTreeMap::new(), latest, sprt: None }
    }

    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.accepted.is_some())
    }

    /// Takes job `number`. Returns what the jobs that could now be counted held, each with the
    /// sequential test as it stood after that job.
    pub fn enter(&mut self, number: u64, job: Job<T>) -> Vec<(T, Option<Sprt>)> {
        self.waiting.insert(number, job);
        let mut released = Vec::new();
        while !self.is_decided()
            && let Some(job) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            let held = self.count(job);
            self.sprt = self.report.sprt();
            released.extend(held.into_iter().map(|item| (item, self.sprt)));
        }
        released
    }

    /// A stopped run leaves gaps. The games after them count too, but not in a sequential test.
    pub fn close(mut self) -> Report {
        if self.report.plan.sprt.is_none() {
            std::mem::take(&mut self.waiting).into_values().for_each(|job| drop(self.count(job)));
        }
        self.report.count_distinct();
        self.report
    }

    fn count(&mut self, Job { round, which_match, games, held }: Job<T>) -> Vec<T> {
        let (report, players) = (&mut self.report, &self.matches[which_match]);
        if let Some(pairing) = report.pairings.get_mut(which_match) {
            pairing.count(games.iter().map(|game| game.ending.verdict(game.lead)));
        }
        for game in games {
            for (&player, seat) in players.iter().zip([game.lead, game.lead.other()]) {
                report.players[player].count(&game, seat);
            }
            if let Some(fingerprint) = game.fingerprint {
                let seated = fingerprint << 1 | game.lead.index() as u64;
                report.count_fingerprint(which_match, players, seated, 1);
            }
            let Some(figures) = game.figures else { continue };
            let (player, value) = (players[0], figures.0.unwrap_or(game.clocks[0].moves));
            report.players[player].count_figures(figures);
            self.latest[player] = Some((round, value));
            for difference in report.differences.iter_mut().filter(|it| it.players[1] == player) {
                let earlier = self.latest[difference.players[0]].filter(|&(at, _)| at == round);
                earlier.into_iter().for_each(|(_, theirs)| difference.count(theirs, value));
            }
        }
        held
    }
}
