//! A player of the arena: a name, and a way to make its agent.

use std::fmt;

use boardgames_core::printable::quoted;
use boardgames_core::runtime::GameKind;
use boardgames_core::{Agent, AgentError, Game, Listed};

use crate::error::{ArenaError, SeatError};

type Factory<G> = dyn Fn(u64) -> Result<Box<dyn Agent<G>>, AgentError> + Send + Sync;

/// A named player. The arena makes a new agent for each game, from a seed below 2^32.
pub struct Entrant<G: Game> {
    pub(crate) name: String,
    pub(crate) make: Box<Factory<G>>,
    pub(crate) keeps_own_time: bool,
}

impl<G: Game> fmt::Debug for Entrant<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entrant").field("name", &self.name).finish_non_exhaustive()
    }
}

impl<G: Game> Entrant<G> {
    /// A player whose agent `make` builds from a seed.
    pub fn new<A: Agent<G> + 'static>(
        name: impl Into<String>,
        make: impl Fn(u64) -> A + Send + Sync + 'static,
    ) -> Self {
        Self::fallible(name, move |seed| Ok(Box::new(make(seed))))
    }

    /// A player whose agent may fail to start, which forfeits that game.
    pub fn fallible(
        name: impl Into<String>,
        make: impl Fn(u64) -> Result<Box<dyn Agent<G>>, AgentError> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), make: Box::new(make), keeps_own_time: false }
    }

    /// Spares this player the arena's [`effort`](crate::Arena::effort), because its agent has been
    /// told the limit in another way. Its budget then runs out only when the run is stopped.
    #[must_use]
    pub fn keeping_own_time(self) -> Self {
        Self { keeps_own_time: true, ..self }
    }
}

impl<G: Listed> Entrant<G> {
    /// One of the game's own [`AGENTS`](Listed::AGENTS) or numbered levels, with no table from disk.
    ///
    /// # Errors
    /// If the game has none of that name.
    pub fn builtin(name: &str) -> Result<Self, ArenaError> {
        let name = name.to_lowercase();
        let kind = GameKind::of::<G>();
        if !kind.has_agent(&name) {
            let (game, name, known) = (G::NAME, quoted(&name), kind.agent_list());
            return Err(
                SeatError(format!("{game} has no computer player {name}: use {known}")).into()
            );
        }
        Ok(Self::fallible(name.clone(), move |seed| {
            Ok(G::agent(&name, seed).expect("the catalogue lists it"))
        }))
    }
}
