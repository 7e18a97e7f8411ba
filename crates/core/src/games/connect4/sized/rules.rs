//! Connect Four of any size as a [`Game`].

use serde::{Deserialize, Serialize};

use super::{Board, Column};
use crate::games::check_size;
use crate::search::{self, PerfectInformation, Position, Searchable};
use crate::{Game, Seat, SetupError, Size, Status};

/// A move: the column to drop a disc into.
pub type Action = Column;

/// A game of Connect Four on a board of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connect4 {
    board: Board,
    /// Found once for each position.
    status: Status,
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// The start position. By default it is empty.
        pub board: Option<Board>,
        /// The columns and rows: by default those of `board`, or else 7x6.
        pub size: Option<Size>,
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
        NoSuchColumn = "no-such-column": "the board has no such column",
    }
}

impl Connect4 {
    #[inline]
    pub(crate) fn at(board: Board) -> Self {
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

    fn new(config: &Config, _seed: u64) -> Result<Self, SetupError> {
        check_size(config.board.map(|board| board.size()), config.size)?;
        Ok(Self::at(match (config.board, config.size) {
            (None, Some(size)) => Board::new(size)?,
            (board, _) => board.unwrap_or_default(),
        }))
    }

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
        if column.index() >= self.board.size().width() {
            return Err(Illegal::NoSuchColumn);
        }
        if self.board.height(column) == self.board.size().height() {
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

    fn priority(&self, action: Column) -> i16 {
        self.board.priority(action)
    }
}

impl Searchable for Connect4 {
    type Position = Board;

    fn position(view: &View) -> Board {
        view.board
    }
}
