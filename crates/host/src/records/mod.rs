//! A game of any kind as readable text: who played it, under which rules, and every move.
//!
//! ```text
//! boardgames record 1
//! game: snake
//! rule size: 12x8
//! seed: 7
//! p1: human
//! p1 name: Ann
//! time: 4.250
//! moves:
//! tick*3 up tick*2 left tick
//! ```

mod details;
mod moves;
mod read;
mod target;
mod write;

use std::io;
use std::path::{Path, PathBuf};

use boardgames_core::{GameId, Listed, Outcome, Referee, ReplayError};

pub use self::details::{Details, Help, Participant};
use self::moves::Moves;
pub(crate) use self::moves::journal_line;
pub(crate) use self::target::{Series, check_replaceable};
pub use self::target::{check_target, free_target};
use crate::files::{self, Cause, FileError};
use crate::home::write_atomic;
use crate::players::Player;
use crate::rules::{self, Rules};

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
/// The largest record that is read.
pub const MAX_MIB: u64 = 64;
/// The most moves in a record, with runs counted in full: 46 hours of Tetris.
pub const MAX_MOVES: usize = 10_000_000;

/// A game that is past what a record may hold.
#[derive(Debug, thiserror::Error)]
#[error("the game is past a record's limit of {MAX_MOVES} moves or {MAX_MIB} MiB")]
pub(crate) struct TooLong;

/// A game as it is stored. Its moves are unchecked until it is [replayed](Self::replay).
/// `Display` gives its text.
#[derive(Clone, Debug)]
pub struct Record {
    /// Which game it is.
    pub game: GameId,
    /// The options that differ from the default.
    pub rules: Rules,
    /// The seed of the game's chance.
    pub seed: u64,
    /// Who played, when and how.
    pub details: Details,
    /// How the game ended, by its rules or by forfeit, if the record says so.
    pub outcome: Option<Outcome>,
    moves: Moves,
    origin: Origin,
}

/// Where a record was read, for the errors that only replaying finds.
#[derive(Clone, Debug, Default)]
struct Origin {
    path: PathBuf,
    result_line: Option<usize>,
}

impl Record {
    /// The record of a game as it stands.
    pub fn new<G: Listed>(referee: &Referee<G>, details: &Details) -> Self {
        Self {
            game: game_id::<G>(),
            rules: rules::of::<G>(referee.config()),
            seed: referee.seed(),
            details: details.clone(),
            outcome: details.outcome(referee),
            moves: Moves::of(referee.history()),
            origin: Origin::default(),
        }
    }

    /// Reads a file that may have come from anyone. An outside engine keeps its name, but its
    /// seat goes to `best`, so that nothing done with the record can run a command from it.
    ///
    /// # Errors
    /// If the file cannot be read, is too large or too new, or has a faulty line.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut record = Self::parse(&files::read_text(path, MAX_MIB)?, path)?;
        for seat in &mut record.details.seats {
            if matches!(seat.player, Player::Exec(_)) {
                seat.player = Player::Builtin("best".to_owned());
            }
        }
        Ok(record)
    }

    /// Writes the record with [`write_atomic`].
    ///
    /// # Errors
    /// If the file is not a record or cannot be written, or the game is too long to be read back.
    pub fn write(&self, path: &Path) -> io::Result<()> {
        check_replaceable(path).map_err(io::Error::other)?;
        write_atomic(path, self.text("")?.as_bytes())
    }

    /// The text with `comments` after its first line, or [`TooLong`] if it would not be read back.
    pub(crate) fn text(&self, comments: &str) -> io::Result<String> {
        let mut text = self.to_string();
        text.insert_str(text.find('\n').map_or(0, |end| end + 1), comments);
        check_limits(self.moves.count, text.len())?;
        Ok(text)
    }

    /// Plays the record through. `G` is the type that `with_game!` gives for [`game`](Self::game).
    ///
    /// # Errors
    /// At the first move that is not legal, or if the moves do not lead to the stated result.
    pub fn replay<G: Listed>(&self) -> Result<Referee<G>, FileError> {
        let Origin { path, result_line } = &self.origin;
        if self.game.name() != G::NAME {
            return Err(Cause::from(ReplayError::OtherGame(self.game.to_string())).at(path, None));
        }
        let mut referee = rules::config::<G>(&self.rules)
            .and_then(|config| Referee::new(config, self.seed))
            .map_err(|cause| Cause::from(cause).at(path, None))?;
        self.moves.play(&mut referee, path)?;
        if self.outcome.is_some() && self.outcome != self.details.outcome(&referee) {
            return Err(Cause::WrongResult.at(path, *result_line));
        }
        Ok(referee)
    }
}

/// Fails with [`TooLong`] if a record of so many `moves` and `bytes` would not be read back.
pub(crate) fn check_limits(moves: usize, bytes: usize) -> io::Result<()> {
    let fits = moves <= MAX_MOVES && bytes as u64 <= MAX_MIB << 20;
    if fits { Ok(()) } else { Err(io::Error::other(TooLong)) }
}

/// The catalogue's entry for `G`.
pub(crate) fn game_id<G: Listed>() -> GameId {
    let listed = GameId::ALL.iter().find(|id| id.name() == G::NAME);
    *listed.expect("only the catalogue's games are stored")
}
