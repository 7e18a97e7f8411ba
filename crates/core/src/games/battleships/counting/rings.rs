//! The one way for four ships to overlap in a ring: each along a side of a rectangle.

use super::field::{CELLS, Field, Padded};
use super::unplaced::{MOST_SHIPS, UnplacedShip};

/// Counts the rings that four ships can form.
pub struct Rings {
    /// From a cell to the next along a horizontal ship, and along a vertical one.
    steps: [isize; 2],
    lengths: [usize; MOST_SHIPS],
    /// By ship, axis and distance less one: the weight of the placements that cover both a cell and
    /// the one that far ahead.
    spans: [[Vec<Padded>; 2]; MOST_SHIPS],
    shifter: Padded,
}

impl Rings {
    pub fn new(width: usize) -> Self {
        let steps = [1, width as isize];
        Self { steps, lengths: [0; _], spans: Default::default(), shifter: Padded::ZERO }
    }

    /// Takes the four ships that [`through`](Self::through) will be asked about.
    #[inline(always)]
    pub fn measure(&mut self, ships: &[UnplacedShip]) {
        for (index, ship) in ships.iter().enumerate() {
            self.lengths[index] = ship.length;
            for (axis, spans) in self.spans[index].iter_mut().enumerate() {
                spans.resize(spans.len().max(ship.length - 1), Padded::ZERO);
                let starts = self.shifter.set(ship.placements[axis]);
                let mut sum = Field::ZERO;
                for (behind, span) in spans[..ship.length - 1].iter_mut().rev().enumerate() {
                    sum = sum + Field(*starts.at(-self.steps[axis] * behind as isize));
                    span.set(sum);
                }
            }
        }
    }

    /// For each placement of `ship` along `axis`, the weight of the rings that the other three
    /// ships close with it.
    #[inline(always)]
    pub fn through(&mut self, ship: usize, axis: usize) -> Field {
        let mut rings = Field::ZERO;
        for side in 1..self.lengths[ship] {
            let closing = self.closing(ship, axis, side);
            let spare = self.lengths[ship] - 1 - side;
            rings = rings + closing + self.shifter.set(closing).run(self.steps[axis], spare);
        }
        rings
    }

    /// For each cell, the ways for the others to finish a rectangle on the `side` that starts
    /// there.
    #[inline(always)]
    fn closing(&self, ship: usize, axis: usize, side: usize) -> Field {
        let far = self.steps[axis] * side as isize;
        let mut sum = Field::ZERO;
        for turn in [[1, 2, 3], [2, 3, 1], [3, 1, 2]] {
            let [opposite, one, other] = [ship ^ turn[0], ship ^ turn[1], ship ^ turn[2]];
            if self.lengths[opposite] <= side {
                continue;
            }
            for gap in 1..self.lengths[one].min(self.lengths[other]) {
                let opposite = &self.spans[opposite][axis][side - 1];
                let one = &self.spans[one][1 - axis][gap - 1];
                let other = &self.spans[other][1 - axis][gap - 1];
                let across = self.steps[1 - axis] * gap as isize;
                for (corner, facing) in [(0, across), (-across, -across)] {
                    let (a, b) = (one.at(corner), other.at(corner + far));
                    let (c, d) = (other.at(corner), one.at(corner + far));
                    let facing = opposite.at(facing);
                    for cell in 0..CELLS {
                        sum.0[cell] += (a[cell] * b[cell] + c[cell] * d[cell]) * facing[cell];
                    }
                }
            }
        }
        sum
    }
}
