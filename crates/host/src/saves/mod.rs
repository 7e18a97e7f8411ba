//! Unfinished games, kept move by move so that nothing is lost.
//!
//! A save is a [`Record`] in `saves/GAME-N.txt`. Whoever plays it holds the lock of that name.

mod folder;
mod lock;
mod notes;
mod slot;

use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use boardgames_session::printable::fit;
use boardgames_session::record::Record;
use boardgames_session::{Entry, Language, PlayedGame, tr, words};

pub use self::folder::KEPT_PER_GAME;
use self::folder::{newest_first, read};
use self::lock::Lock;
pub use self::notes::Notes;
pub use self::slot::Slot;
use crate::clock;
use crate::files::FileError;
use crate::history::HistoryId;
use crate::home::without_waiting;
use crate::machine::Machine;
use crate::warning::Warning;

/// An unfinished game that nobody is playing.
#[derive(Clone, Debug)]
pub struct Save {
    /// Its file.
    pub path: PathBuf,
    /// When it was last played.
    pub modified: SystemTime,
    /// The game so far.
    pub record: Record,
    /// What tells it from every other game, if it notes that.
    pub id: Option<HistoryId>,
}

impl Save {
    /// The game in a line: its kind and its players.
    pub fn title(&self, language: Language) -> String {
        format!(
            "{}: {}",
            self.record.game.title(&self.record.rules, language),
            self.players(language)
        )
    }

    /// When it was last played, and how far.
    pub fn progress(&self, language: Language) -> String {
        format!("{}, {}", self.date(), tr!(language, "saves-moves", moves = self.record.length()))
    }

    /// Its [title](Self::title) and its [progress](Self::progress).
    pub fn describe(&self, language: Language) -> String {
        format!("{}, {}", self.title(language), self.progress(language))
    }

    /// The game as a row of a table: the date, the game, the players and the number of moves.
    pub fn cells(&self, language: Language) -> Vec<String> {
        let game = self.record.game.title(&self.record.rules, language);
        vec![self.date(), game, self.players(language), self.record.length().to_string()]
    }

    fn players(&self, language: Language) -> String {
        let names = self.record.details.seats.iter().map(|seat| fit(&seat.name_in(language), 20));
        names.collect::<Vec<_>>().join(" - ")
    }

    fn date(&self) -> String {
        words::moment(self.modified.try_into().unwrap_or_default(), &clock::zone())
    }

    /// Whether `other` is the same save, with no move made since.
    pub fn is(&self, other: &Self) -> bool {
        (&self.path, self.modified) == (&other.path, other.modified)
    }

    /// Removes the save, and says so.
    ///
    /// # Errors
    /// With the reason why it stays: it is being played, or is no longer what was listed.
    pub fn delete(&self, language: Language) -> Result<String, String> {
        let refusal = |cause| {
            let cause = FileError::new(&self.path, None, cause).in_words(language);
            tr!(language, "history-not-deleted", cause = cause)
        };
        let lock = Lock::wait(&self.path).map_err(refusal)?;
        let _lock = lock.ok_or_else(|| Warning::Taken.in_words(language))?;
        // The name of a save that has ended goes to the next new game.
        if fs::metadata(&self.path).and_then(|file| file.modified()).ok() != Some(self.modified) {
            return Err(tr!(language, "saves-changed"));
        }
        without_waiting(&self.path, || fs::remove_file(&self.path)).map_err(refusal)?;
        Ok(tr!(language, "history-deleted", game = self.describe(language)))
    }

    /// Takes the game up, so that no other copy of the program can.
    ///
    /// # Errors
    /// If another copy was quicker, or the save does not replay and so is set aside.
    pub fn resume(&self, machine: &Machine) -> Result<(PlayedGame, Slot), Warning> {
        // On a read-only disk there is no lock to be had, but the game can still be played.
        let lock = Lock::wait(&self.path).transpose().ok_or(Warning::Taken)?;
        let lock = lock.unwrap_or_else(|_| Lock::unheld(&self.path));
        // The file may have changed since it was listed.
        let replayed = read(&self.path, &machine.catalogue).and_then(|(record, notes)| {
            Ok((record.replay().map_err(FileError::within(&self.path))?, notes))
        });
        let (played, notes) = replayed.map_err(|error| {
            if error.is_absent() { Warning::Taken } else { Warning::of_unusable(error) }
        })?;
        Ok((played, Slot::holding(machine, Some(lock), notes)))
    }
}

/// The saves of `game`, or of every game, newest first, and what was wrong with the others.
/// Those being played are left out. No move is replayed.
pub fn list(machine: &Machine, game: Option<Entry>) -> (Vec<Save>, Vec<Warning>) {
    let (mut saves, mut warnings) = (Vec::new(), Vec::new());
    for (path, modified) in newest_first(&machine.home, game) {
        let Some(_lock) = Lock::try_take(&path).transpose() else { continue };
        match read(&path, &machine.catalogue) {
            Ok((record, notes)) => {
                saves.push(Save { path, modified, record, id: notes.history_id })
            }
            Err(error) if error.is_absent() => {}
            Err(error) => warnings.push(Warning::of_unusable(error)),
        }
    }
    (saves, warnings)
}
