//! What tells one game of the history from another: its id, and the moment of its end.

use std::fmt;

use boardgames_session::Entry;
use jiff::Timestamp;

use crate::clock::entropy;

/// The name that a game will have in the history, however often it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryId(String);

impl HistoryId {
    /// An id that no other game has.
    pub(crate) fn new() -> Self {
        Self::of(Timestamp::now(), entropy() as u32)
    }

    pub(super) fn of(date: Timestamp, mark: u32) -> Self {
        Self(format!("{}-{mark:08x}", date.strftime("%Y%m%d-%H%M%S")))
    }

    /// Reads an id. It becomes part of a path, so only what an id can hold is let through.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let is_id = text.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
        (is_id && (1..=64).contains(&text.len())).then_some(Self(text))
    }

    pub(super) fn file(&self, game: Entry) -> String {
        format!("{self}-{game}.txt")
    }
}

impl fmt::Display for HistoryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// When a game ended, as a comment in its record. Only a game that the history was given has one.
pub(super) struct Stamp(pub Timestamp);

impl Stamp {
    pub fn find(text: &str) -> Option<Self> {
        let mut notes =
            text.lines().filter_map(|line| line.trim().strip_prefix("#!")?.split_once(':'));
        let (_, date) = notes.find(|(name, _)| name.trim().eq_ignore_ascii_case("ended"))?;
        date.trim().parse().ok().map(Self)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "#! ended: {:.6}", self.0)
    }
}
