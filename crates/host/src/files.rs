//! Reading stored text as any editor saves it, and what can go wrong with a stored file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use boardgames_session::fault::{Fault, Located};
use boardgames_session::printable::clean;
use boardgames_session::{Language, tr};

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
    /// It is neither UTF-8 nor UTF-16.
    #[error("this is not Unicode text: save the file as UTF-8")]
    Encoding,
    /// A record was to be written over it.
    #[error("this file is not a record, so it is not replaced: name another, or remove it")]
    NotARecord,
    /// Its text is at fault.
    #[error(transparent)]
    Text(#[from] Fault),
}

impl FileError {
    /// The error of having a `cause` at `line` of `path`.
    pub fn new(path: &Path, line: impl Into<Option<usize>>, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), line: line.into(), cause: cause.into() }
    }

    /// Makes a fault of a text one of the file at `path`.
    pub fn within(path: &Path) -> impl Fn(Located) -> Self {
        move |(fault, line)| Self::new(path, line, fault)
    }

    /// Whether the file does not exist.
    pub fn is_absent(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }

    /// The error in `language`. Causes that quote a parser or the system stay in English.
    pub fn in_words(&self, language: Language) -> String {
        let cause = match &self.cause {
            Cause::Text(fault) => fault.in_words(language),
            other => other.to_string(),
        };
        let path = shown(&self.path);
        match self.line {
            Some(line) => {
                tr!(language, "file-error-at-line", path = path, line = line, cause = cause)
            }
            None => format!("{path}: {cause}"),
        }
    }
}

pub(crate) fn shown(path: &Path) -> String {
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
    read().map_err(|cause: Cause| FileError::new(path, None, cause))
}

/// The text of a file in UTF-8 or UTF-16, with no byte order mark and with `\n` ending its lines.
///
/// # Errors
/// If it cannot be read, is larger than `limit_mib`, or is not text.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    let text = decode(read_bytes(path, limit_mib)?);
    text.map(normalised).map_err(|(_, line)| FileError::new(path, line, Cause::Encoding))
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
