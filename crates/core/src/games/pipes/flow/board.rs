//! The field and what lies on it.

use std::fmt::{self, Write};
use std::str::FromStr;

use ndarray::{Array2, ArrayView2};

use crate::games::Direction;
use crate::games::pipes::Tile;
use crate::notation::rows;
use crate::{ParseError, Size};

/// The shortest side that leaves room to build around the source.
pub(super) const MIN_SIDE: usize = 4;

keywords! {
    /// A piece of pipe. A bend is named for the sides that it joins.
    pub enum Piece: "a piece" {
        /// Left to right.
        Horizontal = "-",
        /// Top to bottom.
        Vertical = "|",
        /// Both straights, one over the other.
        Crossing = "+",
        /// Top to right.
        UpRight = "L",
        /// Top to left.
        UpLeft = "J",
        /// Bottom to left.
        DownLeft = "7",
        /// Bottom to right.
        DownRight = "F",
    }
}

impl Piece {
    /// The sides that it reaches.
    pub const fn tile(self) -> Tile {
        Tile([0b0101, 0b1010, 0b1111, 0b0011, 0b0110, 0b1100, 0b1001][self as usize])
    }

    /// The side by which water leaves that came in by `entry`, if it can come in there.
    pub fn exit(self, entry: Direction) -> Option<Direction> {
        let tile = self.tile();
        let straight_on = Some(entry.opposite()).filter(|&side| tile.reaches(side));
        straight_on
            .or_else(|| tile.sides().find(|&side| side != entry))
            .filter(|_| tile.reaches(entry))
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// Nothing.
    Empty,
    /// A block, on which nothing can be laid.
    Blocked,
    /// The source, with the side by which the water leaves it.
    Source(Direction),
    /// A piece.
    Pipe(Piece),
}

impl Square {
    pub(in crate::games) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Blocked => '#',
            Self::Source(Direction::Left) => '<',
            Self::Source(Direction::Right) => '>',
            Self::Source(Direction::Up) => '^',
            Self::Source(Direction::Down) => 'v',
            Self::Pipe(piece) => char::from(piece.name().as_bytes()[0]),
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let all = [Self::Empty, Self::Blocked].into_iter().chain(Direction::ALL.map(Self::Source));
        all.chain(Piece::ALL.map(Self::Pipe))
            .find(|square| square.symbol().eq_ignore_ascii_case(&symbol))
    }
}

/// A field with one source. Cells are `(row, column)` in [`grid`](Self::grid).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) squares: Array2<Square>,
    source: (usize, usize),
    outlet: Direction,
}

impl Board {
    /// A field that fits an 80x24 screen.
    pub const DEFAULT_SIZE: Size = Size::new(10, 7).unwrap();

    /// A field of this size, for [`clear`](Self::clear) to give its source.
    pub(super) fn blank(size: Size) -> Self {
        let squares = Array2::from_elem((size.height(), size.width()), Square::Empty);
        Self { squares, source: (0, 0), outlet: Direction::Right }
    }

    /// Leaves only a source on the field.
    pub(super) fn clear(&mut self, source: (usize, usize), outlet: Direction) {
        self.squares.fill(Square::Empty);
        (self.squares[source], self.source, self.outlet) = (Square::Source(outlet), source, outlet);
    }

    /// Becomes `given`, in the memory that it has.
    pub(super) fn assign(&mut self, given: &Self) {
        self.clear(given.source, given.outlet);
        self.squares.assign(&given.squares);
    }

    /// Moves the field out, to lend its memory to the next one.
    pub(super) fn take(&mut self) -> Self {
        let nothing = Array2::from_elem((0, 0), Square::Empty);
        Self { squares: std::mem::replace(&mut self.squares, nothing), ..*self }
    }

    /// The field's width and height.
    pub fn size(&self) -> Size {
        Size::new(self.squares.ncols(), self.squares.nrows()).expect("checked when it was made")
    }

    /// The cells, top row first.
    pub fn grid(&self) -> ArrayView2<'_, Square> {
        self.squares.view()
    }

    /// The cell that the water comes from.
    pub fn source(&self) -> (usize, usize) {
        self.source
    }

    /// The side by which the water leaves the source.
    pub fn outlet(&self) -> Direction {
        self.outlet
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ((row, column), square) in self.squares.indexed_iter() {
            if row > 0 && column == 0 {
                f.write_char('/')?;
            }
            f.write_char(square.symbol())?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
        let read_row = |row: &str| {
            row.chars().filter(|c| !c.is_whitespace()).map(Square::from_symbol).collect()
        };
        let rows: Vec<Vec<_>> =
            rows(text).map(read_row).collect::<Option<_>>().ok_or_else(|| {
                bad_board("use . (empty), # (blocked), < > ^ v (the source) and - | + L J 7 F")
            })?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(bad_board("write rows of one length, joined by /"));
        }
        if width.min(rows.len()) < MIN_SIDE || Size::new(width, rows.len()).is_none() {
            let limit = Size::MAX_SIDE;
            return Err(bad_board(&format!(
                "each side must be from {MIN_SIDE} to the limit of {limit}"
            )));
        }
        let squares = Array2::from_shape_fn((rows.len(), width), |(row, column)| rows[row][column]);
        let sources = squares.indexed_iter().filter_map(|(cell, square)| match square {
            Square::Source(outlet) => Some((cell, *outlet)),
            _ => None,
        });
        let [(source, outlet)] = sources.collect::<Vec<_>>()[..] else {
            return Err(bad_board("it needs exactly one source: <, >, ^ or v"));
        };
        Ok(Self { squares, source, outlet })
    }
}

serde_as_notation!(Board);
debug_as_notation!(Board);
