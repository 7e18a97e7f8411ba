//! The index as a file, kept in step with the records that are there.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::thread;

use boardgames_session::fault::Fault;
use boardgames_session::history::index::{FILE, Line, forgetting, line};
use boardgames_session::record::Record;
use boardgames_session::{Catalogue, PlayedGame};
use jiff::Timestamp;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::stamp::Stamp;
use crate::files::{self, FileError, lossy_text};
use crate::home::{Home, replace};
use crate::machine::Machine;
use crate::records::MAX_MIB;
use crate::warning::Warning;

/// The largest index that is read, enough for six million games.
const INDEX_MIB: u64 = 1024;

/// Adds lines in one appending write, which no other copy's can split. If that fails, the next
/// listing only has more records to read.
pub(super) fn append(home: &Home, lines: &str) {
    let file = File::options().append(true).create(true).open(home.history().join(FILE));
    let _ = file.and_then(|mut file| file.write_all(lines.as_bytes()));
}

/// Calls `list` with a line for each finished game in the folder, and mends the index.
pub(super) fn with_lines<T>(
    machine: &Machine,
    warnings: &mut Vec<Warning>,
    list: impl FnOnce(Vec<Line<'_>>) -> T,
) -> T {
    let folder = machine.home.history();
    // The index comes before the folder, so a game that ends meanwhile is new and not missing.
    let text = files::read_bytes(&folder.join(FILE), INDEX_MIB).map(lossy_text).unwrap_or_default();
    let (names, (lines, mut places)) = thread::scope(|scope| {
        let listing = scope.spawn(|| record_names(&folder));
        let parsed = parse(&text);
        (listing.join().expect("listing a folder does not panic"), parsed)
    });
    let (mut is_live, mut added) = (vec![false; lines.len()], String::new());
    let names = match names {
        Ok(names) => names,
        Err(error) => {
            warnings.extend((!error.is_absent()).then_some(Warning::LeftAlone(error)));
            return list(Vec::new());
        }
    };
    for name in names {
        match places.remove(name.as_str()) {
            Some(place) => is_live[place] = true,
            None => match read_line(&folder, &name, &machine.catalogue) {
                Ok(line) => added += &line,
                Err(error) if error.is_absent() => {}
                Err(error) => warnings.push(Warning::LeftAlone(error)),
            },
        }
    }

    let old = lines.iter().zip(is_live).filter_map(|(line, is_live)| line.filter(|_| is_live));
    let live: Vec<_> = old.chain(added.lines().filter_map(Line::parse)).collect();
    if lines.iter().any(Option::is_none) || lines.len() > 2 * live.len() {
        let whole: String = live.iter().flat_map(|line| [line.text, "\n"]).collect();
        let _ = replace(&folder.join(FILE), whole.as_bytes());
    } else if !added.is_empty() || !places.is_empty() {
        // A name that has gone may come back as another game.
        let gone: String = places.into_keys().map(forgetting).collect();
        append(&machine.home, &(gone + &added));
    }
    list(live)
}

/// The lines of an index, and for each file the place of the one that counts.
fn parse(text: &str) -> (Vec<Option<Line<'_>>>, FxHashMap<&str, usize>) {
    let lines: Vec<_> = text.lines().map(Line::parse).collect();
    let mut places = FxHashMap::with_capacity_and_hasher(lines.len(), FxBuildHasher);
    for (place, line) in lines.iter().enumerate() {
        match line {
            Some(line) if line.forgets() => places.remove(line.file),
            Some(line) => places.insert(line.file, place),
            None => None,
        };
    }
    (lines, places)
}

fn record_names(folder: &Path) -> Result<Vec<String>, FileError> {
    let is_record = |name: &String| {
        let is_text = Path::new(name).extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        is_text && !name.starts_with('.') && !name.contains(['\t', '\n', '\r'])
    };
    let entries = fs::read_dir(folder).map_err(|cause| FileError::new(folder, None, cause))?;
    Ok(entries
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(is_record)
        .collect())
}

fn read_line(folder: &Path, name: &str, catalogue: &Catalogue) -> Result<String, FileError> {
    let path = folder.join(name);
    let (played, date) = finished(&path, &read(&path)?, catalogue)?;
    Ok(line(name, date, &played))
}

/// The text of a record. Opening a pipe would wait for a writer, so only a file is opened.
pub(super) fn read(path: &Path) -> Result<String, FileError> {
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(FileError::new(path, None, Fault::OtherKind("record")));
    }
    files::read_text(path, MAX_MIB)
}

/// The finished game in the `text` of `path`, and when it ended, as nearly as is known.
pub(super) fn finished(
    path: &Path,
    text: &str,
    catalogue: &Catalogue,
) -> Result<(PlayedGame, Timestamp), FileError> {
    let played = Record::parse(text, catalogue).and_then(|record| record.replay());
    let played = played.map_err(FileError::within(path))?;
    if played.outcome().is_none() {
        let cause = Fault::Syntax("this game is not finished, so the history leaves it out".into());
        return Err(FileError::new(path, None, cause));
    }
    let modified = || path.metadata().ok()?.modified().ok()?.try_into().ok();
    let date = Stamp::find(text).map(|stamp| stamp.0).or(played.details.date).or_else(modified);
    Ok((played, date.unwrap_or_default()))
}
