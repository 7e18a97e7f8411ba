//! The files in the folder of saves.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use boardgames_session::record::Record;
use boardgames_session::{Catalogue, Entry};

use super::lock::Lock;
use super::notes::Notes;
use crate::files::{self, FileError};
use crate::home::{Home, without_waiting};
use crate::machine::Machine;
use crate::records::MAX_MIB;

/// How many unfinished games of each kind are kept.
pub const KEPT_PER_GAME: usize = 10;

pub fn save_path(home: &Home, game: Entry, number: usize) -> PathBuf {
    home.saves().join(format!("{game}-{number}.txt"))
}

pub fn newest_first(home: &Home, game: Option<Entry>) -> Vec<(PathBuf, SystemTime)> {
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
pub fn read(path: &Path, catalogue: &Catalogue) -> Result<(Record, Notes), FileError> {
    let text = files::read_text(path, MAX_MIB)?;
    let (lines, last) = text.rsplit_once('\n').unwrap_or((&text, ""));
    let millis = last.rsplit_once('@').and_then(|(_, time)| time.trim_end().split_once('.'));
    let text = if millis.is_some_and(|(_, millis)| millis.len() == 3) { &text } else { lines };
    Ok((Record::parse(text, catalogue).map_err(FileError::within(path))?, Notes::parse(text)))
}

/// Removes the oldest saves of `game` that are past the limit, and says whether there were any.
pub fn prune(machine: &Machine, game: Entry) -> bool {
    let surplus = newest_first(&machine.home, Some(game)).into_iter().skip(KEPT_PER_GAME);
    let removed = surplus.filter(|(path, _)| {
        let Ok(Some(_lock)) = Lock::try_take(path) else { return false };
        read(path, &machine.catalogue).is_ok()
            && without_waiting(path, || fs::remove_file(path)).is_ok()
    });
    removed.count() > 0
}
