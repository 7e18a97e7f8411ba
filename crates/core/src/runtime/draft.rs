//! A board that is being set up, and so may be impossible for now.

use ndarray::Array2;

use super::game::AnyGame;
use super::view::AnyView;
use crate::games::connect4::sized;
use crate::games::{morris, tictactoe, twenty48};
use crate::{GameId, Listed, ParseError, Seat, Size};

/// A `(row, column)` of the board's grid.
type Cell = (usize, usize);

/// The stones of a side in Morris.
const STONES: u8 = 9;

/// What stands on a cell: 0 for nothing, then the sides in order or the tiles by their powers of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(pub u8);

impl Piece {
    /// An empty cell.
    pub const NONE: Self = Self(0);

    /// A mark, disc or stone of `seat`.
    pub fn of(seat: Seat) -> Self {
        Self(seat.index() as u8 + 1)
    }

    /// The tile of 2048 with this value, if there is one.
    pub fn tile(value: u32) -> Option<Self> {
        let is_tile = value.is_power_of_two() && (2..=twenty48::Board::MAX_TILE).contains(&value);
        is_tile.then(|| Self(value.ilog2() as u8))
    }
}

/// A change to a [`Draft`]. One that does not fit the game changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a piece on a cell.
    Put(Cell, Piece),
    /// Puts the next piece there, or after the last one none.
    Raise(Cell),
    /// Undoes [`Raise`](Self::Raise).
    Lower(Cell),
    /// Empties the board and the hands.
    Clear,
    /// Gives the move to this side.
    Turn(Seat),
    /// Sets the stones that a side has in hand.
    Hand(Seat, u8),
}

/// A board of one of [`Draft::GAMES`], with any piece on any cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    game: GameId,
    cells: Array2<u8>,
    turn: Seat,
    hands: [u8; 2],
}

impl Draft {
    /// The games whose boards can be set up.
    pub const GAMES: [GameId; 4] =
        [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Twenty48];

    /// The board of `game` as it stands.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let sides =
            |grid: Array2<Option<Seat>>| grid.mapv(|seat| seat.map_or(0, |s| Piece::of(s).0));
        let (id, mut turn, mut hands) = (game.kind().id()?, Seat::First, [0; 2]);
        let cells = match id {
            GameId::TicTacToe => sides(game.downcast::<tictactoe::TicTacToe>()?.board().grid()),
            GameId::Connect4 => {
                sides(game.view(turn).general().downcast::<sized::Connect4>()?.board.grid())
            }
            GameId::Morris => {
                let board = game.downcast::<morris::Morris>()?.board();
                (turn, hands) = (board.to_move(), Seat::BOTH.map(|s| board.in_hand(s) as u8));
                sides(board.grid())
            }
            _ => {
                let tiles = game.downcast::<twenty48::Twenty48>()?.board().grid();
                tiles.mapv(|value| Piece::tile(value).map_or(0, |piece| piece.0))
            }
        };
        Some(Self { game: id, cells, turn, hands })
    }

    /// A board of the same game, in any form that it reads, as the rule `board` takes it.
    ///
    /// # Errors
    /// If it is malformed, or has a [flaw](ParseError::flaw).
    pub fn read(&self, text: &str) -> Result<String, ParseError> {
        match self.game {
            GameId::Connect4 => Ok(self.empty_connect4().read(text)?.to_string()),
            game => with_game!(game, G => G::read_board(text)),
        }
    }

    fn empty_connect4(&self) -> sized::Board {
        let size = Size::new(self.cells.ncols(), self.cells.nrows());
        size.and_then(|size| sized::Board::new(size).ok()).expect("the cells are from a board")
    }

    /// The rows and columns of its grid.
    pub fn size(&self) -> (usize, usize) {
        self.cells.dim()
    }

    /// Whether a piece can stand on `cell`.
    pub fn has(&self, (row, column): Cell) -> bool {
        match self.game {
            GameId::Morris => morris::Point::at(row, column).is_some(),
            _ => self.cells.get((row, column)).is_some(),
        }
    }

    /// The side to move and the stones in hand, where the pieces on the board do not tell them.
    pub fn turn_and_hands(&self) -> Option<(Seat, [u8; 2])> {
        (self.game == GameId::Morris).then_some((self.turn, self.hands))
    }

    /// The cell that `name` means for `piece`: a point of Morris, a cell by its number in reading
    /// order, or in a column of Connect Four the lowest empty cell or the top disc.
    pub fn cell_named(&self, name: &str, piece: Piece, first_column: usize) -> Option<Cell> {
        let (rows, columns) = self.size();
        let index = |first| name.parse::<usize>().ok()?.checked_sub(first);
        let cell = match self.game {
            GameId::Morris => name.parse::<morris::Point>().ok()?.coordinates(),
            GameId::Connect4 => {
                let column = index(first_column).filter(|&column| column < columns)?;
                let is_empty = |&row: &usize| self.cells[(row, column)] == 0;
                match piece {
                    Piece::NONE => ((0..rows).find(|row| !is_empty(row)).unwrap_or(0), column),
                    _ => ((0..rows).rfind(is_empty)?, column),
                }
            }
            _ => index(1).map(|index| (index / columns, index % columns))?,
        };
        self.has(cell).then_some(cell)
    }

    /// Makes a change.
    pub fn edit(&mut self, edit: Edit) {
        let kinds = match self.game {
            GameId::Twenty48 => twenty48::Board::MAX_TILE.ilog2() as u8 + 1,
            _ => 3,
        };
        let turned = |cell, by| Piece((self.cells.get(cell).unwrap_or(&0) + by) % kinds);
        match edit {
            Edit::Put(cell, piece) if self.has(cell) && piece.0 < kinds => self.put(cell, piece),
            Edit::Put(..) => {}
            Edit::Raise(cell) => self.edit(Edit::Put(cell, turned(cell, 1))),
            Edit::Lower(cell) => self.edit(Edit::Put(cell, turned(cell, kinds - 1))),
            Edit::Clear => (self.cells, self.hands) = (Array2::zeros(self.size()), [0; 2]),
            Edit::Turn(seat) => self.turn = seat,
            Edit::Hand(seat, stones) => self.hands[seat.index()] = stones.min(STONES),
        }
    }

    /// A side that has all its stones, some still in hand, takes from there and puts back there.
    fn put(&mut self, cell: Cell, piece: Piece) {
        let placed = |draft: &Self, seat| {
            draft.cells.iter().filter(|&&on| on == Piece::of(seat).0).count() as u8
        };
        let is_placing = Seat::BOTH.map(|seat| {
            let hand = self.hands[seat.index()];
            hand > 0 && hand + placed(self, seat) == STONES
        });
        self.cells[cell] = piece.0;
        for seat in Seat::BOTH.into_iter().filter(|seat| is_placing[seat.index()]) {
            self.hands[seat.index()] = STONES - placed(self, seat);
        }
    }

    /// The board as a view to draw, and as notation for [`read`](Self::read).
    pub fn shown(&self) -> (AnyView, String) {
        let sides = self.cells.mapv(|on| Seat::BOTH.into_iter().find(|&s| Piece::of(s).0 == on));
        match self.game {
            GameId::TicTacToe => {
                let board = tictactoe::Board::unchecked(&sides);
                (AnyView::new::<tictactoe::TicTacToe>(tictactoe::View { board }), board.to_string())
            }
            GameId::Connect4 => {
                let board = self.empty_connect4().unchecked(&sides);
                (AnyView::new::<sized::Connect4>(sized::View { board }), board.to_string())
            }
            GameId::Morris => {
                let board = morris::Board::unchecked(&sides, self.hands, self.turn);
                let view = morris::View { board, ..Default::default() };
                (AnyView::new::<morris::Morris>(view), board.to_string())
            }
            _ => {
                let board = twenty48::Board::unchecked(&self.cells);
                let view = twenty48::View { board, goal: None, last_slide: None };
                (AnyView::new::<twenty48::Twenty48>(view), board.to_string())
            }
        }
    }
}
