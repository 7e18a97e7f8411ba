//! What an environment refuses.

use std::fmt::Display;

use crate::ParseError;

/// Why an environment refused a call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvError {
    /// A slice or an array has the wrong size.
    #[error("{name} must have the shape {expected:?}, not {found:?}")]
    #[non_exhaustive]
    Shape {
        /// Which one it is.
        name: &'static str,
        /// The shape that it must have.
        expected: Vec<usize>,
        /// The shape that it has.
        found: Vec<usize>,
    },
    /// An action is outside the action space.
    #[error("{}there is no action {action}: use 0 to {}", in_game(.game), .actions - 1)]
    #[non_exhaustive]
    NoSuchAction {
        /// In a batch, the game's number.
        game: Option<usize>,
        /// The action.
        action: usize,
        /// The number of actions.
        actions: usize,
    },
    /// An action is not legal now.
    #[error("{}action {action} ({name}) is not legal now: choose one from the mask", in_game(.game))]
    #[non_exhaustive]
    Masked {
        /// In a batch, the game's number.
        game: Option<usize>,
        /// The action.
        action: usize,
        /// Its move in notation.
        name: String,
    },
    /// The game has ended.
    #[error("the game is over: start another")]
    GameOver,
    /// A text names no action.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// The game of this name was added to a registry, which knows only this crate's environments.
    #[error("{0} is no environment at run time: use its type, as in Batch::new")]
    Unsupported(&'static str),
}

impl EnvError {
    /// The error for an action that is not legal. `name` is its move, if it has one.
    pub(crate) fn refused(
        game: Option<usize>,
        action: usize,
        name: Option<impl Display>,
        actions: usize,
    ) -> Self {
        match name {
            Some(name) => Self::Masked { game, action, name: name.to_string() },
            None => Self::NoSuchAction { game, action, actions },
        }
    }
}

fn in_game(game: &Option<usize>) -> String {
    game.map(|game| format!("game {game}: ")).unwrap_or_default()
}

pub(crate) fn check_len(name: &'static str, expected: usize, found: usize) -> Result<(), EnvError> {
    if found == expected {
        return Ok(());
    }
    Err(EnvError::Shape { name, expected: vec![expected], found: vec![found] })
}
