//! Every finished game, as a record of its own in `history/`.
//!
//! The records are the truth. The index only spares reading them, and is mended from them.

mod export;
mod index;
mod last;
mod stamp;

use std::fs;
use std::path::PathBuf;

use boardgames_session::history::index::{forgetting, line};
use boardgames_session::history::{History, Kept};
use boardgames_session::{Language, PlayedGame};
use jiff::Timestamp;

pub use self::export::{export, export_name};
pub use self::last::last_finished;
pub use self::stamp::HistoryId;
use self::stamp::Stamp;
use crate::files::FileError;
use crate::home::{Home, replace, without_waiting};
use crate::machine::Machine;
use crate::warning::Warning;
use crate::{clock, records};

/// The whole history, and what was wrong with the files that are not in it.
pub fn list(machine: &Machine, language: Language) -> (History, Vec<Warning>) {
    let mut warnings = last::take_in_all(machine);
    let history = index::with_lines(machine, &mut warnings, |lines| {
        History::of(lines.into_iter(), &machine.catalogue, language, clock::zone())
    });
    (history, warnings)
}

/// The record of a game.
pub fn path(home: &Home, kept: &Kept) -> PathBuf {
    home.history().join(&kept.file)
}

/// Removes a game from the history. The scores still count it.
///
/// # Errors
/// If its record cannot be removed.
pub fn delete(home: &Home, kept: &Kept) -> Result<(), FileError> {
    let path = path(home, kept);
    match without_waiting(&path, || fs::remove_file(&path)) {
        Err(cause) if path.exists() => Err(FileError::new(&path, None, cause)),
        _ => Ok(()),
    }
}

/// Stores a finished game under `id`, and as the [last of its kind](last_finished). If it
/// `has_ended_before`, this end takes the place of that one.
pub fn keep(
    machine: &Machine,
    played: &PlayedGame,
    id: &mut HistoryId,
    has_ended_before: bool,
) -> Vec<Warning> {
    let folder = machine.home.history();
    let is_other_game = |path: PathBuf| {
        let old = records::open(&path, &machine.catalogue);
        path.exists() && !old.is_ok_and(|old| old.game.history().eq(played.game.history()))
    };
    // A copy of a save has the same id.
    if !has_ended_before && is_other_game(folder.join(id.file(played.entry))) {
        *id = HistoryId::new();
    }
    let (file, stamp) = (id.file(played.entry), Stamp(Timestamp::now()));
    let written = records::text(played, &stamp.to_string()).and_then(|text| {
        // The record, its copy as the last of its kind, and the blocks and lines that come with them.
        machine.reserve(2 * text.len() + 8192)?;
        if folder.join(&file).exists() {
            // Should the program be killed after the next step, the index must not tell of the old end.
            index::append(&machine.home, &forgetting(&file));
        }
        replace(&folder.join(&file), text.as_bytes()).map(|_| text)
    });
    match written {
        Ok(text) => {
            index::append(&machine.home, &line(&file, stamp.0, played));
            last::keep(machine, played.entry, &text)
        }
        Err(cause) => vec![Warning::unwritten(folder, cause)],
    }
}
