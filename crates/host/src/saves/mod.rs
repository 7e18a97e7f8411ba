//! Unfinished games, kept move by move so that nothing is lost.
//!
//! A save is a [`Record`] in `saves/GAME-N.txt`. Whoever plays it holds the lock of that name.

mod lock;
mod notes;
mod slot;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use boardgames_core::{GameId, Listed, Referee};

use self::lock::Lock;
pub use self::notes::Notes;
pub use self::slot::Slot;
use crate::files::{self, FileError, Warning};
use crate::home::{Home, replace, without_waiting};
use crate::records::{Details, MAX_MIB, Record, check_replaceable};

/// How many unfinished games of each kind are kept.
pub const KEPT_PER_GAME: usize = 10;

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

/// A game taken up again.
#[derive(Debug)]
pub struct Resumed<G: Listed> {
    /// The game at its last move.
    pub referee: Referee<G>,
    /// Its players, help and time.
    pub details: Details,
    /// Where it goes on being saved.
    pub slot: Slot<G>,
}

impl Save {
    /// Takes the game up, so that no other copy of the program can.
    ///
    /// # Errors
    /// If another copy was quicker, or the save does not replay and so is set aside.
    pub fn resume<G: Listed>(&self, home: &Home) -> Result<Resumed<G>, Warning> {
        let taken = || Warning::Taken(self.path.clone());
        // On a read-only disk there is no lock to be had, but the game can still be played.
        let lock = Lock::wait(&self.path).transpose().ok_or_else(taken)?;
        let lock = lock.unwrap_or_else(|_| Lock::unheld(&self.path));
        // The file may have changed since it was listed.
        let replayed = read(&self.path)
            .and_then(|(record, notes)| Ok((record.replay()?, record.details, notes)));
        let (referee, details, notes) = replayed
            .map_err(|error| if error.is_absent() { taken() } else { error.into_warning() })?;
        Ok(Resumed { referee, details, slot: Slot::holding(home, Some(lock), notes) })
    }
}

/// The saves of `game`, or of every game, newest first, and what was wrong with the others.
/// Those being played are left out. No move is replayed.
pub fn list(home: &Home, game: Option<GameId>) -> (Vec<Save>, Vec<Warning>) {
    let (mut saves, mut warnings) = (Vec::new(), Vec::new());
    for (path, modified) in newest_first(home, game) {
        let Some(_lock) = Lock::try_take(&path).transpose() else { continue };
        match read(&path) {
            Ok((record, _)) => saves.push(Save { path, modified, record }),
            Err(error) if error.is_absent() => {}
            Err(error) => warnings.push(error.into_warning()),
        }
    }
    (saves, warnings)
}

/// The record of the game that was finished last: of the kind `game`, or of any.
pub fn last_finished(home: &Home, game: Option<GameId>) -> Option<PathBuf> {
    let games = GameId::ALL.iter().filter(|&&id| game.is_none_or(|game| game == id));
    let records = games.filter_map(|&id| dated(finished_path(home, id)));
    records.max_by_key(|&(_, modified)| modified).map(|(path, _)| path)
}

/// Makes `record` the [last finished](last_finished) game of its kind.
pub fn keep_finished(home: &Home, record: &Record) -> Option<Warning> {
    let path = finished_path(home, record.game);
    let warning = check_replaceable(&path).err().map(|cause| cause.at(&path, None).into_warning());
    if let Some(Warning::LeftAlone(_)) = warning {
        return warning;
    }
    let failure = record.text("").and_then(|text| replace(&path, text.as_bytes())).err();
    failure.map(|cause| Warning::unwritten(home.records(), cause)).or(warning)
}

fn finished_path(home: &Home, game: GameId) -> PathBuf {
    home.records().join(format!("{game}.txt"))
}

fn save_path(home: &Home, game: GameId, number: usize) -> PathBuf {
    home.saves().join(format!("{game}-{number}.txt"))
}

fn newest_first(home: &Home, game: Option<GameId>) -> Vec<(PathBuf, SystemTime)> {
    let prefix = game.map(|game| format!("{game}-")).unwrap_or_default();
    let is_save = |name: &str| name.starts_with(&prefix) && name.ends_with(".txt");
    let entries = fs::read_dir(home.saves()).into_iter().flatten().flatten();
    let saves = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_save));
    let mut saves: Vec<_> = saves.filter_map(|entry| dated(entry.path())).collect();
    saves.sort_by_key(|&(_, modified)| Reverse(modified));
    saves
}

fn dated(path: PathBuf) -> Option<(PathBuf, SystemTime)> {
    let modified = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
    Some((path, modified))
}

/// Reads a save. A last line with neither its ending nor its whole clock mark is a write that a
/// crash cut short.
fn read(path: &Path) -> Result<(Record, Notes), FileError> {
    let text = files::read_text(path, MAX_MIB)?;
    let (lines, last) = text.rsplit_once('\n').unwrap_or((&text, ""));
    let millis = last.rsplit_once('@').and_then(|(_, time)| time.trim_end().split_once('.'));
    let text = if millis.is_some_and(|(_, millis)| millis.len() == 3) { &text } else { lines };
    Ok((Record::parse(text, path)?, Notes::parse(text)))
}

/// Removes the oldest saves of `game` that are past the limit, and says whether there were any.
fn prune(home: &Home, game: GameId) -> bool {
    let surplus = newest_first(home, Some(game)).into_iter().skip(KEPT_PER_GAME);
    let removed = surplus.filter(|(path, _)| {
        let Ok(Some(_lock)) = Lock::try_take(path) else { return false };
        read(path).is_ok() && without_waiting(path, || fs::remove_file(path)).is_ok()
    });
    removed.count() > 0
}
