//! The ways in which a sitting begins.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use boardgames_core::games::twenty48;
use boardgames_session::explore::Explorer;
use boardgames_session::practice::Course;
use boardgames_session::{Entry, PlayedGame, Session, Setup, Surroundings, tr};

use super::Sitting;
use crate::clock::time_since;
use crate::club::Member;
use crate::profile::Profile;
use crate::records::Series;
use crate::referee::{self, Filing, Referee, Ticket};
use crate::saves::{Save, Slot};
use crate::scores::Scores;

/// A game can be played on from the review of another, and so on. Each holds memory, and in line
/// mode some of the stack, whose overflow would end a whole server.
const MOST_OPEN: usize = 20;

/// What a frontend opens with. The launcher is underneath, unless it joins a match.
/// A path is the file of `--record`.
#[derive(Debug)]
pub enum Start {
    /// The launcher alone.
    Launcher,
    /// The list of today's games.
    Daily,
    /// The list of games that have puzzles.
    Puzzles,
    /// The list of lessons, of one game or of all.
    Lessons(Option<Entry>),
    /// A course of puzzles, or a lesson.
    Practise(Course),
    /// A game's set-up.
    SetUp(Setup, Option<PathBuf>),
    /// A game, with nothing asked.
    Play(Setup, Option<PathBuf>),
    /// A saved game.
    Resume(Box<Save>, Option<PathBuf>),
    /// A seat at another's match, and nothing else.
    Join(Ticket),
    /// The adviser for a game of 2048, from this board.
    Advise(twenty48::Board),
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
        // A set-up may have waited while other games were rated.
        let ratings = Scores::new(&profile.machine.home).ratings(setup.game);
        let setup = Setup { ratings, ..setup };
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
        let session = Session::resume(played, usual, surroundings(profile));
        let session = if slot.notes.is_adaptive { session.adapting() } else { session };
        Self::open(session, Some(slot), records, profile)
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
        if Arc::strong_count(&profile.open_games) > MOST_OPEN {
            return Err(tr!(profile.language, "too-many-open", most = MOST_OPEN));
        }
        let day_table = profile.club.as_ref().map(Member::day_table);
        let noted = resumed.as_ref().and_then(|slot| slot.notes.listen);
        let listen = profile.listen.or(noted).filter(|_| session.is_shared());
        let (filing, waker) =
            (Filing { records, day_table, listen, ..Filing::default() }, profile.waker.clone());
        Self::of(Referee::open(session, resumed, filing, &profile.machine, waker)?, listen, profile)
    }
}

fn surroundings(profile: &Profile) -> Surroundings {
    let (hands_over, steps_by_line) = (profile.is_live, profile.is_line_mode);
    Surroundings { hands_over, steps_by_line, ..referee::surroundings(&profile.machine) }
}
