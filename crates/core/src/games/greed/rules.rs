//! Greed as a [`Game`].

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{Board, Compass, Hazard};
use crate::games::{check_size, require};
use crate::{Chance, Game, Measure, Outcome, Seat, SetupError, Size, Status};

/// A move: the way to go.
pub type Action = Compass;

/// A game of Greed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greed {
    pub(super) view: View,
    pub(super) score: u64,
    /// Found once for each position.
    pub(super) is_over: bool,
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// The field's size, if not [`Board::DEFAULT_SIZE`].
        pub size: Option<Size>,
        /// Whether a fatal move is refused, instead of losing the game.
        pub safe: bool,
        /// The start position, in place of a random field.
        pub board: Option<Board>,
    }
}

validated! {
    /// What the player sees. In text formats it adds [`safe`](Self::safe).
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct View {
        /// The position.
        pub board: Board,
        /// See [`Config::safe`].
        pub safe_only: bool,
        /// The move that lost the game, if one did.
        pub fatal_move: Option<Compass>,
    }
}

refusals! {
    /// Why a move cannot be made.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        OffField = "off-field": "the move would run off the field",
        IntoTrail = "into-trail": "the move would run into an eaten cell",
    }
}

impl View {
    /// The moves that do not lose at once. Empty when the game is over.
    pub fn safe(&self) -> Vec<Compass> {
        self.board.safe_moves().filter(|_| self.fatal_move.is_none()).collect()
    }

    pub(super) fn is_over(&self) -> bool {
        self.fatal_move.is_some() || self.board.safe_moves().next().is_none()
    }

    fn validate(&self) -> Result<(), &'static str> {
        let Some(fatal_move) = self.fatal_move else { return Ok(()) };
        let could_be_made = !self.safe_only && self.board.safe_moves().next().is_some();
        require(could_be_made, "the fatal move could not have been made")?;
        require(self.board.path(fatal_move).hazard().is_some(), "the fatal move is a safe one")
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format may know fields only by their places, so it gets those that are read back.
        let is_text = serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("View", 3 + usize::from(is_text))?;
        fields.serialize_field("board", &self.board)?;
        if is_text {
            fields.serialize_field("safe", &self.safe())?;
        }
        fields.serialize_field("safe_only", &self.safe_only)?;
        fields.serialize_field("fatal_move", &self.fatal_move)?;
        fields.end()
    }
}

impl Greed {
    pub(super) fn at(view: View) -> Self {
        Self { is_over: view.is_over(), view, score: 0 }
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.view.board
    }
}

impl Game for Greed {
    const NAME: &'static str = "greed";
    type Config = Config;
    type Action = Compass;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        check_size(config.board.as_ref().map(Board::size), config.size)?;
        let board = match (&config.board, config.size) {
            (Some(board), _) => board.clone(),
            (None, Some(size)) if size.area() == 1 => {
                return Err(SetupError::new("a 1x1 field has nothing to eat: use a larger size"));
            }
            (None, size) => {
                Board::random(size.unwrap_or(Board::DEFAULT_SIZE), &mut Chance::new(seed))
            }
        };
        Ok(Self::at(View { board, safe_only: config.safe, fatal_move: None }))
    }

    fn seats(_config: &Config) -> &'static [Seat] {
        &Seat::SOLO
    }

    fn status(&self) -> Status {
        if !self.is_over {
            return Status::ToMove(Seat::First);
        }
        let is_cleared = self.view.board.digits.iter().all(|&digit| digit == 0);
        Status::Over(if is_cleared { Outcome::Won } else { Outcome::Lost })
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal(view: &View) -> Vec<Compass> {
        if view.safe_only || view.is_over() { view.safe() } else { Compass::ALL.to_vec() }
    }

    fn apply(&mut self, direction: Compass) -> Result<(), Illegal> {
        if self.is_over {
            return Err(Illegal::GameOver);
        }
        match self.view.board.eat(direction) {
            Ok(eaten) => self.score += eaten as u64,
            Err(Hazard::Edge) if self.view.safe_only => return Err(Illegal::OffField),
            Err(Hazard::Trail) if self.view.safe_only => return Err(Illegal::IntoTrail),
            Err(_) => self.view.fatal_move = Some(direction),
        }
        self.is_over = self.view.is_over();
        Ok(())
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn measures(&self) -> Vec<Measure> {
        vec![Measure::share("cleared", self.score, self.score + self.board().remaining() as u64)]
    }
}
