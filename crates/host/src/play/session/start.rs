//! The ways in which a match, and each game of it, begins.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use boardgames_core::{Chance, Referee, Seat, Verdict};

use super::{Session, Tally};
use crate::clock::fresh_seed;
use crate::play::adviser::Adviser;
use crate::play::computers::Computers;
use crate::play::keeper::{Keeper, record_path};
use crate::play::{First, Setup, warning};
use crate::players::Player;
use crate::presented::Presented;
use crate::profile::Profile;
use crate::records::{Details, Participant, game_id};
use crate::saves::{Save, Slot};
use crate::scores::Scores;
use crate::worker::Waker;
use crate::{rules, tr};

impl<G: Presented> Session<G> {
    /// Starts a match.
    ///
    /// # Errors
    /// With the reason why the rules allow no game, or a player cannot be seated.
    pub fn start(setup: Setup, profile: &Profile, waker: Waker) -> Result<Self, String> {
        let seed = setup.seed.unwrap_or_else(fresh_seed);
        let referee = first_position::<G>(&setup, seed)?;
        let p1_starts = match setup.first {
            _ if setup.puzzle.is_some() => referee.status().to_move() == Some(Seat::First),
            First::Random => Chance::new(Chance::derive(seed, 0)).below(2) == 0,
            first => first == First::P1,
        };
        let details = seating(&setup, if p1_starts { Seat::First } else { Seat::Second });
        Self::open(setup, referee, details, Slot::new(&profile.home), profile, waker)
    }

    /// Takes up a saved game, and writes it to `record` too if that is given.
    ///
    /// # Errors
    /// With the reason why it cannot be taken up.
    pub fn resume(
        save: &Save,
        record: Option<PathBuf>,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let resumed = save.resume::<G>(&profile.home).map_err(|cause| warning(&cause))?;
        let setup = Setup { record, ..stored_setup(&resumed.referee, &resumed.details, profile) };
        Self::open(setup, resumed.referee, resumed.details, resumed.slot, profile, waker)
    }

    /// Plays on from a game as it stands, as a new game between the players of `details`. If none
    /// of them is a person, one takes the seat that is to move.
    ///
    /// # Errors
    /// If a player cannot be seated.
    pub fn take_over(
        referee: Referee<G>,
        details: Details,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let mut details = Details { forfeit: None, daily: None, ..details };
        details.help.undo = true;
        if let Some(mover) = referee.status().to_move()
            && details.seats.iter().all(|seat| seat.player != Player::Human)
        {
            let name = Setup::new(game_id::<G>(), &profile.settings).name(0);
            details.seats[mover.index()] = Participant { name, player: Player::Human };
        }
        let setup = stored_setup(&referee, &details, profile);
        Self::open(setup, referee, details, Slot::new(&profile.home), profile, waker)
    }

    fn open(
        setup: Setup,
        referee: Referee<G>,
        details: Details,
        slot: Slot<G>,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let mut computers = Computers::new(waker.clone());
        for (side, player) in setup.players.iter().enumerate().take(details.seats.len()) {
            if *player != Player::Human {
                computers
                    .seat(side, player, referee.config(), referee.seed())
                    .map_err(|cause| cause.to_string())?;
            }
        }
        let mut session = Self {
            home: profile.home.clone(),
            labels: profile.labels(setup.o_starts),
            keeper: Keeper::new(
                &profile.home,
                setup.puzzle.is_none().then_some(slot),
                setup.record.clone(),
            ),
            adviser: Adviser::new(waker),
            autoplay: setup.players[0] != Player::Human,
            number: 1,
            earlier: Tally::default(),
            best: None,
            told: VecDeque::new(),
            moves_told: 0,
            forfeit_reason: None,
            clock: Some(Instant::now()),
            setup,
            referee,
            details,
            computers,
        };
        session.look_up_best();
        Ok(session)
    }

    /// Gives this game up, uncounted, and starts it again.
    pub fn restart(&mut self) {
        let keeps_seed = self.setup.seed.is_some()
            || self.setup.puzzle.is_some()
            || self.game().restarts_alike();
        let seed = if keeps_seed { self.referee.seed() } else { fresh_seed() };
        self.keeper.discard();
        self.begin(seed, self.details.p1_seat);
    }

    /// Counts this game and starts the next of the match, in which the other side moves first.
    /// After a puzzle comes a harder one, or the same again if it was not solved.
    pub fn play_again(&mut self) {
        if let Some(puzzle) = self.setup.puzzle {
            if self.ending().is_none_or(|ending| ending.verdict != Verdict::Win) {
                return self.restart();
            }
            self.setup.puzzle = Some(puzzle.next::<G>());
        }
        (self.earlier, self.number, self.setup.daily) = (self.tally(), self.number + 1, None);
        let seed = self
            .setup
            .seed
            .map_or_else(fresh_seed, |seed| Chance::derive(seed, self.number.into()));
        if G::PICKS_MARK {
            // A mark that was picked is kept for the whole match.
            self.labels.o_starts = !self.labels.o_starts;
            self.setup.o_starts = self.labels.o_starts;
        }
        self.begin(seed, self.details.p1_seat.other());
    }

    fn begin(&mut self, seed: u64, p1_seat: Seat) {
        let Ok(referee) = first_position::<G>(&self.setup, seed) else { return };
        let p1_seat =
            referee.status().to_move().filter(|_| self.setup.puzzle.is_some()).unwrap_or(p1_seat);
        let record = self.setup.record.as_deref().map(|path| record_path(path, self.number));
        self.keeper = Keeper::new(
            &self.home,
            self.setup.puzzle.is_none().then(|| Slot::new(&self.home)),
            record,
        );
        (self.referee, self.details) = (referee, seating(&self.setup, p1_seat));
        (self.forfeit_reason, self.clock) = (None, Some(Instant::now()));
        self.autoplay = self.setup.players[0] != Player::Human;
        self.told.clear();
        self.computers.interrupt();
        self.adviser.forget();
        self.look_up_best();
    }

    fn look_up_best(&mut self) {
        if self.is_solo() {
            let best = Scores::new(&self.home)
                .best(self.setup.game, &rules::of::<G>(self.referee.config()));
            self.best = best.map(|best| best.merit);
        }
    }
}

fn first_position<G: Presented>(setup: &Setup, seed: u64) -> Result<Referee<G>, String> {
    let config = match setup.puzzle {
        Some(puzzle) => {
            puzzle.config::<G>(seed).ok_or_else(|| tr!("puzzle-none", game = G::NAME))?
        }
        None => setup.config::<G>().map_err(|cause| cause.to_string())?,
    };
    Referee::new(config, seed).map_err(|cause| cause.to_string())
}

/// The details of a game that begins now with p1 in `p1_seat`, or in the only seat.
fn seating(setup: &Setup, p1_seat: Seat) -> Details {
    let participant =
        |side: usize| Participant { name: setup.name(side), player: setup.players[side].clone() };
    let mut seats: Vec<_> = (0..setup.sides()).map(participant).collect();
    let p1_seat = if seats.len() == 1 { Seat::First } else { p1_seat };
    seats.rotate_left(p1_seat.index());
    Details { p1_seat, daily: setup.daily, o_starts: setup.o_starts, ..Details::new(seats) }
}

fn stored_setup<G: Presented>(referee: &Referee<G>, details: &Details, profile: &Profile) -> Setup {
    Setup::of_stored(game_id::<G>(), rules::of::<G>(referee.config()), details, &profile.settings)
}
