//! What the players, the coach and the readers need of a board, so that each is written once for
//! 7x6 and the other sizes.

use std::fmt::Display;
use std::str::FromStr;

use super::solver::Solvable;
use super::{Board, Column, Connect4, sized};
use crate::ParseError;
use crate::search::{Position, Searchable};

pub(crate) trait Playable:
    Solvable + Position<Move: Display + FromStr<Err = ParseError>>
{
    type Game: Searchable<Position = Self, Action = Self::Move>;

    fn of(game: &Self::Game) -> Self;

    /// The game that stands at this position.
    fn game(self) -> Self::Game;

    /// The column at `index`, if the board has it.
    fn column(&self, index: usize) -> Option<Self::Move>;

    fn index(column: Self::Move) -> usize;

    /// The same position as the type that the book holds, if it is one of 7x6.
    fn standard(&self) -> Option<Board>;

    /// The cells of a column.
    fn cells_of(&self, column: Self::Move) -> Self::Word {
        self.layout().columns[Self::index(column)]
    }

    /// Whether the solver can be relied on to score every move within a few seconds.
    fn is_provable(&self) -> bool {
        self.standard().is_some() || self.left() <= PROVABLE_CELLS[usize::from(self.layout().width)]
    }
}

/// For each width, the most empty cells of a provable position.
const PROVABLE_CELLS: [i32; 10] = [0, 0, 0, 0, 32, 40, 36, 35, 32, 28];

impl Playable for Board {
    type Game = Connect4;

    fn of(game: &Connect4) -> Self {
        game.board()
    }

    fn game(self) -> Connect4 {
        Connect4::at(self)
    }

    fn column(&self, index: usize) -> Option<Column> {
        Column::new(index)
    }

    fn index(column: Column) -> usize {
        column.index()
    }

    fn standard(&self) -> Option<Board> {
        Some(*self)
    }
}

impl Playable for sized::Board {
    type Game = sized::Connect4;

    fn of(game: &sized::Connect4) -> Self {
        game.board()
    }

    fn game(self) -> sized::Connect4 {
        sized::Connect4::at(self)
    }

    fn column(&self, index: usize) -> Option<sized::Column> {
        self.columns().nth(index)
    }

    fn index(column: sized::Column) -> usize {
        column.index()
    }

    fn standard(&self) -> Option<Board> {
        self.standard()
    }
}
