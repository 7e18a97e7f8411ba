//! Why a run cannot be played.

use boardgames_core::SetupError;

use crate::plan::{MAX_GAMES, MAX_PLAYERS};
use crate::sprt::MAX_ELO;

/// Why a run cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The rules allow no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The game has no player of that name.
    #[error(transparent)]
    Seat(#[from] SeatError),
    /// There are fewer players than the game has seats.
    #[error("{game} needs {seats} to play: name another player")]
    TooFewPlayers {
        /// The game's name.
        game: &'static str,
        /// Its number of seats.
        seats: usize,
    },
    /// There are more players than the limit.
    #[error("there are more players than the limit of {MAX_PLAYERS}")]
    TooManyPlayers,
    /// The number of games is 0 or past the limit.
    #[error("the number of games must be from 1 to the limit of {MAX_GAMES}")]
    Games,
    /// The start position is a finished game.
    #[error("the game is over before its first move: start from another board")]
    AlreadyOver,
    /// Random play does not last as long as the opening.
    #[error("the game ends within an opening of {0} random moves: use a shorter one")]
    Opening(u32),
    /// Learning was asked of a shard.
    #[error("agents that learn play their games in order, so the run cannot be split into shards")]
    LearningInShards,
    /// The hypotheses of a sequential test are out of order or past the limit.
    #[error("a sequential test needs ELO0 below ELO1, both from -{MAX_ELO} to {MAX_ELO}")]
    SprtBounds,
    /// A sequential test was asked of a solo game, or of more than two players.
    #[error("a sequential test needs exactly two players of a two-player game")]
    SprtPlayers,
    /// A sequential test was asked of a shard.
    #[error("a sequential test must see every game, so the run cannot be split into shards")]
    SprtInShards,
}

/// A name that is none of a game's agents.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SeatError(pub(crate) String);
