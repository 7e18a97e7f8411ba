//! Tic-tac-toe as a [`Game`].

use serde::{Deserialize, Serialize};

use super::{Board, Cell};
use crate::search::{self, PerfectInformation, Position, Searchable};
use crate::{Game, Seat, SetupError, Status};

/// A move: the cell to mark.
pub type Action = Cell;

/// A game of tic-tac-toe. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    pub(super) board: Board,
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
    /// Why a cell cannot be marked.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        CellTaken = "cell-taken": "the cell is taken",
    }
}

impl TicTacToe {
    /// The position.
    pub fn board(&self) -> Board {
        self.board
    }
}

impl Game for TicTacToe {
    const NAME: &'static str = "tictactoe";
    type Config = Config;
    type Action = Cell;
    type View = View;
    type Error = Illegal;

    #[inline]
    fn new(config: &Config, _seed: u64) -> Result<Self, SetupError> {
        Ok(Self { board: config.board })
    }

    #[inline]
    fn status(&self) -> Status {
        Status::from_verdict(self.board.to_move(), self.board.verdict())
    }

    fn view(&self, _seat: Seat) -> View {
        View { board: self.board }
    }

    fn legal(view: &View) -> Vec<Cell> {
        search::legal_moves(&view.board)
    }

    fn apply(&mut self, cell: Cell) -> Result<(), Illegal> {
        if self.board.verdict().is_some() {
            return Err(Illegal::GameOver);
        }
        if self.board.empty() & cell.bit() == 0 {
            return Err(Illegal::CellTaken);
        }
        self.board = self.board.after(cell);
        Ok(())
    }

    fn perft(&self, depth: u32) -> u64 {
        search::perft(&self.board, depth)
    }
}

impl PerfectInformation for TicTacToe {
    fn from_view(view: &View) -> Self {
        Self { board: view.board }
    }

    fn evaluate(&self) -> i32 {
        self.board.evaluate()
    }

    fn priority(&self, action: Self::Action) -> i16 {
        self.board.priority(action)
    }
}

impl Searchable for TicTacToe {
    type Position = Board;

    fn position(view: &View) -> Board {
        view.board
    }
}
