//! Cells, placements and shots, and their notation.

use std::fmt;
use std::str::FromStr;

use super::Ship;
use crate::ParseError;

/// A cell, written as its row's letter and its column's number: `E5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// A cell by its row and column from 0, if the notation has it: rows to Z, columns to 99.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 26 && column < 99 { Some(Self::on_grid(row, column)) } else { None }
    }

    pub(super) const fn on_grid(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0 for A.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its `(row, column)` in any grid of this game.
    pub const fn coordinates(self) -> (usize, usize) {
        (self.row(), self.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'A' + self.row), self.column + 1))
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (letter, digits) = text.trim().split_at_checked(1)?;
            let row = letter.as_bytes()[0].to_ascii_uppercase().checked_sub(b'A')?;
            digits.bytes().all(|digit| digit.is_ascii_digit()).then_some(())?;
            Self::at(row.into(), digits.parse::<usize>().ok()?.checked_sub(1)?)
        };
        let fix = "write the row's letter and the column's number, as in E5";
        read().ok_or_else(|| ParseError::new(text, "a cell", fix))
    }
}

/// A ship and where it lies, written by its ends: `carrier:A1-A5`, or `boat:C3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    ship: Ship,
    start: Cell,
    vertical: bool,
}

impl Placement {
    /// `ship` from `start` downwards if `vertical`, and else to the right.
    pub const fn new(ship: Ship, start: Cell, vertical: bool) -> Self {
        Self { ship, start, vertical: vertical && ship.length() > 1 }
    }

    /// The ship.
    pub const fn ship(self) -> Ship {
        self.ship
    }

    /// Its top or left end.
    pub const fn start(self) -> Cell {
        self.start
    }

    /// Its bottom or right end.
    pub fn end(self) -> Cell {
        self.cell(self.ship.length() - 1)
    }

    /// Whether it lies along a column.
    pub const fn is_vertical(self) -> bool {
        self.vertical
    }

    /// Its cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.ship.length()).map(move |along| self.cell(along))
    }

    fn covers(self, Cell { row, column }: Cell) -> bool {
        let (down, right) =
            (row.wrapping_sub(self.start.row), column.wrapping_sub(self.start.column));
        let (along, across) = if self.vertical { (down, right) } else { (right, down) };
        (across == 0) & (usize::from(along) < self.ship.length())
    }

    fn cell(self, along: usize) -> Cell {
        let (down, right) = if self.vertical { (along, 0) } else { (0, along) };
        Cell::on_grid(self.start.row() + down, self.start.column() + right)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.ship, self.start)?;
        if self.ship.length() > 1 { write!(f, "-{}", self.end()) } else { Ok(()) }
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let wrong = |fix: String| ParseError::new(text, "a ship's place", fix);
        let (name, ends) = text
            .split_once(':')
            .ok_or_else(|| wrong("write the ship and its ends, as in carrier:A1-A5".into()))?;
        let ship: Ship = name.parse()?;
        let (one, other) = ends.split_once('-').unwrap_or((ends, ends));
        let (one, other): (Cell, Cell) = (one.parse()?, other.parse()?);
        let placement = Self::new(ship, one.min(other), one.row != other.row);
        (placement.end() == one.max(other)).then_some(placement).ok_or_else(|| {
            let example = Self::new(ship, Cell::on_grid(0, 0), false);
            let length = ship.length();
            wrong(format!("the {ship} is {length} long, in one row or column, as in {example}"))
        })
    }
}

/// A move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Places one of the mover's ships.
    Place(Placement),
    /// Shoots at a cell of the other side.
    Shoot(Cell),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(placement) => placement.fmt(f),
            Self::Shoot(cell) => cell.fmt(f),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fix = "write a shot as E5, or a ship and its ends as carrier:A1-A5";
        match text.split_once(':') {
            Some((name, _)) if name.parse::<Cell>().is_err() => text.parse().map(Self::Place),
            _ => text.parse().map(Self::Shoot).map_err(|_| ParseError::new(text, "a move", fix)),
        }
    }
}

/// What a shot did: `miss`, `hit` or `sunk:destroyer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Report {
    /// It met no ship.
    Miss,
    /// It met a ship, which still floats.
    Hit,
    /// It met the last whole cell of this ship.
    Sunk(Ship),
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::Sunk(ship) => write!(f, "sunk:{ship}"),
        }
    }
}

impl FromStr for Report {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fix = "use miss, hit, or sunk with the ship, as in sunk:destroyer";
        match text.trim().to_ascii_lowercase().as_str() {
            "miss" => Ok(Self::Miss),
            "hit" => Ok(Self::Hit),
            other => match other.strip_prefix("sunk:") {
                Some(name) => name.parse().map(Self::Sunk),
                None => Err(ParseError::new(text, "a shot's result", fix)),
            },
        }
    }
}

/// A shot with its result: `E5:miss`, `F6:hit`, `F7:sunk:destroyer`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shot {
    /// Where it fell.
    pub cell: Cell,
    /// What it did.
    pub report: Report,
}

impl Shot {
    /// The ship that it sank, if it sank one.
    pub const fn sunk(self) -> Option<Ship> {
        if let Report::Sunk(ship) = self.report { Some(ship) } else { None }
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.cell, self.report)
    }
}

impl FromStr for Shot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fix = "write E5:miss, E5:hit or E5:sunk:destroyer";
        let (cell, report) = text
            .split_once(':')
            .ok_or_else(|| ParseError::new(text, "a shot with its result", fix))?;
        Ok(Self { cell: cell.parse()?, report: report.parse()? })
    }
}

serde_as_notation!(Cell, Placement, Action, Report, Shot);
debug_as_notation!(Cell, Placement, Action, Shot);

/// What a shot at `cell` does to `fleet` after the `earlier` ones.
pub(super) fn fire(fleet: &[Placement], earlier: &[Shot], cell: Cell) -> Shot {
    let is_hit = |part: Cell| part == cell || earlier.iter().any(|shot| shot.cell == part);
    let report = match fleet.iter().find(|ship| ship.covers(cell)) {
        None => Report::Miss,
        Some(struck) if struck.cells().all(is_hit) => Report::Sunk(struck.ship()),
        Some(_) => Report::Hit,
    };
    Shot { cell, report }
}
