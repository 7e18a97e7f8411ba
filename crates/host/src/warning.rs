//! Trouble with a stored file, after which play goes on.

use std::io;
use std::path::PathBuf;

use boardgames_session::fault::{Fault, MAX_MOVES};
use boardgames_session::{Entry, Language, tr};

use crate::files::{Cause, FileError, shown};
use crate::home::set_aside;
use crate::records::{MAX_MIB, TooLong};

/// Trouble with a stored file, after which play goes on.
#[derive(Debug)]
pub enum Warning {
    /// The disk under this file or folder is full, read-only or failing.
    NotSaved(PathBuf, io::Error),
    /// The file that the player named for the record lacks some of the game.
    NotRecorded(PathBuf, io::Error),
    /// The game has outgrown a record, so the rest of its moves are not stored.
    TooLong,
    /// A damaged file has this new name.
    SetAside(Box<FileError>, PathBuf),
    /// A file cannot be used, and was not touched.
    LeftAlone(FileError),
    /// Another copy of the program has taken up the save.
    Taken,
    /// A new save of this game took the place of the oldest.
    OldestRemoved(Entry),
    /// A guest's files go when they do.
    NotKept {
        /// If so, the server has no room for another.
        has_key: bool,
    },
}

impl Warning {
    /// Sets the file aside if it is damaged. One that is too new or out of reach stays, and so does
    /// one of a game that only another program has.
    pub(crate) fn of_unusable(error: FileError) -> Self {
        if matches!(error.cause, Cause::Io(_) | Cause::Text(Fault::Newer(_) | Fault::Game(_))) {
            return Self::LeftAlone(error);
        }
        match set_aside(&error.path) {
            Ok(aside) => Self::SetAside(Box::new(error), aside),
            Err(_) => Self::LeftAlone(error),
        }
    }

    /// The warning of a record that could not be written in `folder`.
    pub(crate) fn unwritten(folder: PathBuf, cause: io::Error) -> Self {
        match cause.get_ref() {
            Some(cause) if cause.is::<TooLong>() => Self::TooLong,
            _ => Self::NotSaved(folder, cause),
        }
    }

    /// Whether a write did not happen that may succeed later.
    pub(crate) fn is_failed_write(&self) -> bool {
        matches!(self, Self::NotSaved(..) | Self::LeftAlone(_))
    }

    /// The warning in `language`.
    pub fn in_words(&self, language: Language) -> String {
        let failed = |key, path: &PathBuf, cause: &io::Error| {
            tr!(language, key, path = shown(path), cause = cause.to_string())
        };
        match self {
            Self::NotSaved(path, cause) => failed("warning-not-saved", path, cause),
            Self::NotRecorded(path, cause) => failed("warning-not-recorded", path, cause),
            Self::TooLong => tr!(language, "warning-too-long", moves = MAX_MOVES, mib = MAX_MIB),
            Self::SetAside(error, aside) => {
                tr!(
                    language,
                    "warning-set-aside",
                    error = error.in_words(language),
                    aside = shown(aside)
                )
            }
            Self::LeftAlone(error) => {
                tr!(language, "warning-left-alone", error = error.in_words(language))
            }
            Self::NotKept { has_key: true } => tr!(language, "guest-no-room"),
            Self::NotKept { has_key: false } => tr!(language, "guest-no-key"),
            Self::Taken => tr!(language, "warning-taken"),
            Self::OldestRemoved(game) => {
                tr!(language, "warning-oldest-removed", game = game.about("name", language))
            }
        }
    }
}
