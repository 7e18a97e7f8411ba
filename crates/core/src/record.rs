//! A game as plain data, for serde.

use serde::{Deserialize, Serialize};

use crate::notation::quoted;
use crate::{Game, ParseError, Referee, SetupError};

/// The version that is written, and the newest that is read.
pub(crate) const VERSION: u32 = 1;

/// All that is needed to play a game again. It is unchecked until it is [replayed](Self::replay).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    version: u32,
    game: String,
    rules: G::Config,
    seed: u64,
    moves: Vec<String>,
}

/// Why a [`Record`] is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A later release wrote it.
    #[error("the record has version {0}, and this release reads up to {VERSION}: upgrade it")]
    Version(u32),
    /// It is of another game, named here.
    #[error("the record is of another game, {}", quoted(.0))]
    OtherGame(String),
    /// Its rules allow no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// One of its moves is not notation.
    #[error("move {number}: {cause}")]
    Unreadable {
        /// The move's place, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: ParseError,
    },
    /// One of its moves breaks a rule.
    #[error("move {number}, {action}, is illegal: {reason}")]
    Illegal {
        /// The move's place, counted from 1.
        number: usize,
        /// The move in notation.
        action: String,
        /// The rule that it breaks.
        reason: String,
    },
}

impl<G: Game> Record<G> {
    /// The record of `moves` played from the start that `rules` and `seed` give.
    pub fn new(rules: G::Config, seed: u64, moves: Vec<G::Action>) -> Self {
        let moves = moves.iter().map(ToString::to_string).collect();
        Self { version: VERSION, game: G::NAME.to_owned(), rules, seed, moves }
    }

    /// Plays the record through, checking every move.
    ///
    /// # Errors
    /// At the first thing in it that is not this game.
    pub fn replay(self) -> Result<Referee<G>, ReplayError> {
        if self.version > VERSION {
            return Err(ReplayError::Version(self.version));
        }
        if self.game != G::NAME {
            return Err(ReplayError::OtherGame(self.game));
        }
        let mut referee = Referee::new(self.rules, self.seed)?;
        self.moves.iter().try_for_each(|word| referee.play_notation(word))?;
        Ok(referee)
    }
}

impl<G: Game> Referee<G> {
    /// Reads one move and plays it.
    ///
    /// # Errors
    /// If `word` is no move or an illegal one; the error counts moves from the start of the game.
    pub fn play_notation(&mut self, word: &str) -> Result<(), ReplayError> {
        let number = self.history().len() + 1;
        let action: G::Action =
            word.parse().map_err(|cause| ReplayError::Unreadable { number, cause })?;
        self.play(action).map_err(|refusal| ReplayError::Illegal {
            number,
            action: action.to_string(),
            reason: refusal.to_string(),
        })
    }
}

impl<G: Game> From<Referee<G>> for Record<G> {
    fn from(referee: Referee<G>) -> Self {
        referee.record()
    }
}

impl<G: Game> TryFrom<Record<G>> for Referee<G> {
    type Error = ReplayError;

    fn try_from(record: Record<G>) -> Result<Self, ReplayError> {
        record.replay()
    }
}
