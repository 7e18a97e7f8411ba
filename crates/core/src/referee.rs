//! A game in progress with its history.

use serde::{Deserialize, Serialize};

use crate::{Game, Record, Seat, SetupError, Status};

/// A game kept as its config, its seed and its actions, which is all that undo, redo, a save and a
/// replay need. It serialises as its [`Record`]; deserialising replays and checks every move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", into = "Record<G>", try_from = "Record<G>")]
pub struct Referee<G: Game> {
    config: G::Config,
    seed: u64,
    start: G,
    game: G,
    history: Vec<(Seat, G::Action)>,
    undone: Vec<G::Action>,
}

impl<G: Game> Referee<G> {
    /// Starts a game.
    ///
    /// # Errors
    /// If no game can be played under `config`.
    pub fn new(config: G::Config, seed: u64) -> Result<Self, SetupError> {
        let start = G::new(&config, seed)?;
        let game = start.clone();
        Ok(Self { config, seed, start, game, history: Vec::new(), undone: Vec::new() })
    }

    /// The rules in force.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed of the game's chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Whether the game runs on a clock, or did until it ended.
    pub fn is_real_time(&self) -> bool {
        self.start.tick().is_some()
    }

    /// The actions so far, oldest first, each with the seat that took it.
    pub fn history(&self) -> &[(Seat, G::Action)] {
        &self.history
    }

    /// Plays an action for the side to move, and forgets what could be redone.
    ///
    /// # Errors
    /// If the action is not legal. Nothing changes then.
    pub fn play(&mut self, action: G::Action) -> Result<(), G::Error> {
        self.advance(action)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last action and returns it. Chance is not drawn anew: the same action again
    /// has the same result.
    pub fn undo(&mut self) -> Option<G::Action> {
        let &(_, action) = self.history.last()?;
        self.rewind(self.history.len() - 1);
        Some(action)
    }

    /// Takes back all but the first `keep` actions.
    pub fn rewind(&mut self, keep: usize) {
        let keep = keep.min(self.history.len());
        self.undone.extend(self.history.drain(keep..).rev().map(|(_, action)| action));
        self.game = self.start.clone();
        for &(_, action) in &self.history {
            self.game.apply(action).expect("an action that was legal is legal again");
        }
    }

    /// Plays again the action that was taken back last, and returns it.
    pub fn redo(&mut self) -> Option<G::Action> {
        let action = self.undone.pop()?;
        self.advance(action).ok().map(|()| action)
    }

    /// The game as plain data.
    pub fn record(&self) -> Record<G> {
        let moves = self.history.iter().map(|&(_, action)| action).collect();
        Record::new(self.config.clone(), self.seed, moves)
    }

    fn advance(&mut self, action: G::Action) -> Result<(), G::Error> {
        let seat = self.status().to_move().unwrap_or(Seat::First);
        self.game.apply(action)?;
        self.history.push((seat, action));
        Ok(())
    }
}
