//! What a save holds beyond its record. Each note is a comment, which any reader of records skips.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use serde_json::Value;

use crate::history::HistoryId;

/// What resuming a game must know, and its record does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The game has ended once and is in the scores, so no later end of it is added.
    pub is_counted: bool,
    /// The seed was chosen, so a restart keeps it.
    pub has_fixed_seed: bool,
    /// Its level was picked by `adaptive`, which picks again for the next game.
    pub is_adaptive: bool,
    /// The working directory of the game's outside engines.
    pub engine_folder: Option<PathBuf>,
    /// Where its friend was let in, if that was chosen.
    pub listen: Option<SocketAddr>,
    /// What the history keeps the game under.
    pub history_id: Option<HistoryId>,
}

impl Notes {
    /// The notes in the text of a save. Those of a later release are passed over.
    pub(super) fn parse(text: &str) -> Self {
        let mut notes = Self::default();
        for note in text.lines().filter_map(|line| line.trim().strip_prefix("#!")) {
            let (name, value) = note.split_once(':').unwrap_or((note, ""));
            match name.trim() {
                "counted" => notes.is_counted = true,
                "fixed seed" => notes.has_fixed_seed = true,
                "adaptive" => notes.is_adaptive = true,
                "engine folder" => notes.engine_folder = serde_json::from_str(value).ok(),
                "listen" => {
                    // A damaged address must not open the game to every network.
                    let safest = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
                    notes.listen = Some(value.trim().parse().unwrap_or(safest));
                }
                "history" => notes.history_id = HistoryId::parse(value),
                _ => {}
            }
        }
        notes
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_counted {
            writeln!(f, "#! counted")?;
        }
        if self.has_fixed_seed {
            writeln!(f, "#! fixed seed")?;
        }
        if self.is_adaptive {
            writeln!(f, "#! adaptive")?;
        }
        if let Some(folder) = self.engine_folder.as_ref().and_then(|folder| folder.to_str()) {
            writeln!(f, "#! engine folder: {}", Value::from(folder))?;
        }
        if let Some(address) = self.listen {
            writeln!(f, "#! listen: {address}")?;
        }
        if let Some(id) = &self.history_id {
            writeln!(f, "#! history: {id}")?;
        }
        Ok(())
    }
}
