//! A game that the arena has played.

use std::time::Duration;

use boardgames_core::{Game, Outcome, Seat, Verdict};

use crate::sprt::Sprt;

/// A game that the arena has played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<G: Game> {
    /// Its place in its match, counted from 1.
    pub number: u64,
    /// Who sat in each seat, by their places in the list of entrants.
    pub players: Vec<usize>,
    /// The seed of the game's own chance.
    pub seed: u64,
    /// All its moves, if [`keep_moves`](crate::Arena::keep_moves) asked for them.
    pub moves: Vec<G::Action>,
    /// Its last position.
    pub game: G,
    /// How it ended.
    pub ending: Ending,
    /// The [sequential test](crate::Arena::sprt) after this game's pair, if there is one.
    pub sprt: Option<Sprt>,
}

/// How a game of the arena ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By its rules.
    Over(Outcome),
    /// At the limit of moves, which counts as a draw.
    Unfinished,
    /// The agent in this seat failed, panicked or moved illegally, for this reason, and loses.
    Forfeit(Seat, String),
}

impl Ending {
    pub(crate) fn verdict(&self, seat: Seat) -> Verdict {
        match self {
            Self::Over(outcome) => outcome.verdict(seat),
            Self::Unfinished => Verdict::Draw,
            Self::Forfeit(loser, _) => Outcome::win_for(loser.other()).verdict(seat),
        }
    }
}

impl<G: Game> Played<G> {
    /// The result for `seat`.
    pub fn verdict(&self, seat: Seat) -> Verdict {
        self.ending.verdict(seat)
    }
}

/// What [`Played`] is, for any kind of game and move.
#[derive(Debug)]
#[allow(missing_docs)]
pub struct Finished<G, M> {
    pub number: u64,
    pub players: Vec<usize>,
    pub game: G,
    pub ending: Ending,
    pub sprt: Option<Sprt>,
    pub(crate) seed: u64,
    pub(crate) moves: Vec<M>,
    pub(crate) clocks: [Clock; 2],
}

impl<G, M> Finished<G, M> {
    /// The time that its players took over their moves.
    pub fn thinking_time(&self) -> Duration {
        self.clocks.iter().map(|clock| clock.total).sum()
    }
}

/// The moves that one seat chose in a game, and the time that it took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
    pub overruns: u64,
}
