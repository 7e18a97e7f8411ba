//! A match in progress: the referee, the players and what is kept of it.

mod moves;
mod result;
mod start;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use boardgames_core::{Outcome, Referee, Seat, Verdict};
pub use result::Ending;

use super::Setup;
use super::adviser::{Advice, Adviser};
use super::computers::Computers;
use super::keeper::Keeper;
use crate::files::Warning;
use crate::home::Home;
use crate::players::Player;
use crate::presented::{Labels, Presented};
use crate::records::Details;
use crate::scores::Merit;

/// The results of a match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games that p1 and p2 have won.
    pub wins: [u32; 2],
    /// The games drawn.
    pub draws: u32,
}

/// One or more games between the same players. Every move, a person's or a computer's, goes
/// through [`play`](Self::play). Dropping it saves the game.
pub struct Session<G: Presented> {
    setup: Setup,
    home: Home,
    labels: Labels,
    referee: Referee<G>,
    details: Details,
    keeper: Keeper<G>,
    computers: Computers<G>,
    adviser: Adviser<G>,
    /// The game's number in the match, from 1.
    number: u32,
    earlier: Tally,
    best: Option<Merit>,
    told: VecDeque<String>,
    moves_told: usize,
    forfeit_reason: Option<String>,
    /// Whether the computer plays a solo game now, whoever sat down to it.
    autoplay: bool,
    /// When time was last added to a game that waits for its player, unless it is paused.
    clock: Option<Instant>,
}

impl<G: Presented> Session<G> {
    /// The game and its moves.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.referee.game()
    }

    /// Who plays, and with what help.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// What the match was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How marks and columns are named.
    pub fn labels(&self) -> Labels {
        self.labels
    }

    /// How the game ended, by its rules or by forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.details.outcome(&self.referee)
    }

    /// The seat to move, unless the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.referee.status().to_move().filter(|_| self.details.forfeit.is_none())
    }

    /// Whether one player plays alone.
    pub fn is_solo(&self) -> bool {
        self.details.seats.len() == 1
    }

    /// Whether a person makes the moves of `seat` now.
    pub fn is_person(&self, seat: Seat) -> bool {
        if self.is_solo() {
            !self.autoplay
        } else {
            self.details.seats[seat.index()].player == Player::Human
        }
    }

    /// Whether the game waits for a person's move.
    pub fn awaits_person(&self) -> bool {
        self.to_move().is_some_and(|seat| self.is_person(seat))
    }

    /// Whether two people share the screen and must not see each other's side of it.
    pub fn needs_hand_over(&self) -> bool {
        G::SECRET && !self.is_solo() && Seat::BOTH.iter().all(|&seat| self.is_person(seat))
    }

    /// The seat through whose eyes the game is shown: a person's, and if it may be the mover's.
    pub fn viewer(&self) -> Seat {
        let last_mover = self.referee.history().last().map(|&(seat, _)| seat);
        let mut seats = self
            .to_move()
            .or(last_mover)
            .into_iter()
            .chain(G::seats(self.referee.config()).iter().copied());
        seats.find(|&seat| self.is_person(seat)).unwrap_or(Seat::First)
    }

    /// The name of whoever is in `seat`, fit to be shown.
    pub fn name(&self, seat: Seat) -> String {
        self.details.name(seat)
    }

    /// 0 if p1 is in `seat`, and 1 if p2 is.
    pub fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.details.p1_seat)
    }

    /// The match so far, with this game if it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        match self.outcome().map(|outcome| outcome.verdict(self.details.p1_seat)) {
            Some(Verdict::Win) => tally.wins[0] += 1,
            Some(Verdict::Loss) => tally.wins[1] += 1,
            Some(Verdict::Draw) => tally.draws += 1,
            None => {}
        }
        tally
    }

    /// The best that had been done in this solo game before it began.
    pub fn best(&self) -> Option<Merit> {
        self.best
    }

    /// In a puzzle, the moves that are left to win in.
    pub fn moves_left(&self) -> Option<usize> {
        // First, because every move asks, and outside a puzzle the history can be very long.
        let allowed = self.setup.puzzle?.moves? as usize;
        let made =
            self.referee.history().iter().filter(|(seat, _)| *seat == self.details.p1_seat).count();
        Some(allowed.saturating_sub(made))
    }

    /// The latest moves of a two-player game in words, oldest first.
    pub fn told(&self) -> &VecDeque<String> {
        &self.told
    }

    /// How many moves have been put into words so far.
    pub fn moves_told(&self) -> usize {
        self.moves_told
    }

    /// Why a computer player forfeited the game, if one did.
    pub fn forfeit_reason(&self) -> Option<&str> {
        self.forfeit_reason.as_deref()
    }

    /// Has the position analysed for the person to move, which marks the game as helped.
    pub fn ask_advice(&mut self) {
        if let Some(seat) = self.to_move().filter(|&seat| self.is_person(seat)) {
            if !std::mem::replace(&mut self.details.help.hints, true) {
                self.keeper.changed(&self.referee, &self.details, false);
            }
            self.adviser.ask(self.referee.config(), || self.referee.game().view(seat));
        }
    }

    /// Waits at most `wait` for news of the analysis, and says whether there was any.
    pub fn poll_advice(&mut self, wait: Duration) -> bool {
        self.adviser.poll(wait)
    }

    /// The analysis of this position, once there is one.
    pub fn advice(&self) -> Option<&Advice<G::Action>> {
        self.adviser.advice()
    }

    /// The positions that the analysis has searched, while it goes on.
    pub fn advice_progress(&self) -> Option<u64> {
        self.adviser.progress()
    }

    /// Stops or starts the count of time played. Stopping saves the game.
    pub fn set_paused(&mut self, paused: bool) {
        if paused {
            if self.to_move().is_some() && !self.referee.is_real_time() {
                self.read_clock();
            }
            self.save();
        }
        self.clock = (!paused).then(|| self.clock.unwrap_or_else(Instant::now));
    }

    /// Saves the game now, even if it is one that is saved each second.
    pub fn save(&mut self) {
        self.keeper.save(&self.referee, &self.details);
    }

    /// Stores all that there is to store, and gives what went wrong in that.
    pub fn close(mut self) -> Vec<Warning> {
        self.keeper.close(&self.referee, &self.details);
        self.take_warnings()
    }

    /// What has gone wrong in storing the game since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.keeper.warnings)
    }

    fn read_clock(&mut self) {
        if let Some(since) = &mut self.clock {
            self.details.played += std::mem::replace(since, Instant::now()).elapsed();
        }
    }
}

impl<G: Presented> Drop for Session<G> {
    fn drop(&mut self) {
        self.keeper.close(&self.referee, &self.details);
    }
}
