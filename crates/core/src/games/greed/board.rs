//! The field, and the paths across it.

use arrayvec::ArrayVec;
use ndarray::{Array2, ArrayView2};

use crate::{Chance, Size};

pub(super) const LONGEST_MOVE: usize = 9;

keywords! {
    /// One of the eight directions. North is up.
    pub enum Compass: "a direction" {
        /// Up.
        North = "n",
        /// Up and right.
        NorthEast = "ne",
        /// Right.
        East = "e",
        /// Down and right.
        SouthEast = "se",
        /// Down.
        South = "s",
        /// Down and left.
        SouthWest = "sw",
        /// Left.
        West = "w",
        /// Up and left.
        NorthWest = "nw",
    }
}

impl Compass {
    /// What one step adds to a `(row, column)`.
    pub const fn offset(self) -> (isize, isize) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }
}

/// The field and the player on it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// 0 where eaten, which the player's cell always is.
    pub(super) digits: Array2<u8>,
    pub(super) player: (usize, usize),
}

/// What makes a move fatal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hazard {
    /// It leaves the field.
    Edge,
    /// It meets an eaten cell.
    Trail,
}

/// The way that a move would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    cells: ArrayVec<(usize, usize), LONGEST_MOVE>,
    hazard: Option<Hazard>,
}

impl Path {
    /// The `(row, column)` of each digit on the way, nearest first, up to the hazard if any.
    pub fn cells(&self) -> &[(usize, usize)] {
        &self.cells
    }

    /// What the move runs into, unless it is safe.
    pub fn hazard(&self) -> Option<Hazard> {
        self.hazard
    }
}

impl Board {
    /// The field that fills an 80x24 screen.
    pub const DEFAULT_SIZE: Size = Size::new(79, 22).unwrap();

    /// A fresh field of two cells or more, with a safe first move.
    pub(super) fn random(size: Size, chance: &mut Chance) -> Self {
        let mut board =
            Self { digits: Array2::zeros((size.height(), size.width())), player: (0, 0) };
        board.refill(chance);
        board
    }

    /// Becomes a fresh field of the same size.
    pub(super) fn refill(&mut self, chance: &mut Chance) {
        loop {
            let digits = self.digits.as_slice_mut().expect("the rows are in order");
            digits.fill_with(|| 1 + chance.below(LONGEST_MOVE) as u8);
            self.player = (chance.below(self.digits.nrows()), chance.below(self.digits.ncols()));
            self.digits[self.player] = 0;
            if self.safe_moves().next().is_some() {
                return;
            }
        }
    }

    /// The field's width and height.
    pub fn size(&self) -> Size {
        Size::new(self.digits.ncols(), self.digits.nrows()).expect("checked when it was made")
    }

    /// The digits, top row first, with 0 for an eaten cell and for the player's.
    pub fn grid(&self) -> ArrayView2<'_, u8> {
        self.digits.view()
    }

    /// The player's `(row, column)`.
    pub fn player(&self) -> (usize, usize) {
        self.player
    }

    /// The number of digits not yet eaten.
    pub fn remaining(&self) -> usize {
        self.digits.iter().filter(|&&digit| digit != 0).count()
    }

    /// The share of the field that is eaten, from 0 to 1. The player's cell counts for nothing.
    pub fn cleared(&self) -> f64 {
        1.0 - self.remaining() as f64 / (self.digits.len() - 1).max(1) as f64
    }

    /// The cell that many `steps` from `cell`, if it is on the field.
    pub(super) fn step(
        &self,
        cell: (usize, usize),
        way: Compass,
        steps: isize,
    ) -> Option<(usize, usize)> {
        let (down, right) = way.offset();
        let cell =
            (cell.0.wrapping_add_signed(down * steps), cell.1.wrapping_add_signed(right * steps));
        self.digits.get(cell).map(|_| cell)
    }

    /// Where a move would go.
    pub fn path(&self, direction: Compass) -> Path {
        let (down, right) = direction.offset();
        let (mut cells, mut cell) = (ArrayVec::new(), self.player);
        let hazard = loop {
            cell = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
            match self.digits.get(cell) {
                None => break Some(Hazard::Edge),
                Some(0) => break Some(Hazard::Trail),
                Some(_) => cells.push(cell),
            }
            if cells.len() == usize::from(self.digits[cells[0]]) {
                break None;
            }
        };
        Path { cells, hazard }
    }

    /// The moves that meet no hazard.
    pub fn safe_moves(&self) -> impl Iterator<Item = Compass> {
        Compass::ALL.into_iter().filter(|&direction| self.is_safe(direction))
    }

    #[inline]
    pub(super) fn is_safe(&self, direction: Compass) -> bool {
        let digit =
            |steps| self.step(self.player, direction, steps).map_or(0, |at| self.digits[at]);
        let length = isize::from(digit(1));
        length > 0 && (2..=length).all(|steps| digit(steps) != 0)
    }

    /// Makes a move and returns the number of cells eaten.
    ///
    /// # Errors
    /// If the move is fatal. The board is then unchanged.
    pub fn eat(&mut self, direction: Compass) -> Result<usize, Hazard> {
        let Path { cells, hazard } = self.path(direction);
        hazard.map_or(Ok(()), Err)?;
        for &cell in &cells {
            self.digits[cell] = 0;
            self.player = cell;
        }
        Ok(cells.len())
    }
}
