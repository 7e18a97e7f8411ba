//! Counting the whole fleets that fit the shots, and sampling them where that is too slow.

mod clusters;
mod field;
mod rings;
mod walk;

use clusters::Berths;
use field::{CELLS, Field};
use walk::{Route, Walk};

use super::Ship;
use super::evidence::Evidence;
use super::sea::{Cells, Sea, members};
use crate::Budget;
use crate::rng::agent_rng;

/// The nodes that an exact count may take. Scattered hits make the classic game's worst
/// case, and need under half of this.
const ALLOWANCE: u64 = 1_000_000;
/// From here on an `f64` rounds whole numbers, so a count cannot be called exact.
const ROUNDED: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
/// An agent's nodes for a shot, unless it is told otherwise.
pub(super) const USUAL_NODES: u64 = 200_000;
/// The fleets to sample, if they can be found within the allowance.
const SAMPLES: u32 = 2000;

/// How much each berth is believed in, for each length of ship. A fleet weighs their product.
pub(super) struct Prior([Berths; Ship::MAX_LENGTH]);

impl Prior {
    /// Every fleet counts once.
    pub const UNIFORM: &Self = &Self([[Field::ONE; 2]; _]);

    /// The prior that gives each berth on `sea` its `weight`.
    pub fn new(sea: &Sea, mut weight: impl FnMut(Cells) -> f64) -> Self {
        let mut prior = Self([[Field::ZERO; 2]; _]);
        for (length, berths) in (1..).zip(&mut prior.0) {
            for berth in sea.berths(length, sea.all) {
                let way = usize::from(sea.is_vertical(berth));
                berths[way].0[berth.trailing_zeros() as usize] = weight(berth) as f32;
            }
        }
        prior
    }

    fn of(&self, length: usize) -> &Berths {
        &self.0[length - 1]
    }
}

/// Ships that the shots do not tell apart: a sunk one, or all those afloat of one length.
pub(super) struct Squadron {
    /// The first of them.
    pub ship: Ship,
    pub ships: usize,
    pub afloat: bool,
    /// The first cells of their berths: horizontal, then vertical.
    starts: [Cells; 2],
    /// The weight of the fleets that have one of them on each berth.
    weights: [[f64; CELLS]; 2],
}

impl Squadron {
    fn all(evidence: &Evidence) -> Vec<Self> {
        let mut squadrons = Vec::<Self>::with_capacity(evidence.ships.len());
        for suspect in &evidence.ships {
            let (ship, afloat) = (suspect.ship, suspect.afloat);
            let alike = |other: &&mut Self| other.afloat && other.ship.length() == ship.length();
            if afloat && let Some(squadron) = squadrons.iter_mut().find(alike) {
                squadron.ships += 1;
                continue;
            }
            let mut starts = [0; 2];
            for &berth in &suspect.berths {
                starts[usize::from(evidence.sea.is_vertical(berth))] |=
                    berth & berth.wrapping_neg();
            }
            squadrons.push(Self { ship, ships: 1, afloat, starts, weights: [[0.0; _]; 2] });
        }
        squadrons
    }

    /// Each berth that some fleet uses, with the weight of those fleets.
    pub fn berths(&self, sea: &Sea) -> impl Iterator<Item = (Cells, f64)> {
        let along = |way: usize| {
            let shape = sea.hulls(self.ship.length(), way == 1, 1);
            members(self.starts[way]).map(move |start| (shape << start, self.weights[way][start]))
        };
        along(0).chain(along(1)).filter(|&(_, weight)| weight > 0.0)
    }
}

/// The fleets that fit the shots, by where they have their ships.
pub(super) struct Tally {
    /// The weight of them all, which is above 0.
    pub total: f64,
    /// The fleets that the weights were estimated from, if they are not exact.
    pub samples: Option<u32>,
    /// Longest first.
    pub squadrons: Vec<Squadron>,
}

impl Tally {
    /// Counts if half of `budget` allows it, and else samples. `None` if no fleet was found.
    pub fn new(evidence: &Evidence, prior: &Prior, budget: &mut Budget<'_>) -> Option<Self> {
        let left = budget.limit().map_or(u64::MAX, |limit| limit.saturating_sub(budget.spent()));
        let allowance = ALLOWANCE.min(left / 2);
        let mut walk = Walk::new(evidence, prior);
        match budget.at_most(allowance, |budget| walk.run(&mut Route::Every { allowance }, budget))
        {
            Ok(..=0.0) => None,
            Ok(total @ ..ROUNDED) => Some(Self { total, samples: None, squadrons: walk.squadrons }),
            _ => budget.at_most(ALLOWANCE, |budget| Self::sample(evidence, prior, budget)),
        }
    }

    fn sample(evidence: &Evidence, prior: &Prior, budget: &mut Budget<'_>) -> Option<Self> {
        let (mut walk, mut rng) = (Walk::new(evidence, prior), agent_rng(0));
        let (mut total, mut tries, mut found) = (0.0, 0.0, 0);
        while found < SAMPLES
            && let Ok(weight) = walk.run(&mut Route::Sample(&mut rng), budget)
        {
            (total, tries, found) = (total + weight, tries + 1.0, found + u32::from(weight > 0.0));
        }
        let mut squadrons = walk.squadrons;
        for squadron in &mut squadrons {
            squadron.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight /= tries);
        }
        (found > 0).then_some(Self { total: total / tries, samples: Some(found), squadrons })
    }

    /// For each cell, the weight of the fleets that cover it.
    pub fn cover(&self, sea: &Sea) -> [f64; CELLS] {
        let mut cover = [0.0; CELLS];
        for (berth, weight) in self.squadrons.iter().flat_map(|squadron| squadron.berths(sea)) {
            members(berth).for_each(|cell| cover[cell] += weight);
        }
        cover
    }
}

/// Whether a search within the allowance proves that no fleet fits.
pub(super) fn is_impossible(evidence: &Evidence) -> bool {
    let mut walk = Walk::new(evidence, Prior::UNIFORM);
    walk.run(&mut Route::UntilFound, &mut Budget::nodes(ALLOWANCE)) == Ok(0.0)
}
