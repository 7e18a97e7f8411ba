//! The ways in which a sitting begins.

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use boardgames_session::explore::Explorer;
use boardgames_session::{Command, PlayedGame, Player, Session, Setup, Surroundings};

use super::Sitting;
use super::keeper::Keeper;
use crate::clock::{entropy, time_since};
use crate::profile::Profile;
use crate::records::Series;
use crate::saves::{Notes, Save, Slot};
use crate::worker::Waker;

/// What a frontend opens with. The launcher is always underneath. A path is the file of `--record`.
#[derive(Debug)]
pub enum Start {
    /// The launcher alone.
    Launcher,
    /// The list of today's games.
    Daily,
    /// The list of games that have puzzles.
    Puzzles,
    /// A game's set-up.
    SetUp(Setup, Option<PathBuf>),
    /// A game, with nothing asked.
    Play(Setup, Option<PathBuf>),
    /// A saved game.
    Resume(Box<Save>, Option<PathBuf>),
    /// The analysis board.
    Explore(Box<Explorer>),
    /// A recorded game, with a review of it if that is set.
    Replay(Box<PlayedGame>, bool),
}

impl Sitting {
    /// Starts a match, and writes its games to `record` too if that is given.
    ///
    /// # Errors
    /// With the reason why the rules allow no game, or a player cannot be seated.
    pub fn start(setup: Setup, record: Option<PathBuf>, profile: &Profile) -> Result<Self, String> {
        let session = Session::start(setup, surroundings(profile), time_since(Instant::now()))?;
        Self::open(session, None, record.map(Series::new), profile)
    }

    /// Takes up a saved game.
    ///
    /// # Errors
    /// With the reason why it cannot be taken up.
    pub fn resume(save: &Save, record: Option<PathBuf>, profile: &Profile) -> Result<Self, String> {
        let (played, slot) =
            save.resume(&profile.machine).map_err(|e| e.in_words(profile.language))?;
        let seed = slot.notes.has_fixed_seed.then_some(played.game.seed());
        let records =
            record.map(|first| Series::resumed(first, &played, &profile.machine.catalogue));
        let usual = Setup { seed, ..profile.setup(played.entry) };
        Self::open(
            Session::resume(played, usual, surroundings(profile)),
            Some(slot),
            records,
            profile,
        )
    }

    /// Plays on from a game as it stands. See [`Session::take_over`].
    ///
    /// # Errors
    /// If a player cannot be seated.
    pub fn take_over(played: PlayedGame, profile: &Profile) -> Result<Self, String> {
        let usual = profile.setup(played.entry);
        Self::open(Session::take_over(played, usual, surroundings(profile)), None, None, profile)
    }

    fn open(
        session: Session,
        resumed: Option<Slot>,
        records: Option<Series>,
        profile: &Profile,
    ) -> Result<Self, String> {
        let noted = |slot: &Slot| slot.notes.engine_folder.clone().filter(|folder| folder.is_dir());
        let mut sitting = Self {
            session,
            machine: profile.machine.clone(),
            waker: Waker::clone(&profile.waker),
            started: Instant::now(),
            // It stores nothing until every player is seated.
            keeper: Keeper::new(&profile.machine, None, None),
            computers: Default::default(),
            adviser: Default::default(),
            engine_folder: resumed
                .as_ref()
                .and_then(|slot| noted(slot).or_else(|| env::current_dir().ok())),
        };
        for &seat in sitting.session.game().seats() {
            sitting.seat(seat).map_err(|cause| cause.to_string())?;
        }
        let is_result_due = resumed.is_some() && sitting.session.is_over();
        sitting.keeper =
            Keeper::new(&profile.machine, resumed.or_else(|| sitting.new_slot()), records);
        if is_result_due {
            // It was saved because its result could not be stored.
            sitting.keeper.changed(sitting.session.played(), false);
        }
        sitting.look_up_best();
        sitting.send(Command::Pause(false));
        Ok(sitting)
    }

    /// Where the game that has just begun is saved. A puzzle is neither saved nor counted.
    pub(super) fn new_slot(&self) -> Option<Slot> {
        let (setup, seats) = (self.session.setup(), &self.session.played().details.seats);
        let has_engine = seats.iter().any(|seat| matches!(seat.player, Player::Exec(_)));
        let folder = || self.engine_folder.clone().or_else(|| env::current_dir().ok());
        let engine_folder = has_engine.then(folder).flatten();
        let notes =
            Notes { has_fixed_seed: setup.seed.is_some(), engine_folder, ..Notes::default() };
        setup.puzzle.is_none().then(|| Slot::new(&self.machine, notes))
    }
}

fn surroundings(profile: &Profile) -> Surroundings {
    Surroundings {
        entropy: entropy(),
        resources: Arc::new(profile.machine.tables.for_analysts()),
        hands_over: profile.is_live,
        steps_by_line: profile.is_line_mode,
    }
}
