//! Which files a record may be written to: only a record or an empty file is ever replaced.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use boardgames_core::{Listed, Referee};

use super::read::is_comment;
use super::{Details, MAX_MIB, Record, VERSION};
use crate::files::{self, Cause, FileError};
use crate::home::{check_writable, is_stream};
use crate::rules;

/// How much of a file is read to tell whether it is a record.
const HEAD_BYTES: u64 = 1 << 16;

/// Checks a file that the user has named for a record, before any move is played.
///
/// # Errors
/// If it holds something else, or cannot be written.
pub fn check_target(path: &Path) -> Result<(), FileError> {
    check_replaceable(path)
        .and_then(|()| Ok(check_writable(path)?))
        .map_err(|cause| cause.at(path, None))
}

/// The first of `game.txt`, `game-2.txt` and so on that a record may replace.
pub fn free_target(first: &Path) -> PathBuf {
    numbered(first, find(first, 1, may_replace))
}

/// The files of a match: `game.txt`, then `game-2.txt`, passing over names that are taken.
#[derive(Debug)]
pub(crate) struct Series {
    first: PathBuf,
    number: u32,
    /// The records that are there may be this match's earlier games, so none is replaced.
    is_resumed: bool,
}

impl Series {
    pub fn new(first: PathBuf) -> Self {
        Self { first, number: 1, is_resumed: false }
    }

    /// Goes on in the file that has the start of this very game, or else in an unused one.
    pub fn resumed<G: Listed>(first: PathBuf, referee: &Referee<G>, details: &Details) -> Self {
        let fits = |path: &Path| is_unused(path) || holds_start_of(path, referee, details);
        let number = if is_stream(&first) { 1 } else { find(&first, 1, fits) };
        Self { first, number, is_resumed: true }
    }

    /// The file of the game in progress.
    pub fn path(&self) -> PathBuf {
        numbered(&self.first, self.number)
    }

    /// Takes the file for a game that is started again: the same one, unless none is to be replaced.
    pub fn restart(&mut self) {
        if self.is_resumed {
            self.advance();
        }
    }

    /// Moves on to the file of the next game. A stream takes them all.
    pub fn advance(&mut self) {
        if !is_stream(&self.first) {
            let fits = if self.is_resumed { is_unused } else { may_replace };
            self.number = find(&self.first, self.number + 1, fits);
        }
    }
}

/// Checks that writing a record to `path` destroys nothing but a record that this release reads.
pub(crate) fn check_replaceable(path: &Path) -> Result<(), Cause> {
    if is_stream(path) || !path.exists() {
        return Ok(());
    }
    let head = head(path)?;
    let signature = head.lines().find(|line| !line.trim().is_empty() && !is_comment(line));
    match files::check_signature(signature.unwrap_or_default(), "record", VERSION) {
        Err(Cause::OtherKind(_)) if is_blank(path) => Ok(()),
        Err(Cause::OtherKind(_)) => Err(Cause::NotARecord),
        checked => checked,
    }
}

fn head(path: &Path) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    Ok(files::lossy_text(bytes))
}

fn is_blank(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() <= HEAD_BYTES)
        && head(path).is_ok_and(|text| text.trim().is_empty())
}

fn may_replace(path: &Path) -> bool {
    // A name that cannot even be looked up is for the write to report.
    fs::metadata(path).ok().is_none_or(|file| {
        file.is_file() && !file.permissions().readonly() && check_replaceable(path).is_ok()
    })
}

fn is_unused(path: &Path) -> bool {
    may_replace(path) && (!path.exists() || is_blank(path))
}

fn holds_start_of<G: Listed>(path: &Path, referee: &Referee<G>, details: &Details) -> bool {
    let read = || Record::parse(&files::read_text(path, MAX_MIB).ok()?, path).ok();
    may_replace(path)
        && read().is_some_and(|old| {
            (old.seed, old.details.date, old.details.p1_seat, &old.rules)
                == (
                    referee.seed(),
                    details.date,
                    details.p1_seat,
                    &rules::of::<G>(referee.config()),
                )
                && old.replay::<G>().is_ok_and(|old| referee.history().starts_with(old.history()))
        })
}

/// The first number, from `from` on, whose file `fits`.
fn find(first: &Path, from: u32, fits: impl Fn(&Path) -> bool) -> u32 {
    (from..u32::MAX).find(|&number| fits(&numbered(first, number))).unwrap_or(u32::MAX)
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = first.extension() {
        name.push(".");
        name.push(extension);
    }
    first.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_of_a_match_has_a_file_of_its_own_unless_they_go_to_a_stream() {
        for (first, second) in [
            ("game.txt", "game-2.txt"),
            ("/dev/shm/no/game", "/dev/shm/no/game-2"),
            ("/dev/stdout", "/dev/stdout"),
        ] {
            let mut series = Series::new(first.into());
            series.advance();
            assert_eq!(series.path(), Path::new(second));
        }
    }
}
