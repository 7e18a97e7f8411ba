//! Games by name.

use super::game::AnyGame;
use super::kind::GameKind;
use super::record::AnyRecord;
use crate::record::VERSION;
use crate::{GameId, Listed, ReplayError, SetupError, UnknownGame};

/// The games that a program offers. The default holds those of this crate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registry(Vec<GameKind>);

impl Default for Registry {
    fn default() -> Self {
        Self(GameId::ALL.iter().map(|&id| id.into()).collect())
    }
}

impl Registry {
    /// Adds a game.
    ///
    /// # Errors
    /// If another game has one of its names.
    pub fn register<G: Listed>(&mut self) -> Result<GameKind, SetupError> {
        let kind = GameKind::of::<G>();
        if let Some(taken) = kind.names().find(|name| self.get(name).is_ok()) {
            return Err(SetupError::new(format!("there is a game {taken} already: rename it")));
        }
        self.0.push(kind);
        Ok(kind)
    }

    /// Every game, in the order in which they were added.
    pub fn games(&self) -> &[GameKind] {
        &self.0
    }

    /// The game with that name or alias, whatever its letter case, spaces and punctuation.
    ///
    /// # Errors
    /// If there is none. The message suggests a near name.
    pub fn get(&self, name: &str) -> Result<GameKind, UnknownGame> {
        let games: Vec<Vec<_>> = self.0.iter().map(|kind| kind.names().collect()).collect();
        UnknownGame::find(name, &games).map(|index| self.0[index])
    }

    /// Plays a record through, checking every move.
    ///
    /// # Errors
    /// At the first thing in it that is not a game of this registry.
    pub fn replay(&self, record: &AnyRecord) -> Result<AnyGame, ReplayError> {
        if record.version > VERSION {
            return Err(ReplayError::Version(record.version));
        }
        let kind =
            self.get(&record.game).map_err(|_| ReplayError::OtherGame(record.game.clone()))?;
        let mut game = kind.start(&record.rules, record.seed)?;
        for (word, number) in record.moves.iter().zip(1..) {
            game.play(word).map_err(|fault| fault.at(number))?;
        }
        Ok(game)
    }
}
