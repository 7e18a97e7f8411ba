//! Counting the whole fleets that fit the shots, and sampling them where that is too slow.

mod clusters;
mod field;
mod group;
mod prior;
mod rings;
mod unplaced;
mod walk;

use field::CELLS;
use group::Squadron;
pub(super) use prior::Prior;
use walk::{Route, Walk};

use super::evidence::Evidence;
use super::sea::{Sea, members};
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
