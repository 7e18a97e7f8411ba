//! The results of finished games: a log that only grows, the bests in it, and sums over it.

mod bests;
mod cells;
mod log;
mod merit;
mod summary;

use std::path::{Path, PathBuf};

use boardgames_core::{GameId, Listed, Referee};
use serde_json::Value;

pub use self::bests::Best;
use self::bests::Bests;
pub use self::merit::Merit;
pub use self::summary::{Pairing, Solo, Summary};
use crate::files::{FileError, Warning};
use crate::home::Home;
use crate::printable::clean;
use crate::records::{Details, game_id};
use crate::rules::{self, Rules};

/// The mode of a game under the default rules.
pub const STANDARD: &str = "standard";

/// The results in one [`Home`].
#[derive(Clone, Debug)]
pub struct Scores {
    log: PathBuf,
    bests: PathBuf,
}

impl Scores {
    /// The results in `home`.
    pub fn new(home: &Home) -> Self {
        Self { log: home.scores().join("games.tsv"), bests: home.scores().join("bests.json") }
    }

    /// The file of the log.
    pub fn path(&self) -> &Path {
        &self.log
    }

    /// Adds a game, if it is over. `merit` is what a solo game is ranked by, if not by its score.
    pub fn add<G: Listed>(
        &self,
        referee: &Referee<G>,
        details: &Details,
        merit: Option<Merit>,
    ) -> Option<Warning> {
        let mode = mode(&rules::of::<G>(referee.config()));
        let merit = merit.or(referee.game().score().map(Merit::Points));
        let line = log::line(game_id::<G>(), &mode, details.outcome(referee)?, merit, details);
        let bests = Bests::cached(&self.bests, &self.log);
        let warning = log::append(&self.log, &line);
        if let Some(bests) = bests {
            bests.extend(&line, &self.bests, &self.log);
        }
        warning
    }

    /// The best that a person has done without help in `game` under `rules`. The time this takes
    /// does not grow with the log, except once after the log was changed by something else.
    pub fn best(&self, game: GameId, rules: &Rules) -> Option<Best> {
        let bests = Bests::cached(&self.bests, &self.log);
        bests.or_else(|| Bests::rebuild(&self.bests, &self.log))?.take(game, &mode(rules))
    }

    /// The sums over every game.
    ///
    /// # Errors
    /// If the log cannot be read, is too new or is no log. Lines that are damaged are only counted.
    pub fn summary(&self) -> Result<Summary, FileError> {
        Ok(Summary::of(&log::read(&self.log)?))
    }
}

/// The name under which games with these rules are ranked, such as `size=12x8 wrap`.
pub fn mode(rules: &Rules) -> String {
    const LONGEST_VALUE: usize = 16;
    let option = |(name, value): (&String, &Value)| match value {
        Value::Null | Value::Bool(false) => None,
        Value::Bool(true) => Some(name.clone()),
        Value::String(text) if text.len() > LONGEST_VALUE => {
            Some(format!("{name}=#{:08x}", crc32fast::hash(text.as_bytes())))
        }
        Value::String(text) if name == "mode" => Some(clean(text)),
        Value::String(text) => Some(format!("{name}={}", clean(text))),
        number => Some(format!("{name}={number}")),
    };
    let mut options: Vec<_> = rules.iter().filter_map(option).collect();
    options.sort();
    if options.is_empty() { STANDARD.to_owned() } else { options.join(" ") }
}
