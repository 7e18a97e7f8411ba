//! A game in progress with its history.

use serde::{Deserialize, Serialize};

use crate::record::VERSION;
use crate::{Game, Record, ReplayError, Seat, SetupError, Status};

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

impl<G: Game> Record<G> {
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
