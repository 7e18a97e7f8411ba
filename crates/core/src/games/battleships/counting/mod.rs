//! Counting the whole fleets that fit the shots, and sampling them where that is too slow.

mod clusters;
mod enumerate;
mod field;
mod group;
mod prior;
mod rings;
mod unplaced;

use enumerate::{Enumerator, Traversal};
use field::CELLS;
use group::ShipGroup;
pub(super) use prior::Prior;

use super::evidence::Evidence;
use super::sea::{Sea, members};
use crate::Budget;
use crate::rng::agent_rng;

/// The nodes that an exact count may take. Scattered hits make the classic game's worst
/// case, and need under half of this.
const MAX_NODES: u64 = 1_000_000;
/// From here on an `f64` rounds whole numbers, so a count cannot be called exact.
const MAX_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
/// An agent's nodes for a shot, unless it is told otherwise.
pub(super) const USUAL_NODES: u64 = 200_000;
/// The fleets to sample, if they can be found within [`MAX_NODES`].
const SAMPLES: u32 = 2000;

/// The fleets that fit the shots, by where they have their ships.
pub(super) struct FleetCount {
    /// The weight of them all, which is above 0.
    pub total: f64,
    /// The fleets that the weights were estimated from, if they are not exact.
    pub samples: Option<u32>,
    /// Longest first.
    pub groups: Vec<ShipGroup>,
}

impl FleetCount {
    /// Counts if half of `budget` allows it, and else samples. `None` if no fleet was found.
    pub fn new(evidence: &Evidence, prior: &Prior, budget: &mut Budget<'_>) -> Option<Self> {
        let left = budget.limit().map_or(u64::MAX, |limit| limit.saturating_sub(budget.spent()));
        let allowance = MAX_NODES.min(left / 2);
        let mut enumerator = Enumerator::new(evidence, prior);
        match budget.at_most(allowance, |budget| {
            enumerator.run(&mut Traversal::Every { allowance }, budget)
        }) {
            Ok(..=0.0) => None,
            Ok(total @ ..MAX_EXACT) => {
                Some(Self { total, samples: None, groups: enumerator.groups })
            }
            _ => budget.at_most(MAX_NODES, |budget| Self::sample(evidence, prior, budget)),
        }
    }

    fn sample(evidence: &Evidence, prior: &Prior, budget: &mut Budget<'_>) -> Option<Self> {
        let (mut enumerator, mut rng) = (Enumerator::new(evidence, prior), agent_rng(0));
        let (mut total, mut tries, mut found) = (0.0, 0.0, 0);
        while found < SAMPLES
            && let Ok(weight) = enumerator.run(&mut Traversal::Sample(&mut rng), budget)
        {
            (total, tries, found) = (total + weight, tries + 1.0, found + u32::from(weight > 0.0));
        }
        let mut groups = enumerator.groups;
        for group in &mut groups {
            group.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight /= tries);
        }
        (found > 0).then_some(Self { total: total / tries, samples: Some(found), groups })
    }

    /// For each cell, the weight of the fleets that cover it.
    pub fn cover(&self, sea: &Sea) -> [f64; CELLS] {
        let mut cover = [0.0; CELLS];
        for (placement, weight) in self.groups.iter().flat_map(|group| group.placements(sea)) {
            members(placement).for_each(|cell| cover[cell] += weight);
        }
        cover
    }
}

/// Whether a search of up to [`MAX_NODES`] proves that no fleet fits.
pub(super) fn is_impossible(evidence: &Evidence) -> bool {
    let mut enumerator = Enumerator::new(evidence, Prior::UNIFORM);
    enumerator.run(&mut Traversal::UntilFound, &mut Budget::nodes(MAX_NODES)) == Ok(0.0)
}
