//! `records/`: the last finished game of each kind. A release that has no history writes there too,
//! and its games are taken in.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use boardgames_session::Entry;
use boardgames_session::history::index::line;

use super::index;
use super::stamp::{HistoryId, Stamp};
use crate::files::FileError;
use crate::home::{Home, replace};
use crate::machine::Machine;
use crate::records::check_replaceable;
use crate::warning::Warning;

/// The record of the game that was finished last: of the kind `game`, or of any.
pub fn last_finished(machine: &Machine, game: Option<Entry>) -> Option<PathBuf> {
    let games = machine.catalogue.games().filter(|&id| game.is_none_or(|game| game == id));
    let dated = |path: PathBuf| {
        Some((fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok()?, path))
    };
    games.filter_map(|id| dated(path(&machine.home, id))).max().map(|(_, path)| path)
}

fn path(home: &Home, game: Entry) -> PathBuf {
    home.records().join(format!("{game}.txt"))
}

/// Makes `text` the last game of its kind, once the one that it replaces is safe.
pub(super) fn keep(machine: &Machine, game: Entry, text: &str) -> Vec<Warning> {
    for other in machine.catalogue.games().filter(|&other| other != game) {
        // The history reports what is wrong with these.
        let _ = take_in(machine, &path(&machine.home, other));
    }
    let path = path(&machine.home, game);
    let checked = check_replaceable(&path).map_err(|cause| FileError::new(&path, None, cause));
    let warning = match checked.map_err(Warning::LeftAlone).and_then(|()| take_in(machine, &path)) {
        Err(Warning::LeftAlone(error)) => Some(Warning::of_unusable(error)),
        other => other.err(),
    };
    if warning.as_ref().is_some_and(Warning::is_failed_write) {
        return Vec::from_iter(warning);
    }
    let failure = replace(&path, text.as_bytes()).err();
    let failure = failure.map(|cause| Warning::unwritten(machine.home.records(), cause));
    warning.into_iter().chain(failure).collect()
}

pub(super) fn take_in_all(machine: &Machine) -> Vec<Warning> {
    let paths = machine.catalogue.games().map(|game| path(&machine.home, game));
    paths.filter_map(|path| take_in(machine, &path).err()).collect()
}

/// Copies a record to the history, unless it has been there. The copy's name follows from the
/// record, so a second try, or a second program, writes the same file.
fn take_in(machine: &Machine, path: &Path) -> Result<(), Warning> {
    if !path.is_file() {
        return Ok(());
    }
    let text = index::read(path).map_err(Warning::LeftAlone)?;
    if text.trim().is_empty() || Stamp::find(&text).is_some() {
        return Ok(());
    }
    let words = text.split_whitespace().collect::<String>().to_lowercase();
    let (folder, sum) = (machine.home.history(), crc32fast::hash(words.as_bytes()));
    // It outlives the copy, so that a game that was deleted stays so.
    let receipt = folder.join("taken").join(format!("{sum:08x}-{}", words.len()));
    if receipt.exists() {
        return Ok(());
    }
    let (played, date) =
        index::finished(path, &text, &machine.catalogue).map_err(Warning::LeftAlone)?;
    let file = HistoryId::of(date, sum).file(played.entry);
    let copy = || {
        replace(&folder.join(&file), text.as_bytes())?.sync_data()?;
        index::append(&machine.home, &line(&file, date, &played));
        fs::create_dir_all(folder.join("taken"))?;
        File::create(&receipt).map(drop)
    };
    copy().map_err(|cause| Warning::NotSaved(folder.clone(), cause))
}
