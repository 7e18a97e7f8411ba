//! Placing ships one by one, until the hits are explained and [`Clusters`] can count the rest.

use std::iter::repeat_n;

use arrayvec::ArrayVec;
use rand::seq::IndexedRandom;

use super::clusters::Clusters;
use super::group::ShipGroup;
use super::prior::Prior;
use super::unplaced::{MOST_SHIPS, UnplacedShip};
use crate::games::battleships::evidence::Evidence;
use crate::games::battleships::sea::{Cells, Sea, members};
use crate::games::battleships::{Fleet, Ship, packing};
use crate::rng::AgentRng;
use crate::{Budget, Exhausted};

/// Importance sampling: a placement is drawn this many times as often for each hit that it
/// explains. It leaves more ships free, and so stands for more fleets.
const HIT_IMPORTANCE: f64 = 16.0;

/// Which branches of the tree of placements are taken.
pub enum Traversal<'a> {
    /// All of them, unless that looks like more than so many nodes.
    Every { allowance: u64 },
    /// As many as it takes to find a fleet.
    UntilFound,
    /// One at random, weighted to stand for them all.
    Sample(&'a mut AgentRng),
}

/// A fleet in the making.
#[derive(Clone, Copy)]
struct Partial {
    free: Cells,
    /// The ships of each group that are still to be placed.
    unplaced: [u8; Fleet::MAX_SHIPS],
    weight: f64,
    /// Knuth's estimate of the size of the whole tree: the product of the numbers of choices so
    /// far.
    breadth: f64,
}

/// A placement for a ship of a group.
#[derive(Clone, Copy)]
struct Choice {
    group: usize,
    axis: usize,
    start: usize,
    cells: Cells,
    weight: f64,
}

pub struct Enumerator<'a> {
    sea: Sea,
    hits: Cells,
    wrecks: Cells,
    prior: &'a Prior,
    clusters: Clusters,
    /// Each adds up the weight of the fleets found, by placement.
    pub groups: Vec<ShipGroup>,
}

impl<'a> Enumerator<'a> {
    pub fn new(evidence: &Evidence, prior: &'a Prior) -> Self {
        let Evidence { sea, hits, wrecks, .. } = *evidence;
        let clusters = Clusters::new(&sea, evidence.afloat().count());
        Self { sea, hits, wrecks, prior, clusters, groups: ShipGroup::all(evidence) }
    }

    /// The weight of the fleets along `traversal`.
    pub fn run(
        &mut self,
        traversal: &mut Traversal<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<f64, Exhausted> {
        let mut unplaced = [0; _];
        for (unplaced, group) in unplaced.iter_mut().zip(&self.groups) {
            *unplaced = group.ships as u8;
        }
        let empty = Partial { free: self.sea.all, unplaced, weight: 1.0, breadth: 1.0 };
        self.extend(empty, traversal, budget)
    }

    fn extend(
        &mut self,
        partial: Partial,
        traversal: &mut Traversal<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<f64, Exhausted> {
        budget.spend(1)?;
        if self.hits & partial.free == 0 {
            let ships = self.unplaced(&partial).count();
            let has_room = || packing::fits(&self.sea, self.water(&partial), self.ships(&partial));
            let (nodes, capacity) = ((1 << ships) - 1, self.clusters.capacity());
            match *traversal {
                Traversal::UntilFound => return Ok(has_room().into()),
                Traversal::Every { allowance }
                    if ships == capacity && partial.breadth * nodes as f64 > allowance as f64 =>
                {
                    return Err(Exhausted);
                }
                _ if ships <= capacity => {
                    return budget.spend(nodes).map(|()| self.finish(&partial));
                }
                _ => {}
            }
        }
        let mut choices = self.choices(&partial);
        if let Traversal::Sample(rng) = traversal {
            choices = self.sample(&choices, rng).into_iter().collect();
        }
        let (mut total, breadth) = (0.0, partial.breadth * choices.len() as f64);
        for Choice { group, axis, start, cells, weight } in choices {
            let free = partial.free & !self.sea.claimed(cells);
            let mut next = Partial { free, weight: partial.weight * weight, breadth, ..partial };
            next.unplaced[group] -= 1;
            let found = self.extend(next, traversal, budget)?;
            self.groups[group].weights[axis][start] += found;
            total += found;
            if total > 0.0 && matches!(traversal, Traversal::UntilFound) {
                break;
            }
        }
        Ok(total)
    }

    /// The group of each ship that is still to be placed, longest first.
    fn unplaced(&self, partial: &Partial) -> impl Iterator<Item = usize> + Clone + use<> {
        let unplaced = partial.unplaced;
        (0..self.groups.len()).flat_map(move |index| repeat_n(index, unplaced[index].into()))
    }

    fn ships(&self, partial: &Partial) -> impl Iterator<Item = Ship> + Clone {
        self.unplaced(partial).map(|index| self.groups[index].ship)
    }

    /// The free cells that some ship still to be placed could cover.
    fn water(&self, partial: &Partial) -> Cells {
        let reach = |index: usize| {
            let (group, length) = (&self.groups[index], self.groups[index].ship.length());
            self.sea.ship_cells(length, false, group.starts[0])
                | self.sea.ship_cells(length, true, group.starts[1])
        };
        self.unplaced(partial).map(reach).fold(0, |all, cells| all | cells) & partial.free
    }

    fn starts(&self, group: usize, axis: usize, free: Cells) -> Cells {
        let ShipGroup { ship, starts, .. } = &self.groups[group];
        starts[axis] & self.sea.starts(ship.length(), axis == 1, free)
    }

    /// The ways to explain one more hit or, with none left, to place the longest ship.
    fn choices(&self, partial: &Partial) -> Vec<Choice> {
        let unexplained = self.hits & partial.free;
        if unexplained.count_ones() as usize > self.ships(partial).map(Ship::length).sum() {
            return Vec::new();
        }
        let hit = members(unexplained & self.wrecks).chain(members(unexplained)).next();
        let mut choices = Vec::new();
        for group in (0..self.groups.len()).filter(|&index| partial.unplaced[index] > 0) {
            let length = self.groups[group].ship.length();
            // Any of a group's ships may be the one that was hit.
            let ships = if hit.is_some() { partial.unplaced[group].into() } else { 1.0 };
            for axis in 0..2 {
                let shape = self.sea.ship_cells(length, axis == 1, 1);
                let near = hit.map_or(Cells::MAX, |hit| self.sea.reaching(length, axis == 1, hit));
                choices.extend(members(self.starts(group, axis, partial.free) & near).map(
                    |start| {
                        let weight = ships * f64::from(self.prior.of(length)[axis].0[start]);
                        Choice { group, axis, start, cells: shape << start, weight }
                    },
                ));
            }
            if hit.is_none() {
                break;
            }
        }
        choices
    }

    /// One of `choices`, with its weight divided by its chance of being drawn.
    fn sample(&self, choices: &[Choice], rng: &mut AgentRng) -> Option<Choice> {
        let importance = |choice: &Choice| {
            let hits = members(choice.cells & self.hits);
            hits.fold(choice.weight, |importance, _| importance * HIT_IMPORTANCE)
        };
        let drawn = choices.choose_weighted(rng, importance).ok()?;
        let chance = importance(drawn) / choices.iter().map(importance).sum::<f64>();
        Some(Choice { weight: drawn.weight / chance, ..*drawn })
    }

    /// Counts all the ways to place the last few ships, none of which has been hit.
    fn finish(&mut self, partial: &Partial) -> f64 {
        let mut ships = ArrayVec::<UnplacedShip, MOST_SHIPS>::new();
        for group in self.unplaced(partial) {
            let length = self.groups[group].ship.length();
            let open = |axis: usize| {
                self.prior.of(length)[axis].only(self.starts(group, axis, partial.free))
            };
            ships.push(UnplacedShip { length, placements: [open(0), open(1)] });
        }
        if ships.is_empty() {
            return partial.weight;
        }
        self.clusters.lay(&mut ships);
        for (group, ship) in self.unplaced(partial).zip(&ships) {
            for (weights, placements) in self.groups[group].weights.iter_mut().zip(&ship.placements)
            {
                for (weight, &layouts) in weights.iter_mut().zip(&placements.0) {
                    *weight += partial.weight * f64::from(layouts);
                }
            }
        }
        partial.weight * (ships[0].placements[0].sum() + ships[0].placements[1].sum())
    }
}
