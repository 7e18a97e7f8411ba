//! Connect Four as a [`Game`].

use serde::{Deserialize, Serialize};

use super::{Board, Column};
use crate::search::{self, PerfectInformation, Position, Searchable};
use crate::{Game, Seat, SetupError, Status};

/// A move: the column to drop a disc into.
pub type Action = Column;

/// A game of Connect Four. The default is the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connect4 {
    pub(super) board: Board,
    /// Found once for each position.
    status: Status,
}

impl Default for Connect4 {
    fn default() -> Self {
        Self::at(Board::default())
    }
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// The start position.
        pub board: Board,
    }
}

/// What either side sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The position.
    pub board: Board,
}

refusals! {
    /// Why a disc cannot be dropped.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        ColumnFull = "column-full": "the column is full",
    }
}

impl Connect4 {
    #[inline(always)]
    pub(super) fn at(board: Board) -> Self {
        Self { board, status: Status::from_verdict(board.to_move(), board.verdict()) }
    }

    /// The position.
    pub fn board(&self) -> Board {
        self.board
    }
}

impl Game for Connect4 {
    const NAME: &'static str = "connect4";
    type Config = Config;
    type Action = Column;
    type View = View;
    type Error = Illegal;

    #[inline]
    fn new(config: &Config, _seed: u64) -> Result<Self, SetupError> {
        Ok(Self::at(config.board))
    }

    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    fn view(&self, _seat: Seat) -> View {
        View { board: self.board }
    }

    fn legal(view: &View) -> Vec<Column> {
        search::legal_moves(&view.board)
    }

    fn apply(&mut self, column: Column) -> Result<(), Illegal> {
        if self.status.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        if self.board.height(column) == Board::HEIGHT {
            return Err(Illegal::ColumnFull);
        }
        *self = Self::at(self.board.after(column));
        Ok(())
    }

    fn perft(&self, depth: u32) -> u64 {
        search::perft(&self.board, depth)
    }
}

impl PerfectInformation for Connect4 {
    fn from_view(view: &View) -> Self {
        Self::at(view.board)
    }

    fn evaluate(&self) -> i32 {
        self.board.evaluate()
    }

    fn priority(&self, action: Self::Action) -> i16 {
        self.board.priority(action)
    }
}

impl Searchable for Connect4 {
    type Position = Board;

    fn position(view: &View) -> Board {
        view.board
    }
}
