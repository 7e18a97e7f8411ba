//! A game as plain data, for serde.

use serde::{Deserialize, Serialize};

use crate::notation::quoted;
use crate::{Game, ParseError, SetupError};

/// The version that is written, and the newest that is read.
pub(crate) const VERSION: u32 = 1;

/// All that is needed to play a game again. It is unchecked until it is [replayed](Self::replay).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<G: Game> {
    pub(crate) version: u32,
    pub(crate) game: String,
    pub(crate) rules: G::Config,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<String>,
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
}
