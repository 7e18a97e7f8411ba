//! A game of any kind as readable text: who played it, under which rules, and every move.
//!
//! ```text
//! boardgames record 1
//! game: snake
//! rule size: 12x8
//! seed: 7
//! p1: human
//! p1 name: Ann
//! time: 4.250
//! moves:
//! tick*3 up tick*2 left tick
//! ```

mod moves;
mod read;
mod write;

use boardgames_core::Outcome;
use boardgames_core::runtime::Rules;

use self::moves::Moves;
pub use self::moves::journal_line;
pub use self::read::signature;
use crate::catalogue::Entry;
use crate::details::{Details, EarlyEnd};
use crate::fault::{Fault, Located};
use crate::played::PlayedGame;
use crate::player::Player;

/// The newest version. A record that needs nothing of it is written as version 1.
const VERSION: u64 = 2;

/// A game as it is stored. Its moves are unchecked until it is [replayed](Self::replay).
/// `Display` gives its text.
#[derive(Clone, Debug)]
pub struct Record {
    /// Which game it is.
    pub game: Entry,
    /// The options that differ from the default.
    pub rules: Rules,
    /// The seed of the game's chance.
    pub seed: u64,
    /// Who played, when and how.
    pub details: Details,
    /// How the game ended, by its rules or early, if the record says so.
    pub outcome: Option<Outcome>,
    moves: Moves,
    result_line: Option<usize>,
}

impl Record {
    /// The record of a game as it stands.
    pub fn of(played: &PlayedGame) -> Self {
        Self {
            game: played.entry,
            rules: played.game.rules().clone(),
            seed: played.game.seed(),
            details: played.details.clone(),
            outcome: played.outcome(),
            moves: Moves::of(&played.game),
            result_line: None,
        }
    }

    /// How many moves it has, with runs counted in full.
    pub fn length(&self) -> usize {
        self.moves.count
    }

    /// Gives each outside engine's seat to `best`, so that nothing done with a record from
    /// someone else can run a command from it. The engine keeps its name.
    #[must_use]
    pub fn without_commands(mut self) -> Self {
        for seat in &mut self.details.seats {
            if matches!(seat.player, Player::Exec(_)) {
                seat.player = self.game.level("best");
            }
        }
        self
    }

    /// Plays the record through.
    ///
    /// # Errors
    /// At the first move that is not legal, or if the moves do not lead to the stated result.
    pub fn replay(&self) -> Result<PlayedGame, Located> {
        let mut game =
            self.game.start(&self.rules, self.seed).map_err(|e| Fault::from(e).on(None))?;
        self.moves.play(&mut game)?;
        let played = PlayedGame { entry: self.game, game, details: self.details.clone() };
        // Nobody resigns a game that its rules have ended.
        let ends_twice = self.details.early_end.is_some_and(EarlyEnd::is_between_people)
            && played.game.status().outcome().is_some();
        if ends_twice || self.outcome.is_some() && self.outcome != played.outcome() {
            return Err(Fault::WrongResult.on(self.result_line));
        }
        Ok(played)
    }
}
