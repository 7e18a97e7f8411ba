//! Boards from arrays. Each is written as its notation and read back, so that it passes the same
//! checks as text.

use std::fmt::Display;

use ndarray::ArrayView2;

use super::pipes::{Tile, flow, net};
use super::{Direction, connect4, greed, morris, snake, tetris, tictactoe, twenty48};
use crate::{ParseError, Seat, Size};

/// The rows of `grid`, joined by `/`.
fn text<T, S: Display>(
    grid: ArrayView2<'_, T>,
    symbol: impl Fn((usize, usize), &T) -> S,
) -> String {
    let mut text = String::new();
    for (cell, value) in grid.indexed_iter() {
        text += if cell.0 > 0 && cell.1 == 0 { "/" } else { "" };
        text += &symbol(cell, value).to_string();
    }
    text
}

fn refuse<T>(grid: ArrayView2<'_, T>, fix: impl Into<String>) -> ParseError {
    ParseError::new(&format!("{} rows of {}", grid.nrows(), grid.ncols()), "a board", fix)
}

fn check_shape<T>(
    grid: ArrayView2<'_, T>,
    (rows, columns): (usize, usize),
) -> Result<(), ParseError> {
    match grid.dim() == (rows, columns) {
        true => Ok(()),
        false => Err(refuse(grid, format!("give {rows} rows of {columns}"))),
    }
}

fn size<T>(grid: ArrayView2<'_, T>) -> Result<Size, ParseError> {
    let fix = || format!("each side must be from 1 to the limit of {}", Size::MAX_SIDE);
    Size::new(grid.ncols(), grid.nrows()).ok_or_else(|| refuse(grid, fix()))
}

fn marks(grid: ArrayView2<'_, Option<Seat>>, shape: (usize, usize)) -> Result<String, ParseError> {
    check_shape(grid, shape)?;
    Ok(text(grid, |_, mark| mark.map_or('.', |seat| ['X', 'O'][seat.index()])))
}

impl tictactoe::Board {
    /// The board with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// If it is not 3x3, or alternating turns cannot give it.
    pub fn from_grid(grid: ArrayView2<'_, Option<Seat>>) -> Result<Self, ParseError> {
        marks(grid, (3, 3))?.parse()
    }
}

impl connect4::Board {
    /// The board with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// If it is not 6 rows of 7, a disc floats, or alternating turns cannot give it.
    pub fn from_grid(grid: ArrayView2<'_, Option<Seat>>) -> Result<Self, ParseError> {
        marks(grid, (Self::HEIGHT, Self::WIDTH))?.parse()
    }
}

impl connect4::sized::Board {
    /// The board with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// If no board has its size, a disc floats, or alternating turns cannot give it.
    pub fn from_grid(grid: ArrayView2<'_, Option<Seat>>) -> Result<Self, ParseError> {
        marks(grid, grid.dim())?.parse()
    }
}

impl morris::Board {
    /// The board with this [`grid`](Self::grid), side to move and stones in each seat's hand.
    ///
    /// # Errors
    /// If it is not 7x7, a stone is off the points, or a side has too many or both too few.
    pub fn from_grid(
        grid: ArrayView2<'_, Option<Seat>>,
        to_move: Seat,
        [white, black]: [u32; 2],
    ) -> Result<Self, ParseError> {
        check_shape(grid, (7, 7))?;
        let mut stones = grid.indexed_iter().filter(|(_, stone)| stone.is_some());
        if let Some((cell, _)) = stones.find(|(at, _)| morris::Point::at(at.0, at.1).is_none()) {
            return Err(refuse(grid, format!("the stone at {cell:?} is on no point")));
        }
        let symbol = |stone: Option<Seat>| stone.map_or('.', |seat| ['W', 'B'][seat.index()]);
        let stones: String =
            morris::Point::all().map(|at| symbol(grid[at.coordinates()])).collect();
        format!("{stones} {} {white} {black}", ['w', 'b'][to_move.index()]).parse()
    }
}

impl twenty48::Board {
    /// The board with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// If it is not 4x4, is empty, or holds a number that is no tile.
    pub fn from_grid(grid: ArrayView2<'_, u32>) -> Result<Self, ParseError> {
        check_shape(grid, (Self::SIDE, Self::SIDE))?;
        text(grid, |_, tile| format!(" {tile}")).parse()
    }
}

impl tetris::Board {
    /// The board whose lowest rows are `grid`, top row first.
    ///
    /// # Errors
    /// If it is not up to 40 rows of 10, or a row is full.
    pub fn from_grid(grid: ArrayView2<'_, bool>) -> Result<Self, ParseError> {
        check_shape(grid, (grid.nrows().min(Self::ROWS), Self::WIDTH))?;
        text(grid, |_, &is_locked| if is_locked { '#' } else { '.' }).parse()
    }
}

impl snake::Board {
    /// The board with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// Unless it has one unbroken snake, and one food if there is room.
    pub fn from_grid(grid: ArrayView2<'_, snake::Square>, wraps: bool) -> Result<Self, ParseError> {
        use snake::Square;
        let size = size(grid)?;
        let find = |wanted| grid.indexed_iter().find(|(_, held)| **held == wanted).map(|at| at.0);
        let head = find(Square::Head).ok_or_else(|| refuse(grid, "it needs a head"))?;
        let behind = |&(_, cell): &(Direction, _)| {
            let next = |way: Direction| Some((way, way.step(cell, size, wraps)?));
            let mut around = Direction::ALL.into_iter().filter_map(next);
            around.find(|&(way, next)| grid[next] == Square::Body(way.opposite()))
        };
        let steps = std::iter::successors(behind(&(Direction::Up, head)), behind);
        let body: String = steps.map(|(way, _)| &way.name()[..1]).collect();
        let place = |(row, column)| format!("{column},{row}");
        let (head, food) = (place(head), find(Square::Food).map_or("-".into(), place));
        let board: Self =
            format!("{size}{}:{head}:{body}:{food}", if wraps { "w" } else { "" }).parse()?;
        let fix = "it needs one food, and one snake in which each part leads to the head";
        if board.grid() == grid { Ok(board) } else { Err(refuse(grid, fix)) }
    }
}

impl greed::Board {
    /// The board with this [`grid`](Self::grid), and the player at a `(row, column)`.
    ///
    /// # Errors
    /// If a number is over 9, or the player is not on a 0.
    pub fn from_grid(grid: ArrayView2<'_, u8>, player: (usize, usize)) -> Result<Self, ParseError> {
        size(grid)?;
        if grid.get(player) != Some(&0) || grid.iter().any(|&digit| digit > 9) {
            return Err(refuse(grid, "use the digits 0 to 9, and put the player on a 0"));
        }
        let symbol = |cell, &digit: &u8| match digit {
            0 if cell == player => '@',
            0 => '.',
            _ => char::from(b'0' + digit),
        };
        text(grid, symbol).parse()
    }
}

impl net::Board {
    /// The puzzle with this [`grid`](Self::grid), and no barriers.
    ///
    /// # Errors
    /// If a side is 0 or over the limit.
    pub fn from_grid(grid: ArrayView2<'_, Tile>, wraps: bool) -> Result<Self, ParseError> {
        let size = size(grid)?;
        let tiles: String = grid.iter().map(|tile| format!("{:x}", tile.bits())).collect();
        format!("{size}{}:{tiles}", if wraps { "w" } else { "" }).parse()
    }
}

impl flow::Board {
    /// The field with this [`grid`](Self::grid).
    ///
    /// # Errors
    /// If a side is under 4 or over the limit, or there is not exactly one source.
    pub fn from_grid(grid: ArrayView2<'_, flow::Square>) -> Result<Self, ParseError> {
        size(grid)?;
        text(grid, |_, square| square.symbol()).parse()
    }
}
