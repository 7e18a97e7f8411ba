//! Who sits at the table: the one factory that turns a player's name into an agent.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use boardgames_core::{Agent, Analyst, Budget, Listed};

use crate::engine::{Engine, EngineCommand, Terms};
use crate::printable::{clean, quoted};
use crate::tables::Installed;
use crate::tr;

/// A player as the command line names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// One of a game's [`Listed::AGENTS`].
    Builtin(String),
    /// An outside engine, by the command that starts it.
    Exec(String),
}

/// Why a player cannot take a seat.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SeatError(String);

impl FromStr for Player {
    type Err = SeatError;

    fn from_str(text: &str) -> Result<Self, SeatError> {
        let text = text.trim();
        Ok(match text.split_once(':') {
            Some((kind, command)) if kind.eq_ignore_ascii_case("exec") => {
                Self::Exec(command.trim().to_owned())
            }
            _ if text.eq_ignore_ascii_case("human") => Self::Human,
            _ => Self::Builtin(text.to_lowercase()),
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Builtin(name) => f.write_str(name),
            Self::Exec(command) => write!(f, "exec:{command}"),
        }
    }
}

/// The agent that plays for `player` under `config`, with its choices fixed by `seed`.
/// An outside engine is started by its first move.
///
/// # Errors
/// If the player is a person, the game has no such agent, or there is no such program.
pub fn seat<G: Listed>(
    player: &Player,
    config: &G::Config,
    seed: u64,
) -> Result<Box<dyn Agent<G>>, SeatError> {
    if let Player::Exec(text) = player {
        return Ok(Box::new(Engine::new(command(text)?, Terms::USUAL, config, seed)));
    }
    G::agent_with(&player.to_string(), seed, &Installed::FOR_PLAYERS)
        .ok_or_else(|| unknown::<G>(player))
}

/// As [`seat`], for a saved game whose engines ran in `folder`. An outside engine is started there
/// at once, so that one that no longer runs forfeits nothing.
///
/// # Errors
/// As for [`seat`], or if the engine does not get ready.
pub fn seat_again<G: Listed>(
    player: &Player,
    config: &G::Config,
    seed: u64,
    folder: &Path,
) -> Result<Box<dyn Agent<G>>, SeatError> {
    let Player::Exec(text) = player else { return seat(player, config, seed) };
    let refusal = |cause: String| {
        let (command, folder) = (quoted(text), clean(&folder.to_string_lossy()));
        SeatError(tr!("engine-not-resumed", command = command, folder = folder, cause = cause))
    };
    let command =
        EngineCommand::in_folder(text, Some(folder)).map_err(|cause| refusal(cause.to_string()))?;
    let mut engine = Engine::new(command, Terms::USUAL, config, seed);
    engine.get_ready(&mut Budget::default()).map_err(|cause| refusal(cause.to_string()))?;
    Ok(Box::new(engine))
}

/// Says whether [`seat`] could seat `player`, without starting anything.
///
/// # Errors
/// As for [`seat`].
pub fn check<G: Listed>(player: &Player) -> Result<(), SeatError> {
    match player {
        Player::Builtin(name) if G::AGENTS.contains(&name.as_str()) => Ok(()),
        Player::Exec(text) => command(text).map(drop),
        _ => Err(unknown::<G>(player)),
    }
}

fn command(text: &str) -> Result<EngineCommand, SeatError> {
    text.parse::<EngineCommand>().map_err(|cause| SeatError(cause.to_string()))
}

fn unknown<G: Listed>(player: &Player) -> SeatError {
    let (game, name, known) = (G::NAME, quoted(&player.to_string()), G::AGENTS.join(", "));
    SeatError(format!("{game} has no computer player {name}: use {known} or exec:COMMAND"))
}

/// The strongest judge of moves that this machine has for the game under `config`.
pub fn analyst<G: Listed>(_config: &G::Config) -> Option<Box<dyn Analyst<G>>> {
    G::analyst_with(&Installed::FOR_ANALYSTS)
}
