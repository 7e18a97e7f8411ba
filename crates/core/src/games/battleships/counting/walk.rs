//! Placing ships one by one, until the hits are explained and [`Clusters`] can count the rest.

use std::iter::repeat_n;

use arrayvec::ArrayVec;
use rand::seq::IndexedRandom;

use super::clusters::Clusters;
use super::group::Squadron;
use super::prior::Prior;
use super::unplaced::{Loose, MOST_SHIPS};
use crate::games::battleships::evidence::Evidence;
use crate::games::battleships::sea::{Cells, Sea, members};
use crate::games::battleships::{Fleet, Ship, room};
use crate::rng::AgentRng;
use crate::{Budget, Exhausted};

/// How many times as often a sample takes a berth for each hit that it explains. Such a berth
/// leaves more ships free, and so stands for more fleets.
const PULL_OF_A_HIT: f64 = 16.0;

/// Which branches a walk takes.
pub enum Route<'a> {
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
    /// The ships of each squadron that are still to be placed.
    unplaced: [u8; Fleet::MAX_SHIPS],
    weight: f64,
    /// The product of the numbers of choices so far: a guess at the size of the whole tree.
    breadth: f64,
}

/// A berth for a ship of a squadron.
#[derive(Clone, Copy)]
struct Choice {
    squadron: usize,
    way: usize,
    start: usize,
    cells: Cells,
    weight: f64,
}

pub struct Walk<'a> {
    sea: Sea,
    hits: Cells,
    wrecks: Cells,
    prior: &'a Prior,
    clusters: Clusters,
    /// They gather the weight of the fleets found.
    pub squadrons: Vec<Squadron>,
}

impl<'a> Walk<'a> {
    pub fn new(evidence: &Evidence, prior: &'a Prior) -> Self {
        let Evidence { sea, hits, wrecks, .. } = *evidence;
        let clusters = Clusters::new(&sea, evidence.afloat().count());
        Self { sea, hits, wrecks, prior, clusters, squadrons: Squadron::all(evidence) }
    }

    /// The weight of the fleets along `route`.
    pub fn run(
        &mut self,
        route: &mut Route<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<f64, Exhausted> {
        let mut unplaced = [0; _];
        for (unplaced, squadron) in unplaced.iter_mut().zip(&self.squadrons) {
            *unplaced = squadron.ships as u8;
        }
        let empty = Partial { free: self.sea.all, unplaced, weight: 1.0, breadth: 1.0 };
        self.extend(empty, route, budget)
    }

    fn extend(
        &mut self,
        partial: Partial,
        route: &mut Route<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<f64, Exhausted> {
        budget.spend(1)?;
        if self.hits & partial.free == 0 {
            let ships = self.unplaced(&partial).count();
            let has_room = || room::fits(&self.sea, self.water(&partial), self.ships(&partial));
            let (nodes, capacity) = ((1 << ships) - 1, self.clusters.capacity());
            match *route {
                Route::UntilFound => return Ok(has_room().into()),
                Route::Every { allowance }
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
        if let Route::Sample(rng) = route {
            choices = self.sample(&choices, rng).into_iter().collect();
        }
        let (mut total, breadth) = (0.0, partial.breadth * choices.len() as f64);
        for Choice { squadron, way, start, cells, weight } in choices {
            let free = partial.free & !self.sea.claimed(cells);
            let mut next = Partial { free, weight: partial.weight * weight, breadth, ..partial };
            next.unplaced[squadron] -= 1;
            let found = self.extend(next, route, budget)?;
            self.squadrons[squadron].weights[way][start] += found;
            total += found;
            if total > 0.0 && matches!(route, Route::UntilFound) {
                break;
            }
        }
        Ok(total)
    }

    /// The squadron of each ship that is still to be placed, longest first.
    fn unplaced(&self, partial: &Partial) -> impl Iterator<Item = usize> + Clone + use<> {
        let unplaced = partial.unplaced;
        (0..self.squadrons.len()).flat_map(move |index| repeat_n(index, unplaced[index].into()))
    }

    fn ships(&self, partial: &Partial) -> impl Iterator<Item = Ship> + Clone {
        self.unplaced(partial).map(|index| self.squadrons[index].ship)
    }

    /// The free cells that some ship still to be placed could cover.
    fn water(&self, partial: &Partial) -> Cells {
        let reach = |index: usize| {
            let (squadron, length) = (&self.squadrons[index], self.squadrons[index].ship.length());
            self.sea.hulls(length, false, squadron.starts[0])
                | self.sea.hulls(length, true, squadron.starts[1])
        };
        self.unplaced(partial).map(reach).fold(0, |all, cells| all | cells) & partial.free
    }

    fn starts(&self, squadron: usize, way: usize, free: Cells) -> Cells {
        let Squadron { ship, starts, .. } = &self.squadrons[squadron];
        starts[way] & self.sea.starts(ship.length(), way == 1, free)
    }

    /// The ways to explain one more hit or, with none left, to place the longest ship.
    fn choices(&self, partial: &Partial) -> Vec<Choice> {
        let unexplained = self.hits & partial.free;
        if unexplained.count_ones() as usize > self.ships(partial).map(Ship::length).sum() {
            return Vec::new();
        }
        let hit = members(unexplained & self.wrecks).chain(members(unexplained)).next();
        let mut choices = Vec::new();
        for squadron in (0..self.squadrons.len()).filter(|&index| partial.unplaced[index] > 0) {
            let length = self.squadrons[squadron].ship.length();
            // Any of a squadron's ships may be the one that was hit.
            let ships = if hit.is_some() { partial.unplaced[squadron].into() } else { 1.0 };
            for way in 0..2 {
                let shape = self.sea.hulls(length, way == 1, 1);
                let near = hit.map_or(Cells::MAX, |hit| self.sea.reaching(length, way == 1, hit));
                choices.extend(members(self.starts(squadron, way, partial.free) & near).map(
                    |start| {
                        let weight = ships * f64::from(self.prior.of(length)[way].0[start]);
                        Choice { squadron, way, start, cells: shape << start, weight }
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
        let pull = |choice: &Choice| {
            let hits = members(choice.cells & self.hits);
            hits.fold(choice.weight, |pull, _| pull * PULL_OF_A_HIT)
        };
        let drawn = choices.choose_weighted(rng, pull).ok()?;
        let chance = pull(drawn) / choices.iter().map(pull).sum::<f64>();
        Some(Choice { weight: drawn.weight / chance, ..*drawn })
    }

    /// Counts all the ways to place the last few ships, none of which has been hit.
    fn finish(&mut self, partial: &Partial) -> f64 {
        let mut ships = ArrayVec::<Loose, MOST_SHIPS>::new();
        for squadron in self.unplaced(partial) {
            let length = self.squadrons[squadron].ship.length();
            let open = |way: usize| {
                self.prior.of(length)[way].only(self.starts(squadron, way, partial.free))
            };
            ships.push(Loose { length, berths: [open(0), open(1)] });
        }
        if ships.is_empty() {
            return partial.weight;
        }
        self.clusters.lay(&mut ships);
        for (squadron, ship) in self.unplaced(partial).zip(&ships) {
            for (weights, berths) in self.squadrons[squadron].weights.iter_mut().zip(&ship.berths) {
                for (weight, &layouts) in weights.iter_mut().zip(&berths.0) {
                    *weight += partial.weight * f64::from(layouts);
                }
            }
        }
        partial.weight * (ships[0].berths[0].sum() + ships[0].berths[1].sum())
    }
}
