//! What every game is: rules that turn a config, a seed and actions into an outcome.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Measure, ParseError};

/// The rules of a game, and one game's state under them.
///
/// The same config, seed and actions give the same game on every platform.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The game's name in records and on the command line.
    const NAME: &'static str;

    /// The choice of rules, and a start position if it is not the usual one.
    type Config: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// One move. Its notation is a single word with no comma in it.
    type Action: Copy + Debug + Eq + Display + FromStr<Err = ParseError> + Send + Sync;
    /// All that one seat may know: no hidden ship, no seed and no tile still to come.
    type View: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// The rule that a refused action broke.
    type Error: Refusal;

    /// Starts a game. `seed` fixes all of its chance.
    ///
    /// # Errors
    /// If no game can be played under `config`.
    fn new(config: &Self::Config, seed: u64) -> Result<Self, SetupError>;

    /// The seats at the table.
    fn seats(_config: &Self::Config) -> &'static [Seat] {
        &Seat::BOTH
    }

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// The game as `seat` sees it.
    fn view(&self, seat: Seat) -> Self::View;

    /// The actions open to the side to move, given its view. Empty once the game is over.
    fn legal(view: &Self::View) -> Vec<Self::Action>;

    /// Plays an action for the side to move.
    ///
    /// # Errors
    /// If the action is not legal. The game is then unchanged.
    fn apply(&mut self, action: Self::Action) -> Result<(), Self::Error>;

    /// The points so far, in a game that counts them.
    fn score(&self) -> Option<u64> {
        None
    }

    /// What a solo game has achieved besides its score, for an arena to average. Every game under
    /// one config gives the same names.
    fn measures(&self) -> Vec<Measure> {
        Vec::new()
    }

    /// The next step of time, in a game that does not wait for its player.
    fn tick(&self) -> Option<Tick<Self::Action>> {
        None
    }

    /// Counts the sequences of exactly `depth` legal actions.
    fn perft(&self, depth: u32) -> u64 {
        perft_by_children(self, depth)
    }
}

/// One level of [`Game::perft`] by the full rules.
pub(crate) fn perft_by_children<G: Game>(game: &G, depth: u32) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let Status::ToMove(seat) = game.status() else { return 0 };
    let count_after = |action| {
        let mut child = game.clone();
        child.apply(action).map_or(0, |()| child.perft(below))
    };
    G::legal(&game.view(seat)).into_iter().map(count_after).sum()
}

/// The reason why an action is illegal. `Display` gives it in English.
pub trait Refusal: std::error::Error + Send + Sync + 'static {
    /// Every value that [`code`](Self::code) can return.
    const CODES: &'static [&'static str] = &["illegal"];

    /// A stable name for the broken rule, such as `column-full`, to look up a translation by.
    fn code(&self) -> &'static str {
        "illegal"
    }
}

/// A config under which no game can be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(String);

impl SetupError {
    /// An error whose `reason` names the cause and the fix.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// A step of time in a real-time game. The caller keeps the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tick<A> {
    /// The action that moves time on.
    pub action: A,
    /// The time from the previous step to this one.
    pub after: Duration,
}

/// A place at the table. In notation the first seat is X or White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Whoever starts, and the player of a solo game.
    First,
    /// The other side.
    Second,
}

impl Seat {
    /// The seats of a two-player game.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
    /// The seat of a solo game.
    pub const SOLO: [Self; 1] = [Self::First];

    /// 0 for the first seat, 1 for the second.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opposite seat.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// This seat is to act.
    ToMove(Seat),
    /// The game has ended.
    Over(Outcome),
}

impl Status {
    /// The seat to act, unless the game is over.
    pub const fn to_move(self) -> Option<Seat> {
        match self {
            Self::ToMove(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    pub const fn outcome(self) -> Option<Outcome> {
        match self {
            Self::ToMove(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }

    /// The status of a two-player game, given the verdict for the side whose turn it would be.
    pub const fn from_verdict(mover: Seat, verdict: Option<Verdict>) -> Self {
        match verdict {
            None => Self::ToMove(mover),
            Some(Verdict::Win) => Self::Over(Outcome::win_for(mover)),
            Some(Verdict::Draw) => Self::Over(Outcome::Draw),
            Some(Verdict::Loss) => Self::Over(Outcome::win_for(mover.other())),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The first seat beat the second.
    First,
    /// The second seat beat the first.
    Second,
    /// Neither seat won.
    Draw,
    /// The player of a solo game reached its goal.
    Won,
    /// The player of a solo game did not.
    Lost,
}

impl Outcome {
    /// The outcome of a two-player game that `seat` won.
    pub const fn win_for(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::First,
            Seat::Second => Self::Second,
        }
    }

    /// What the outcome means to `seat`.
    pub const fn verdict(self, seat: Seat) -> Verdict {
        match (self, seat) {
            (Self::Draw, _) => Verdict::Draw,
            (Self::Won, _) | (Self::First, Seat::First) | (Self::Second, Seat::Second) => {
                Verdict::Win
            }
            _ => Verdict::Loss,
        }
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A result from one side's point of view, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// That side loses.
    Loss,
    /// Neither side wins.
    Draw,
    /// That side wins.
    Win,
}

impl Verdict {
    /// The same result for the other side.
    #[must_use]
    pub const fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
