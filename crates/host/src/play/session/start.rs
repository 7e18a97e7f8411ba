//! The ways in which a match, and each game of it, begins.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use boardgames_core::{Chance, Referee, Seat, Verdict};

use super::{Session, Tally};
use crate::clock::fresh_seed;
use crate::files::Warning;
use crate::home::Home;
use crate::play::adviser::Adviser;
use crate::play::computers::Computers;
use crate::play::keeper::Keeper;
use crate::play::{First, Setup, warning};
use crate::players::Player;
use crate::presented::Presented;
use crate::profile::Profile;
use crate::records::{Details, Participant, Series, game_id};
use crate::saves::{Resumed, Save, Slot};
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
        let records = setup.record.clone().map(Series::new);
        let keeper = Keeper::new(&profile.home, new_slot(&setup, &profile.home), records);
        Self::open(setup, referee, details, keeper, profile, waker)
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
        let Resumed { referee, details, slot } =
            save.resume::<G>(&profile.home).map_err(|cause| warning(&cause))?;
        let setup = Setup { record, ..stored_setup(&referee, &details, profile) };
        let setup = setup.resumed(referee.seed(), details.daily, &slot.notes);
        let records = setup.record.clone().map(|first| Series::resumed(first, &referee, &details));
        let keeper = Keeper::new(&profile.home, Some(slot), records);
        let mut session = Self::open(setup, referee, details, keeper, profile, waker)?;
        if session.outcome().is_some() {
            // It was saved because its result could not be stored.
            session.keeper.changed(&session.referee, &session.details, false);
        }
        Ok(session)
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
        let keeper = Keeper::new(&profile.home, new_slot(&setup, &profile.home), None);
        Self::open(setup, referee, details, keeper, profile, waker)
    }

    fn open(
        setup: Setup,
        referee: Referee<G>,
        details: Details,
        keeper: Keeper<G>,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let mut computers = Computers::new(waker.clone(), setup.engine_folder.clone());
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
            keeper,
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
        if let Some(referee) = self.position_again() {
            self.keeper.discard();
            self.begin(referee, self.details.p1_seat, false);
        }
    }

    /// Leaves this game among the saves, and starts it again.
    pub fn save_and_restart(&mut self) {
        if let Some(referee) = self.position_again() {
            self.save();
            self.begin(referee, self.details.p1_seat, false);
        }
    }

    /// Counts this game and starts the next of the match, in which the other side moves first.
    /// After a puzzle comes a harder one, or the same again if it was not solved.
    pub fn play_again(&mut self) {
        let mut setup = Setup { daily: None, ..self.setup.clone() };
        if let Some(puzzle) = setup.puzzle {
            if self.ending().is_none_or(|ending| ending.verdict != Verdict::Win) {
                return self.restart();
            }
            setup.puzzle = Some(puzzle.next::<G>());
        }
        let number = self.number + 1;
        let seed = setup.seed.map_or_else(fresh_seed, |seed| Chance::derive(seed, number.into()));
        let Some(referee) = self.or_warn(first_position(&setup, seed)) else { return };
        self.keeper.close(&self.referee, &self.details);
        (self.earlier, self.number, self.setup) = (self.tally(), number, setup);
        if G::PICKS_MARK {
            // A mark that was picked is kept for the whole match.
            self.labels.o_starts = !self.labels.o_starts;
            self.setup.o_starts = self.labels.o_starts;
        }
        self.begin(referee, self.details.p1_seat.other(), true);
    }

    /// The first position for a restart, if there is one.
    fn position_again(&mut self) -> Option<Referee<G>> {
        let keeps_seed = self.setup.seed.is_some()
            || self.setup.puzzle.is_some()
            || self.game().restarts_alike();
        let seed = if keeps_seed { self.referee.seed() } else { fresh_seed() };
        self.or_warn(first_position(&self.setup, seed))
    }

    fn or_warn(&mut self, position: Result<Referee<G>, String>) -> Option<Referee<G>> {
        position.map_err(|cause| self.keeper.warnings.push(Warning::NotStarted(cause))).ok()
    }

    fn begin(&mut self, referee: Referee<G>, p1_seat: Seat, is_next: bool) {
        let p1_seat =
            referee.status().to_move().filter(|_| self.setup.puzzle.is_some()).unwrap_or(p1_seat);
        self.keeper.begin(new_slot(&self.setup, &self.home), is_next);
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

fn new_slot<G: Presented>(setup: &Setup, home: &Home) -> Option<Slot<G>> {
    setup.puzzle.is_none().then(|| Slot::new(home, setup.notes()))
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
