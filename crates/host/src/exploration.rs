//! The analysis board on this machine: whatever position it shows, the analyst is at work on it.

use std::time::Duration;

use boardgames_session::PlayedGame;
use boardgames_session::explore::{Answer, Explorer, Place, PlayOn, Step};

use crate::adviser::{Adviser, Purpose};
use crate::clock;
use crate::machine::Machine;
use crate::profile::Profile;
use crate::worker::Waker;

/// An [`Explorer`] with its analyst.
pub struct Exploration {
    explorer: Explorer,
    adviser: Adviser,
    /// The [question](Explorer::question) that the adviser was last asked.
    asked: Option<(usize, Place)>,
    machine: Machine,
    waker: Waker,
}

impl Exploration {
    /// Starts on the position that `explorer` shows.
    pub fn start(explorer: Explorer, profile: &Profile) -> Self {
        let (machine, waker) = (profile.machine.clone(), profile.waker.clone());
        let mut started =
            Self { explorer, adviser: Adviser::default(), asked: None, machine, waker };
        started.ask();
        started
    }

    /// The board.
    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// See [`Explorer::step`].
    ///
    /// # Errors
    /// As there.
    pub fn step(&mut self, step: Step) -> Answer {
        let answer = self.explorer.step(step);
        self.ask();
        answer
    }

    /// Waits at most `wait` for better advice, and says whether any came.
    pub fn poll(&mut self, wait: Duration) -> bool {
        self.ask();
        self.adviser.answer(wait).map(|advice| self.explorer.advise(advice)).is_some()
    }

    /// Stops the analyst until the next step or poll.
    pub fn rest(&mut self) {
        (self.adviser.task, self.asked) = (None, None);
    }

    /// The game that begins now on `terms`. The analyst leaves the machine to its players.
    pub fn play_on(&mut self, terms: &PlayOn) -> PlayedGame {
        self.rest();
        let mut played = terms.game();
        played.details.date = clock::now();
        played
    }

    fn ask(&mut self) {
        let (question, played) = (self.explorer.question(), self.explorer.played());
        if std::mem::replace(&mut self.asked, question) != question {
            self.adviser.task = None;
            if let Some(seat) = question.and(played.to_move()) {
                self.adviser.ask(&played.game, seat, Purpose::Study, &self.machine, &self.waker);
            }
        }
    }
}
