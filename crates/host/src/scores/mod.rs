//! The results of finished games: a log that only grows, and the bests in it.

mod bests;
mod log;

use std::path::{Path, PathBuf};

use boardgames_core::runtime::Rules;
use boardgames_session::rating::Ratings;
use boardgames_session::results::{self, Summary};
use boardgames_session::{Catalogue, Entry, Language, PlayedGame};

pub use self::bests::Best;
use self::bests::Bests;
use crate::files::FileError;
use crate::home::Home;
use crate::machine::Machine;
use crate::warning::Warning;

/// The results in one [`Home`].
#[derive(Clone, Debug)]
pub struct Scores {
    log: PathBuf,
    bests: PathBuf,
}

impl Scores {
    /// The results in `home`.
    pub fn new(home: &Home) -> Self {
        Self::in_folder(&home.scores())
    }

    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { log: folder.join("games.tsv"), bests: folder.join("bests.json") }
    }

    /// The file of the log.
    pub fn path(&self) -> &Path {
        &self.log
    }

    /// Adds a finished game.
    pub fn add(&self, played: &PlayedGame) -> Option<Warning> {
        let line = results::line(played);
        let bests = Bests::cached(&self.bests, &self.log);
        let warning = log::append(&self.log, &line);
        if let Some(bests) = bests {
            bests.extend(&line, &self.bests, &self.log);
        }
        warning
    }

    /// Adds a finished game to the results on `machine`, unless that is a guest's with no room left.
    pub(crate) fn add_on(machine: &Machine, played: &PlayedGame) -> Option<Warning> {
        match machine.reserve(results::line(played).len()) {
            Ok(()) => Self::new(&machine.home).add(played),
            Err(cause) => Some(Warning::NotSaved(machine.home.scores(), cause)),
        }
    }

    /// The best that a person has done without help in `game` under `rules`. The time this takes
    /// does not grow with the log, except once after the log was changed by something else.
    pub fn best(&self, game: &str, rules: &Rules) -> Option<Best> {
        self.bests()?.take(game, &results::mode(rules))
    }

    /// People's ratings in `game`, which are found as quickly.
    pub fn ratings(&self, game: Entry) -> Ratings {
        game.ladder().and_then(|_| self.bests()?.take_ratings(game.name())).unwrap_or_default()
    }

    fn bests(&self) -> Option<Bests> {
        Bests::cached(&self.bests, &self.log).or_else(|| Bests::rebuild(&self.bests, &self.log))
    }

    /// The sums over every game.
    ///
    /// # Errors
    /// If the log cannot be read, is too new or is no log. Lines that are damaged are only counted.
    pub fn summary(&self, catalogue: &Catalogue, language: Language) -> Result<Summary, FileError> {
        Ok(Summary::of(&log::read(&self.log)?, catalogue, language))
    }
}
