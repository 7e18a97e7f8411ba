//! Counts the ways to lay a few ships in open water, without trying any.
//!
//! This is inclusion-exclusion over clusters of ships that overlap. Ships are boxes (grown by a
//! cell rightwards and downwards if they must keep apart), and what boxes share is again a box. A
//! box's Euler characteristic, its cells less its inner edges plus its inner corners, is 1. So
//! "these ships all meet" is a signed sum over such *sites*, which takes a few shifts of a
//! [`Field`].
//!
//! Give each ship a variable whose square is 0, so that a power series has one term for each set of
//! ships. The density of a ship on a placement is then its weight times `(1 - load)^sign` over the
//! placement's sites, where a site's load is the density of all ships on it. That is exact unless
//! ships can close a ring, which takes four; [`Rings`] adds those of four ships that may touch.

use multiversion::multiversion;

use super::field::{Field, Padded};
use super::rings::Rings;
use super::unplaced::{MOST_SHIPS, PlacementWeights, UnplacedShip};
use crate::games::battleships::sea::Sea;

/// A number for each cell, the edge to its left, the edge above it, and the corner between those.
type Sites = [Field; 4];
/// A set of the ships in hand, as bits.
type Set = usize;

/// Working space. Each series is indexed by a [`Set`].
pub struct Clusters {
    boxes: Boxes,
    rings: Rings,
    load: Vec<Sites>,
    /// The logarithm of `1 - load`.
    slack: Vec<Sites>,
    ships: Vec<Series>,
}

/// One ship's terms, for each set of the others.
#[derive(Clone)]
struct Series {
    /// The signed sum of the slack over a placement's sites.
    exponent: Vec<PlacementWeights>,
    density: Vec<PlacementWeights>,
}

impl Clusters {
    /// Space for fleets of up to `ships` on `sea`.
    pub fn new(sea: &Sea, ships: usize) -> Self {
        let ships = ships.min(if sea.no_touch { MOST_SHIPS - 1 } else { MOST_SHIPS });
        let sites = vec![[Field::ZERO; 4]; (1 << ships) - 1];
        let placements = vec![[Field::ZERO; 2]; 1 << ships >> 1];
        Self {
            boxes: Boxes {
                row: sea.width as isize,
                growth: sea.no_touch.into(),
                has_left: Field::ONE.only(sea.ahead(sea.all, false)),
                shifter: Padded::ZERO,
            },
            rings: Rings::new(sea.width),
            load: sites.clone(),
            slack: sites,
            ships: vec![Series { exponent: placements.clone(), density: placements }; ships],
        }
    }

    /// The most ships that [`lay`](Self::lay) takes.
    pub fn capacity(&self) -> usize {
        self.ships.len()
    }

    /// Replaces each placement's weight with that of all the layouts that use it.
    pub fn lay(&mut self, ships: &mut [UnplacedShip]) {
        lay_vectorised(self, ships);
    }

    #[inline(always)]
    fn lay_portably(&mut self, ships: &mut [UnplacedShip]) {
        let all: Set = (1 << ships.len()) - 1;
        let (mut clustered, mut layouts) = ([0.0; 1 << MOST_SHIPS], [1.0; 1 << MOST_SHIPS]);
        for (series, ship) in self.ships.iter_mut().zip(&*ships) {
            series.density[0] = ship.placements;
        }
        for set in 1..all {
            let first = set.trailing_zeros() as usize;
            let [across, down] = &self.ships[first].density[without(first, set)];
            clustered[set] = (*across + *down).sum() as f32;
            layouts[set] = leading(set).map(|part| clustered[part] * layouts[set ^ part]).sum();
            self.extend_sites(ships, set);
            self.extend_densities(ships, set);
        }
        let ringed = ships.len() == MOST_SHIPS;
        if ringed {
            self.rings.measure(ships);
        }
        for (index, (ship, series)) in ships.iter_mut().zip(&self.ships).enumerate() {
            let others = all ^ 1 << index;
            for (axis, placements) in ship.placements.iter_mut().enumerate() {
                let mut sum = Field::ZERO;
                for met in subsets(others) {
                    sum = sum + series.density[without(index, met)][axis] * layouts[others ^ met];
                }
                *placements =
                    if ringed { sum + *placements * self.rings.through(index, axis) } else { sum };
            }
        }
    }

    /// Finds the terms of the load and the slack for `set`.
    #[inline(always)]
    fn extend_sites(&mut self, ships: &[UnplacedShip], set: Set) {
        let load = &mut self.load[set];
        *load = [Field::ZERO; 4];
        for (index, (ship, series)) in ships.iter().zip(&self.ships).enumerate() {
            if set & 1 << index != 0 {
                self.boxes.spread(ship.length, &series.density[without(index, set)], load);
            }
        }
        // Only grown boxes have inner corners.
        for site in 0..3 + self.boxes.growth {
            let mut sum = Field::ZERO - self.load[set][site];
            for part in leading(set).skip(1) {
                sum = sum + self.slack[part][site] * self.load[set ^ part][site];
            }
            self.slack[set][site] = sum;
        }
    }

    /// Finds the term for `set` in the density of each ship outside it.
    #[inline(always)]
    fn extend_densities(&mut self, ships: &[UnplacedShip], set: Set) {
        for (index, (ship, series)) in ships.iter().zip(&mut self.ships).enumerate() {
            if set & 1 << index != 0 {
                continue;
            }
            let term = without(index, set);
            for axis in 0..2 {
                series.exponent[term][axis] =
                    self.boxes.gather(ship.length, axis, &self.slack[set]);
                let mut sum = Field::ZERO;
                for part in leading(term) {
                    sum = sum + series.exponent[part][axis] * series.density[term ^ part][axis];
                }
                series.density[term][axis] = sum;
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn lay_vectorised(clusters: &mut Clusters, ships: &mut [UnplacedShip]) {
    clusters.lay_portably(ships);
}

/// Every subset of `set`, from the whole to the empty one.
fn subsets(set: Set) -> impl Iterator<Item = Set> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// The subsets that hold the first ship of `set`, from the whole.
fn leading(set: Set) -> impl Iterator<Item = Set> {
    let first = set & set.wrapping_neg();
    subsets(set ^ first).map(move |rest| rest | first)
}

/// `set` as a set of the ships other than `ship`.
fn without(ship: usize, set: Set) -> Set {
    set >> (ship + 1) << ship | set & ((1 << ship) - 1)
}

/// Carries numbers between placements and the sites that their boxes cover.
struct Boxes {
    row: isize,
    /// 1 if ships keep apart.
    growth: usize,
    /// 0 in the first column, where a box that has grown past the last would reappear.
    has_left: Field,
    shifter: Padded,
}

impl Boxes {
    /// How far a box reaches from its first cell: rightwards, and downwards.
    #[inline(always)]
    fn reach(&self, length: usize, axis: usize) -> (usize, usize) {
        let (along, across) = (length - 1 + self.growth, self.growth);
        if axis == 0 { (along, across) } else { (across, along) }
    }

    /// Adds each placement's number to its sites.
    #[inline(always)]
    fn spread(
        &mut self,
        length: usize,
        placements: &PlacementWeights,
        [cell, left, above, corner]: &mut Sites,
    ) {
        for (axis, &start) in placements.iter().enumerate() {
            let (right, down) = self.reach(length, axis);
            let mut top = start;
            if right > 0 {
                let rest = self.shifter.set(start).run(-1, right) * self.has_left;
                (top, *left) = (top + rest, *left + rest);
                if down > 0 {
                    let inner = self.shifter.set(rest).run(-self.row, down);
                    (*left, *corner) = (*left + inner, *corner + inner);
                }
            }
            *cell = *cell + top;
            if down > 0 {
                let lower = self.shifter.set(top).run(-self.row, down);
                (*cell, *above) = (*cell + lower, *above + lower);
            }
        }
    }

    /// For each placement, the sum over its cells and corners less that over its edges.
    #[inline(always)]
    fn gather(&mut self, length: usize, axis: usize, [cell, left, above, corner]: &Sites) -> Field {
        let (right, down) = self.reach(length, axis);
        let mut sum = *cell;
        if down > 0 {
            sum = sum + self.shifter.set(*cell - *above).run(self.row, down);
        }
        if right > 0 {
            let mut column = sum - *left;
            if down > 0 {
                column = column - self.shifter.set(*left - *corner).run(self.row, down);
            }
            sum = sum + self.shifter.set(column * self.has_left).run(1, right);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Size};

    #[test]
    fn vector_code_gives_the_portable_result_to_the_last_bit() {
        let mut chance = Chance::new(1);
        for no_touch in [false, true] {
            let sea = Sea::new(Size::new(16, 8).unwrap(), no_touch);
            let mut clusters = Clusters::new(&sea, MOST_SHIPS);
            let mut unplaced = |length| {
                let placements = [false, true].map(|vertical| {
                    let weights = Field([(); _].map(|()| chance.below(1000) as f32 / 300.0));
                    weights.only(sea.starts(length, vertical, sea.all))
                });
                UnplacedShip { length, placements }
            };
            let mut ships: Vec<_> = [6, 4, 3, 2].map(&mut unplaced)[..clusters.capacity()].into();
            let mut twins = ships.clone();
            clusters.lay(&mut ships);
            clusters.lay_portably(&mut twins);
            assert!(
                ships
                    .iter()
                    .map(|ship| ship.placements)
                    .eq(twins.iter().map(|twin| twin.placements))
            );
        }
    }
}
