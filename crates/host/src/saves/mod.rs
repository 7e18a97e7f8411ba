//! Unfinished games, kept move by move so that nothing is lost.
//!
//! A save is a [`Record`] in `saves/GAME-N.txt`. Whoever plays it holds the lock of that name.

mod folder;
mod lock;
mod notes;
mod slot;

use std::path::PathBuf;
use std::time::SystemTime;

use boardgames_session::printable::fit;
use boardgames_session::record::Record;
use boardgames_session::{Entry, Language, PlayedGame};

pub use self::folder::KEPT_PER_GAME;
use self::folder::{dated, newest_first, read};
use self::lock::Lock;
pub use self::notes::Notes;
pub use self::slot::Slot;
use crate::files::FileError;
use crate::home::{Home, replace};
use crate::machine::Machine;
use crate::records::{self, check_replaceable};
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
}

impl Save {
    /// The game in a line: its kind and its players.
    pub fn title(&self, language: Language) -> String {
        let Record { game, rules, details, .. } = &self.record;
        let names: Vec<_> = details.seats.iter().map(|seat| fit(&seat.name, 20)).collect();
        format!("{}: {}", game.title(rules, language), names.join(" - "))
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
            Ok((record, _)) => saves.push(Save { path, modified, record }),
            Err(error) if error.is_absent() => {}
            Err(error) => warnings.push(Warning::of_unusable(error)),
        }
    }
    (saves, warnings)
}

/// The record of the game that was finished last: of the kind `game`, or of any.
pub fn last_finished(machine: &Machine, game: Option<Entry>) -> Option<PathBuf> {
    let games = machine.catalogue.games().filter(|&id| game.is_none_or(|game| game == id));
    let records = games.filter_map(|id| dated(finished_path(&machine.home, id)));
    records.max_by_key(|&(_, modified)| modified).map(|(path, _)| path)
}

/// Makes a game the [last finished](last_finished) game of its kind.
pub fn keep_finished(home: &Home, played: &PlayedGame) -> Option<Warning> {
    let path = finished_path(home, played.entry);
    let warning = check_replaceable(&path)
        .err()
        .map(|cause| Warning::of_unusable(FileError::new(&path, None, cause)));
    if let Some(Warning::LeftAlone(_)) = warning {
        return warning;
    }
    let failure = records::text(played, "").and_then(|text| replace(&path, text.as_bytes())).err();
    failure.map(|cause| Warning::unwritten(home.records(), cause)).or(warning)
}

fn finished_path(home: &Home, game: Entry) -> PathBuf {
    home.records().join(format!("{game}.txt"))
}
