//! All that the program is handed as it starts, and the players that can be made from it.

use std::io;
use std::path::Path;

use boardgames_core::Budget;
use boardgames_core::runtime::{AnyAgent, AnyAnalyst, GameKind, Rules};
use boardgames_session::printable::{clean, quoted};
use boardgames_session::{Catalogue, Language, Player, tr};

use crate::engine::{CommandError, Engine, EngineCommand, Terms};
use crate::guests::{Allowance, Guest};
use crate::home::Home;
use crate::locale::Locale;
use crate::tables::TableCache;

/// The games, the folders and the locale of one program. Clones share their tables.
#[derive(Clone, Debug)]
pub struct Machine {
    /// The games on offer.
    pub catalogue: Catalogue,
    /// Where things are stored.
    pub home: Home,
    /// What the user's environment asks for.
    pub locale: Locale,
    /// The tables in `home`.
    pub tables: TableCache,
    /// Set for a guest from the network, who may name no file and start no program.
    pub guest: Option<Guest>,
}

/// Why a player cannot take a seat.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SeatError(String);

impl From<CommandError> for SeatError {
    fn from(cause: CommandError) -> Self {
        Self(cause.to_string())
    }
}

impl Machine {
    /// The nine games in `home`, under the default locale.
    pub fn at(home: Home) -> Self {
        let tables = TableCache::new(&home);
        let (catalogue, locale) = Default::default();
        Self { catalogue, home, locale, tables, guest: None }
    }

    /// This machine as it is lent to guests, who share its tables and cores.
    pub fn for_guests(&self, allowance: Allowance) -> Self {
        let (tables, guest) = (self.tables.for_guests(), Some(Guest::new(allowance)));
        Self { tables, guest, ..self.clone() }
    }

    /// The machine of one of [those guests](Self::for_guests).
    pub fn for_guest(&self, home: Home, locale: Locale) -> Self {
        let guest = self.guest.as_ref().expect("this machine is lent to guests").another();
        Self { home, locale, guest: Some(guest), ..self.clone() }
    }

    /// This machine with its files in `home`, which has an allowance of its own if there is any.
    pub(crate) fn with_home(&self, home: Home) -> Self {
        Self { home, guest: self.guest.as_ref().map(Guest::another), ..self.clone() }
    }

    /// Whether this is a guest's.
    pub fn is_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Fails unless `bytes` more may be stored.
    pub(crate) fn reserve(&self, bytes: usize) -> io::Result<()> {
        self.guest.as_ref().map_or(Ok(()), |guest| guest.reserve(&self.home, bytes))
    }

    /// Refuses a guest an outside engine, without looking whether there is such a program.
    ///
    /// # Errors
    /// If this is a guest's machine and `player` is one.
    pub fn allows(&self, player: &Player) -> Result<(), SeatError> {
        match player {
            Player::Exec(_) if self.is_guest() => {
                Err(SeatError(tr!(self.locale.language, "guest-no-engine")))
            }
            _ => Ok(()),
        }
    }

    /// Whether `player` may be chosen here, and passes [`check_in_play`](Self::check_in_play).
    pub fn can_seat(&self, game: GameKind, player: &Player) -> bool {
        self.allows(player).is_ok() && Self::check_in_play(game, player).is_ok()
    }

    /// The agent that plays for `player`, with its choices fixed by `seed`. An outside engine is
    /// started by its first move.
    ///
    /// # Errors
    /// If the player is a person, the game has no such agent, or there is no such program.
    pub fn agent(
        &self,
        game: GameKind,
        rules: &Rules,
        player: &Player,
        seed: u64,
    ) -> Result<Box<dyn AnyAgent>, SeatError> {
        self.allows(player)?;
        if let Player::Exec(text) = player {
            return Ok(Box::new(Engine::new(text.parse()?, Terms::USUAL, game, rules, seed)));
        }
        let agent = game.agent_with(&player.to_string(), seed, &self.tables.for_players());
        agent.ok_or_else(|| unknown(game, player))
    }

    /// Says whether [`agent`](Self::agent) could seat `player`, without starting anything.
    ///
    /// # Errors
    /// As there.
    pub fn check(game: GameKind, player: &Player) -> Result<(), SeatError> {
        match player {
            Player::Builtin(name) if game.has_agent(name) => Ok(()),
            Player::Exec(text) => Ok(text.parse::<EngineCommand>().map(drop)?),
            _ => Err(unknown(game, player)),
        }
    }

    /// [`check`](Self::check), for a seat in play, where `adaptive` stands for a level.
    ///
    /// # Errors
    /// As there.
    pub fn check_in_play(game: GameKind, player: &Player) -> Result<(), SeatError> {
        let has_levels = game.ladder().is_some();
        if player.is_adaptive() && has_levels {
            return Ok(());
        }
        let adaptive = if has_levels { "; adaptive follows your rating" } else { "" };
        Self::check(game, player).map_err(|SeatError(why)| match player {
            Player::Builtin(_) => SeatError(format!("{why}{adaptive}; a person is human")),
            _ => SeatError(why),
        })
    }

    /// The strongest judge of moves that this machine has for the game.
    pub fn analyst(&self, game: GameKind) -> Option<AnyAnalyst> {
        game.analyst_with(&self.tables.for_analysts())
    }
}

/// The engine of a saved game, started at once in the `folder` where it ran, so that one that no
/// longer runs forfeits nothing.
pub(crate) fn resumed_engine(
    text: &str,
    folder: &Path,
    make: impl FnOnce(EngineCommand) -> Engine,
    language: Language,
) -> Result<Box<dyn AnyAgent>, SeatError> {
    let refusal = |cause: String| {
        let (command, folder) = (quoted(text), clean(&folder.to_string_lossy()));
        SeatError(tr!(
            language,
            "engine-not-resumed",
            command = command,
            folder = folder,
            cause = cause
        ))
    };
    let command = EngineCommand::in_folder(text, Some(folder));
    let mut engine = make(command.map_err(|cause| refusal(cause.to_string()))?);
    engine.get_ready(&mut Budget::default()).map_err(|cause| refusal(cause.to_string()))?;
    Ok(Box::new(engine))
}

fn unknown(game: GameKind, player: &Player) -> SeatError {
    let (name, known) = (quoted(&player.to_string()), game.agent_list());
    if game.ladder().is_none() && (player.is_adaptive() || player.to_string().starts_with("level:"))
    {
        return SeatError(format!(
            "{game} has no numbered levels, as connect4 and morris do: use {known} or exec:COMMAND"
        ));
    }
    if player.is_adaptive() {
        return SeatError(format!(
            "adaptive plays only against a person: use {known} or exec:COMMAND"
        ));
    }
    SeatError(format!("{game} has no computer player {name}: use {known} or exec:COMMAND"))
}
