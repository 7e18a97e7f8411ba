//! Reading stored text as any editor saves it, and what can go wrong with a stored file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use boardgames_core::{GameId, ReplayError, SetupError, UnknownGame};

use crate::home::set_aside;
use crate::printable::{clean, quoted};
use crate::records::{MAX_MOVES, TooLong};
use crate::saves::KEPT_PER_GAME;

/// A file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", shown(path), line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The line at fault, counted from 1, if one line is.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// The system refused to read or write it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is past its limit, of this many MiB.
    #[error("the file is larger than the limit of {0} MiB")]
    TooLarge(u64),
    /// A line is past [`MAX_LINE`](crate::lines::MAX_LINE).
    #[error("the line is longer than the limit of 1 MiB: break it up")]
    LongLine,
    /// It is neither UTF-8 nor UTF-16.
    #[error("this is not Unicode text: save the file as UTF-8")]
    Encoding,
    /// It does not start with `boardgames KIND VERSION`, for the kind named here.
    #[error("the first line must be \"boardgames {0} 1\"")]
    OtherKind(&'static str),
    /// A record was to be written over it.
    #[error("this file is not a record, so it is not replaced: name another, or remove it")]
    NotARecord,
    /// A later release wrote it, in this version of its format.
    #[error("the file has version {0}, which is too new for this release: upgrade boardgames")]
    Newer(u64),
    /// Its form is broken, as this English sentence explains.
    #[error("{0}")]
    Syntax(String),
    /// It has a field that the format lacks.
    #[error("{} is not known here: use {known}", quoted(found))]
    UnknownField {
        /// The field's name.
        found: String,
        /// The names that there are, as a list.
        known: String,
    },
    /// It gives this field twice.
    #[error("{} is given twice: keep one", quoted(.0))]
    Repeated(String),
    /// It lacks this field.
    #[error("the line \"{0}:\" is missing")]
    Missing(&'static str),
    /// A field has a value that it does not take.
    #[error("{field} cannot be {}: use {expected}", quoted(found))]
    BadValue {
        /// The field's name.
        field: String,
        /// The value.
        found: String,
        /// What the field takes: a list of values, a range or an example.
        expected: String,
    },
    /// It names no game of ours.
    #[error(transparent)]
    Game(#[from] UnknownGame),
    /// Its rules allow no game.
    #[error(transparent)]
    Rules(#[from] SetupError),
    /// Its moves are not a game.
    #[error(transparent)]
    Moves(#[from] ReplayError),
    /// Its moves are more than [`MAX_MOVES`].
    #[error("there are more moves than the limit of {MAX_MOVES}")]
    TooManyMoves,
    /// Its result is not what its moves lead to.
    #[error("the moves do not lead to this result: correct them, or remove this line")]
    WrongResult,
}

impl Cause {
    /// The error of having this cause at `line` of `path`.
    pub fn at(self, path: &Path, line: impl Into<Option<usize>>) -> FileError {
        FileError { path: path.to_owned(), line: line.into(), cause: self }
    }

    pub(crate) fn bad_value(field: &str, found: &str, expected: impl Into<String>) -> Self {
        Self::BadValue { field: clean(field), found: found.to_owned(), expected: expected.into() }
    }
}

impl FileError {
    /// Whether the file does not exist.
    pub fn is_absent(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }

    /// Sets the file aside if it is damaged. One that is too new or out of reach stays.
    pub(crate) fn into_warning(self) -> Warning {
        if matches!(self.cause, Cause::Io(_) | Cause::Newer(_)) {
            return Warning::LeftAlone(self);
        }
        match set_aside(&self.path) {
            Ok(aside) => Warning::SetAside { error: Box::new(self), aside },
            Err(_) => Warning::LeftAlone(self),
        }
    }
}

/// Trouble with a stored file, after which play goes on.
#[derive(Debug, thiserror::Error)]
pub enum Warning {
    /// The disk is full, read-only or failing.
    #[error("cannot save to {}: {cause}", shown(path))]
    NotSaved {
        /// The file or folder that was to be written.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },
    /// The file that the player named for the record lacks some of the game.
    #[error("cannot write the record {}: {cause}", shown(path))]
    NotRecorded {
        /// The file.
        path: PathBuf,
        /// The reason.
        cause: io::Error,
    },
    /// The game has outgrown a record, so the rest of its moves are not stored.
    #[error("{}", TooLong)]
    TooLong,
    /// The next game cannot be set up, for this reason, so this one goes on.
    #[error("{0}")]
    NotStarted(String),
    /// A damaged file has a new name.
    #[error("{error}; the damaged file is kept as {}", shown(aside))]
    SetAside {
        /// The damage.
        error: Box<FileError>,
        /// Where the file is now.
        aside: PathBuf,
    },
    /// A file cannot be used, and was not touched.
    #[error("{0}; the file is left as it is")]
    LeftAlone(FileError),
    /// Another copy of the program has taken up the save at this path.
    #[error("{} is being played in another window", shown(.0))]
    Taken(PathBuf),
    /// A new save of this game took the place of the oldest.
    #[error("{KEPT_PER_GAME} unfinished games of {0} are kept, so the oldest was removed")]
    OldestRemoved(GameId),
}

impl Warning {
    /// Whether a write did not happen that may succeed later.
    pub(crate) fn is_failed_write(&self) -> bool {
        matches!(self, Self::NotSaved { .. } | Self::LeftAlone(_))
    }

    /// The warning of a record that could not be written in `folder`.
    pub(crate) fn unwritten(folder: PathBuf, cause: io::Error) -> Self {
        match cause.get_ref() {
            Some(cause) if cause.is::<TooLong>() => Self::TooLong,
            _ => Self::NotSaved { path: folder, cause },
        }
    }
}

fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy())
}

/// The bytes of a file or a pipe of at most `limit_mib`.
pub(crate) fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, FileError> {
    let read = || {
        let limit = limit_mib << 20;
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > limit {
            return Err(Cause::TooLarge(limit_mib));
        }
        let mut bytes = Vec::with_capacity(size as usize);
        if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(Cause::TooLarge(limit_mib));
        }
        Ok(bytes)
    };
    read().map_err(|cause| cause.at(path, None))
}

/// The text of a file in UTF-8 or UTF-16, with no byte order mark and with `\n` ending its lines.
///
/// # Errors
/// If it cannot be read, is larger than `limit_mib`, or is not text.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    let text = decode(read_bytes(path, limit_mib)?);
    text.map(normalised).map_err(|(_, line)| Cause::Encoding.at(path, line))
}

/// The text as [`read_text`] gives it, with U+FFFD for the bytes that are not text.
pub(crate) fn lossy_text(bytes: Vec<u8>) -> String {
    normalised(decode(bytes).unwrap_or_else(|(lossy, _)| lossy))
}

fn normalised(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// How two bytes make a code unit, if `bytes` are UTF-16.
pub(crate) fn utf16_unit(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    // Without its mark, UTF-16 shows in the zero half of an ASCII first character.
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// The text; or else what can be made of it, and the line at which the bytes stop being text.
fn decode(bytes: Vec<u8>) -> Result<String, (String, usize)> {
    let Some(unit) = utf16_unit(&bytes) else {
        return String::from_utf8(bytes).map_err(|error| {
            let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
            (String::from_utf8_lossy(error.as_bytes()).into_owned(), line)
        });
    };
    let (mut text, mut bad_line) = (String::new(), None);
    for decoded in char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)) {
        if decoded.is_err() {
            bad_line.get_or_insert_with(|| line_at(text.as_bytes(), text.len()));
        }
        text.push(decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    match bad_line {
        Some(line) => Err((text, line)),
        None => Ok(text),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Checks that `line` is `boardgames KIND VERSION`, with a version up to `newest`.
pub(crate) fn check_signature(line: &str, kind: &'static str, newest: u64) -> Result<(), Cause> {
    let line = line.to_lowercase();
    let version = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["boardgames", found, version] if found == kind => version.parse().ok(),
        _ => None,
    };
    match version {
        None | Some(0) => Err(Cause::OtherKind(kind)),
        Some(version) if version > newest => Err(Cause::Newer(version)),
        Some(_) => Ok(()),
    }
}

/// Yes or no, as people write them.
pub(crate) fn switch(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// A field's name in lower case, with `-` between its words however they were joined.
pub(crate) fn field_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}
