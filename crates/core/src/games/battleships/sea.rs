//! A grid's sets of cells as bits, row by row.

use ndarray::Array2;
use rand::RngExt;

use super::{Cell, Placement, Ship};
use crate::Size;
use crate::rng::AgentRng;

/// A set of cells.
pub(super) type Cells = u128;

/// The indices of a set's cells, lowest first.
pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(index)
    })
}

/// The members of a set that have the highest `value`.
pub(super) fn highest<T: PartialOrd>(cells: Cells, value: impl Fn(usize) -> T) -> Cells {
    let most = members(cells).map(&value).reduce(|a, b| if b > a { b } else { a });
    members(cells)
        .filter(|&index| Some(value(index)) == most)
        .fold(0, |set, index| set | 1 << index)
}

/// A member of a set, at random.
pub(super) fn any_of(cells: Cells, rng: &mut AgentRng) -> Option<usize> {
    members(cells).nth(rng.random_range(0..cells.count_ones().max(1)) as usize)
}

/// The shape of a grid, and whether ships keep apart on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sea {
    pub width: usize,
    pub height: usize,
    pub no_touch: bool,
    pub all: Cells,
    pub last_column: Cells,
    pub last_row: Cells,
}

impl Sea {
    pub fn new(size: Size, no_touch: bool) -> Self {
        let (width, height) = (size.width(), size.height());
        let all = Cells::MAX >> (Cells::BITS as usize - size.area());
        let last_column = (1..=height).fold(0, |column, row| column | 1 << (row * width - 1));
        Self { width, height, no_touch, all, last_column, last_row: all & !(all >> width) }
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.width + cell.column()
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::on_grid(index / self.width, index % self.width)
    }

    pub fn set(&self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        cells.into_iter().fold(0, |set, cell| set | 1 << self.index(cell))
    }

    pub fn grid<T>(&self, mut value: impl FnMut(usize) -> T) -> Array2<T> {
        Array2::from_shape_fn((self.height, self.width), |(row, column)| {
            value(row * self.width + column)
        })
    }

    /// Every cell moved one to the right, or one down.
    pub fn ahead(&self, cells: Cells, vertical: bool) -> Cells {
        if vertical { cells << self.width & self.all } else { (cells & !self.last_column) << 1 }
    }

    /// Every cell moved one to the left, or one up.
    pub fn behind(&self, cells: Cells, vertical: bool) -> Cells {
        if vertical { cells >> self.width } else { cells >> 1 & !self.last_column }
    }

    /// The neighbours along rows, or along columns.
    pub fn beside(&self, cells: Cells, vertical: bool) -> Cells {
        self.ahead(cells, vertical) | self.behind(cells, vertical)
    }

    /// The cells that ships on `cells` deny to others.
    pub fn claimed(&self, cells: Cells) -> Cells {
        if !self.no_touch {
            return cells;
        }
        let wide = cells | self.beside(cells, false);
        wide | self.beside(wide, true)
    }

    /// The outermost cells.
    pub fn rim(&self) -> Cells {
        let inside = |vertical| self.ahead(self.all, vertical) & self.behind(self.all, vertical);
        self.all & !(inside(false) & inside(true))
    }

    /// The cells from which a ship lies wholly within `free`. A ship of one cell is never vertical.
    pub fn starts(&self, length: usize, vertical: bool, free: Cells) -> Cells {
        let first = if vertical && length == 1 { 0 } else { free };
        (1..length).fold(first, |starts, _| free & self.behind(starts, vertical))
    }

    /// The cells of ships that begin at `starts`.
    pub fn ship_cells(&self, length: usize, vertical: bool, starts: Cells) -> Cells {
        (1..length).fold(starts, |ship_cells, _| ship_cells | self.ahead(ship_cells, vertical))
    }

    /// The cells from which a ship would reach the cell at `index`, if it stayed on the grid.
    pub fn reaching(&self, length: usize, vertical: bool, index: usize) -> Cells {
        (1..length).fold(1 << index, |starts, _| starts | self.behind(starts, vertical))
    }

    pub fn is_vertical(&self, placement: Cells) -> bool {
        placement & placement >> self.width != 0
    }

    /// Every way for a ship to lie within `free`: the horizontal ones first, each by its start.
    pub fn placements(&self, length: usize, free: Cells) -> impl Iterator<Item = Cells> + use<> {
        let along = |vertical| {
            let shape = self.ship_cells(length, vertical, 1);
            members(self.starts(length, vertical, free)).map(move |start| shape << start)
        };
        along(false).chain(along(true))
    }

    /// `ship` on the cells `placement`.
    pub fn ship_on(&self, ship: Ship, placement: Cells) -> Placement {
        let start = self.cell(placement.trailing_zeros() as usize);
        Placement::new(ship, start, self.is_vertical(placement))
    }

    /// The cells of placed ships.
    pub fn occupied(&self, ships: &[Placement]) -> Cells {
        self.set(ships.iter().flat_map(|placement| placement.cells()))
    }

    /// The cells that placed ships leave to others.
    pub fn free(&self, ships: &[Placement]) -> Cells {
        self.all & !self.claimed(self.occupied(ships))
    }
}
