//! Writing a game of the history to a file that the player names.

use std::path::{self, Path, PathBuf};

use boardgames_session::history::{History, Kept};
use boardgames_session::{Language, tr};

use crate::files::{Cause, FileError, shown};
use crate::home::{is_stream, write_atomic};
use crate::machine::Machine;
use crate::records::{self, check_replaceable};

/// A name for a game's export that nothing in the working directory has.
pub fn export_name(history: &History, kept: &Kept) -> String {
    unused(Path::new(""), &history.export_stem(kept))
}

fn unused(folder: &Path, stem: &str) -> String {
    let names = (2..).map(|number| format!("{stem}-{number}.txt"));
    let mut names = [format!("{stem}.txt")].into_iter().chain(names);
    names.find(|name| folder.join(name).symlink_metadata().is_err()).unwrap_or_default()
}

/// Writes a game to the file that was `typed`, or under a free name if that is a folder or blank.
/// Says where it went.
///
/// # Errors
/// With the reason why it did not. Only a record or an empty file is replaced.
pub fn export(
    machine: &Machine,
    history: &History,
    kept: &Kept,
    typed: &str,
    language: Language,
) -> Result<String, String> {
    let refusal = |cause: String| tr!(language, "history-not-exported", cause = cause);
    if machine.is_guest() {
        return Err(tr!(language, "guest-no-files"));
    }
    let mut target = path_of(typed);
    if target.is_dir() || target.as_os_str().is_empty() || typed.ends_with(path::is_separator) {
        target.push(unused(&target, &history.export_stem(kept)));
    }
    let whole = path::absolute(&target).unwrap_or_else(|_| target.clone());
    let place = whole.canonicalize().unwrap_or_else(|_| whole.clone());
    let folder = place.parent().and_then(|folder| folder.canonicalize().ok());
    let own = [machine.home.history(), machine.home.records(), machine.home.saves()];
    if folder.is_some() && own.iter().any(|own| own.canonicalize().ok() == folder) {
        return Err(refusal(tr!(language, "history-own-folder")));
    }
    let write = || {
        let record = records::read(&super::path(&machine.home, kept), &machine.catalogue)?;
        let checked =
            if is_stream(&target) { Err(Cause::NotARecord) } else { check_replaceable(&target) };
        checked
            .and_then(|()| Ok(write_atomic(&target, record.to_string().as_bytes())?))
            .map_err(|cause| FileError::new(&target, None, cause))
    };
    write().map_err(|error| refusal(error.in_words(language)))?;
    Ok(tr!(language, "history-exported", path = shown(&whole)))
}

/// A path as it is typed or pasted where no shell reads it: perhaps in quotes, or from `~`.
fn path_of(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = ['"', '\''].iter().find_map(|&it| typed.strip_prefix(it)?.strip_suffix(it));
    let path = Path::new(unquoted.unwrap_or(typed));
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
