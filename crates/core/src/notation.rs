//! Pieces of notation that the games share.

use std::fmt;
use std::str::FromStr;

/// Text that is not valid notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {what}: {fix}")]
pub struct ParseError {
    found: Box<str>,
    what: &'static str,
    fix: Box<str>,
    flaw: Option<&'static str>,
}

impl ParseError {
    /// Says that `found` is not `what` ("a column"), and how to `fix` it ("use 1 to 7").
    pub fn new(found: &str, what: &'static str, fix: impl Into<String>) -> Self {
        Self { found: quoted(found).into(), what, fix: fix.into().into(), flaw: None }
    }

    /// As the error for a board that is well formed but impossible, for the reason with this code.
    pub(crate) fn impossible(self, flaw: &'static str) -> Self {
        Self { flaw: Some(flaw), ..self }
    }

    /// If the text is a well-formed board that is impossible, a code for the reason.
    #[doc(hidden)]
    pub fn flaw(&self) -> Option<&'static str> {
        self.flaw
    }
}

/// A user's text for an error message: cut short, with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 60;
    let shown: String = text.chars().take(MOST_CHARS).collect();
    let rest = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{rest}")
}

/// The words of a list that is split on spaces or commas.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == '\u{feff}')
        .filter(|word| !word.is_empty())
}

/// The rows of a board, split on `/` or line breaks and trimmed.
pub(crate) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').split(['/', '\n']).map(str::trim).filter(|r| !r.is_empty())
}

/// The width and height of a board, written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 200;

    /// A size, if both sides are from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub const fn new(width: usize, height: usize) -> Option<Self> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return None;
        }
        Some(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = |digits: &str| digits.trim().parse().ok();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Self::new(side(width)?, side(height)?))
            .ok_or_else(|| {
                let fix =
                    format!("write WxH, with sides from 1 to the limit of {}", Self::MAX_SIDE);
                ParseError::new(text, "a size", fix)
            })
    }
}

serde_as_notation!(Size);
