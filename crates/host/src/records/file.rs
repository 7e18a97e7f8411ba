//! Reading and writing one record. Only a record or an empty file is ever replaced.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use boardgames_session::fault::{Fault, MAX_MOVES};
use boardgames_session::record::{self, Record};
use boardgames_session::{Catalogue, PlayedGame};

use crate::files::{self, Cause, FileError};
use crate::home::{is_stream, write_atomic};

/// The largest record that is read.
pub const MAX_MIB: u64 = 64;
/// How much of a file is read to tell whether it is a record.
const HEAD_BYTES: u64 = 1 << 16;

/// A game that is past what a record may hold.
#[derive(Debug, thiserror::Error)]
#[error("the game is past a record's limit of {MAX_MOVES} moves or {MAX_MIB} MiB")]
pub struct TooLong;

/// Reads a record, whose moves are not yet checked.
///
/// # Errors
/// If the file cannot be read, is too large or too new, or has a faulty line.
pub fn read(path: &Path, catalogue: &Catalogue) -> Result<Record, FileError> {
    Record::parse(&files::read_text(path, MAX_MIB)?, catalogue).map_err(FileError::within(path))
}

/// Reads and replays a record that may have come from anyone, and so names no command to run.
///
/// # Errors
/// As for [`read`], or if its moves are not a game.
pub fn open(path: &Path, catalogue: &Catalogue) -> Result<PlayedGame, FileError> {
    read(path, catalogue)?.without_commands().replay().map_err(FileError::within(path))
}

/// Writes a game's record with [`write_atomic`].
///
/// # Errors
/// If the file is not a record or cannot be written, or the game is too long to be read back.
pub fn write(path: &Path, played: &PlayedGame) -> io::Result<()> {
    check_replaceable(path).map_err(io::Error::other)?;
    write_atomic(path, text(played, "")?.as_bytes())
}

/// A game's record with `comments` after its first line, or [`TooLong`].
pub fn text(played: &PlayedGame, comments: &str) -> io::Result<String> {
    let mut text = Record::of(played).to_string();
    text.insert_str(text.find('\n').map_or(0, |end| end + 1), comments);
    check_limits(played.game.history().len(), text.len())?;
    Ok(text)
}

/// Fails with [`TooLong`] if a record of so many `moves` and `bytes` would not be read back.
pub fn check_limits(moves: usize, bytes: usize) -> io::Result<()> {
    let fits = moves <= MAX_MOVES && bytes as u64 <= MAX_MIB << 20;
    if fits { Ok(()) } else { Err(io::Error::other(TooLong)) }
}

/// Checks that writing a record to `path` destroys nothing but a record that this release reads.
pub fn check_replaceable(path: &Path) -> Result<(), Cause> {
    if is_stream(path) || !path.exists() {
        return Ok(());
    }
    match record::signature(&head(path)?) {
        Err(Fault::OtherKind(_)) if is_blank(path) => Ok(()),
        Err(Fault::OtherKind(_)) => Err(Cause::NotARecord),
        checked => Ok(checked?),
    }
}

fn head(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut bytes)?;
    Ok(files::lossy_text(bytes))
}

pub(super) fn is_blank(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() <= HEAD_BYTES)
        && head(path).is_ok_and(|text| text.trim().is_empty())
}
