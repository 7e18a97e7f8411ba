//! The bests and the ratings in the log, kept beside it so that a game need not read the log to start.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use boardgames_core::knowledge::Merit;
use boardgames_session::rating::Ratings;
use boardgames_session::results::{self, Row};
use serde::{Deserialize, Serialize};

use super::log;
use crate::home::replace;

/// Raised whenever the levels' ratings change, because people's follow from them.
const VERSION: u64 = 2;

/// The best result in one game and mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// What was achieved.
    pub merit: Merit,
    /// Who was the first to achieve it.
    pub name: String,
}

/// A cache, which holds while the log has the length and the date that it notes.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Bests {
    version: u64,
    log: Stamp,
    games: BTreeMap<String, BTreeMap<String, Best>>,
    ratings: BTreeMap<String, Ratings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    length: u64,
    modified: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self { length: file.len(), modified: file.modified().ok()? })
    }
}

impl Bests {
    /// The bests in `cache`, if they are those of `log` as it stands.
    pub fn cached(cache: &Path, log: &Path) -> Option<Self> {
        let bests: Self = serde_json::from_slice(&fs::read(cache).ok()?).ok()?;
        (bests.version == VERSION && Some(bests.log) == Stamp::of(log)).then_some(bests)
    }

    /// The bests from the whole log, if there is one, which are then cached.
    pub fn rebuild(cache: &Path, log: &Path) -> Option<Self> {
        // Stamped before reading, so that a game added meanwhile makes the cache stale, not wrong.
        let (games, ratings) = Default::default();
        let mut bests = Self { version: VERSION, log: Stamp::of(log)?, games, ratings };
        results::rows(&log::read(log).ok()?)
            .filter_map(|(_, row)| row)
            .for_each(|row| bests.count(row));
        bests.store(cache);
        Some(bests)
    }

    /// Brings the cache up to date, if `line` is all that the log has gained.
    pub fn extend(mut self, line: &str, cache: &Path, log: &Path) {
        let expected = self.log.length + line.len() as u64;
        if let Some(stamp) = Stamp::of(log).filter(|stamp| stamp.length == expected)
            && let Some(entry) = Row::parse(line)
        {
            self.log = stamp;
            self.count(entry);
            self.store(cache);
        }
    }

    pub fn take(mut self, game: &str, mode: &str) -> Option<Best> {
        self.games.get_mut(game)?.remove(mode)
    }

    pub fn take_ratings(mut self, game: &str) -> Option<Ratings> {
        self.ratings.remove(game)
    }

    fn count(&mut self, entry: Row) {
        if let Some(rated) = entry.rated() {
            self.ratings.entry(entry.game.to_owned()).or_default().count(rated);
        }
        let Some((merit, name)) = entry.own_work() else { return };
        let modes = self.games.entry(entry.game.to_owned()).or_default();
        if modes.get(entry.mode).is_none_or(|best| merit.beats(best.merit)) {
            modes.insert(entry.mode.to_owned(), Best { merit, name });
        }
    }

    fn store(&self, cache: &Path) {
        // Without the cache the next lookup is only slower.
        let _ = serde_json::to_vec(self).map(|json| replace(cache, &json));
    }
}
