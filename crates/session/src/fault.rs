//! What can be wrong with stored text, and the pieces of syntax that the stored formats share.

use boardgames_core::{ReplayError, SetupError, UnknownGame};

use crate::printable::{clean, quoted};
use crate::texts::Language;
use crate::tr;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 1 << 20;
/// The most moves in a record, with runs counted in full: 46 hours of Tetris.
pub const MAX_MOVES: usize = 10_000_000;

/// A fault, and its line from 1 if one line is at fault.
pub type Located = (Fault, Option<usize>);

/// What is wrong with a text.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// A line is past [`MAX_LINE`].
    #[error("the line is longer than the limit of 1 MiB: break it up")]
    LongLine,
    /// It does not start with `boardgames KIND VERSION`, for the kind named here.
    #[error("the first line must be \"boardgames {0} 1\"")]
    OtherKind(&'static str),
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

impl Fault {
    /// This fault at `line`.
    pub fn on(self, line: impl Into<Option<usize>>) -> Located {
        (self, line.into())
    }

    /// The fault of `field` having the value `found`.
    pub fn bad_value(field: &str, found: &str, expected: impl Into<String>) -> Self {
        Self::BadValue { field: clean(field), found: found.to_owned(), expected: expected.into() }
    }

    /// The fault in `language`. Those that quote a parser stay in English.
    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::Newer(version) => tr!(language, "cause-newer", version = *version),
            Self::UnknownField { found, known } => {
                tr!(language, "cause-unknown-field", found = quoted(found), known = known)
            }
            Self::BadValue { field, found, expected } => {
                let found = quoted(found);
                tr!(language, "cause-bad-value", field = field, found = found, expected = expected)
            }
            other => other.to_string(),
        }
    }
}

/// Checks that `line` is `boardgames KIND VERSION`, with a version up to `newest`.
///
/// # Errors
/// If it is not.
pub fn check_signature(line: &str, kind: &'static str, newest: u64) -> Result<(), Fault> {
    let line = line.to_lowercase();
    let version = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["boardgames", found, version] if found == kind => version.parse().ok(),
        _ => None,
    };
    match version {
        None | Some(0) => Err(Fault::OtherKind(kind)),
        Some(version) if version > newest => Err(Fault::Newer(version)),
        Some(_) => Ok(()),
    }
}

/// Yes or no, as people write them.
pub fn switch(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "yes" | "true" | "on" | "1" => Some(true),
        "no" | "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// A field's name in lower case, with `-` between its words however they were joined.
pub fn field_name(typed: &str) -> String {
    let words = typed.split(|c: char| c.is_whitespace() || c == '-' || c == '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}
