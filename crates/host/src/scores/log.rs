//! The log of finished games as a file.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use boardgames_session::results;

use crate::files::{FileError, lossy_text, read_bytes, utf16_unit};
use crate::home::write_atomic;
use crate::warning::Warning;

const MAX_MIB: u64 = 256;

/// Adds `line` to the log. It goes in one appending write, which no other copy's can split.
pub(super) fn append(path: &Path, line: &str) -> Option<Warning> {
    let warning = check_start(&lossy_text(head(path)), path).err().map(Warning::of_unusable);
    if let Some(Warning::LeftAlone(_)) = warning {
        return warning;
    }
    let failure = write_at_end(path, line).err();
    failure.map(|cause| Warning::NotSaved(path.to_owned(), cause)).or(warning)
}

fn write_at_end(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    if utf16_unit(&head(path)).is_some() {
        write_atomic(path, lossy_text(fs::read(path)?).as_bytes())?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut lead_in = String::new();
    if file.metadata()?.len() > 0 {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last != *b"\n" {
            lead_in.push('\n');
        }
    }
    // A log that was emptied in an editor may still hold a mark, blank lines or comments.
    if check_start(&format!("{}\n{line}", lossy_text(head(path))), path).is_err() {
        lead_in += &results::heading();
    }
    file.write_all((lead_in + line).as_bytes())
}

/// The start of the log. A file that cannot be read is for the write to report.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut head));
    head
}

fn check_start(text: &str, path: &Path) -> Result<(), FileError> {
    results::check_start(text).map_err(FileError::within(path))
}

/// The text of the log, whichever editor or spreadsheet saved it. It is empty if there is none.
pub(super) fn read(path: &Path) -> Result<String, FileError> {
    let bytes = match read_bytes(path, MAX_MIB) {
        Err(error) if error.is_absent() => Vec::new(),
        bytes => bytes?,
    };
    // A line that was cut inside a letter must not spoil the others.
    let text = lossy_text(bytes);
    check_start(&text, path)?;
    if !results::is_from_spreadsheet(&text) {
        return Ok(text);
    }
    Ok(text.lines().map(|line| results::unquoted(line) + "\n").collect())
}
