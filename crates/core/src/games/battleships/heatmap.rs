//! The usual heatmap, which takes each ship alone.

use super::Rules;
use super::evidence::Evidence;
use super::sea::members;

/// How many times over a berth counts for each wound on it.
const WOUND_WEIGHT: u64 = 32;

/// For each untried cell, the berths of ships afloat that cover it.
pub(super) fn heat(evidence: &Evidence) -> [u64; Rules::MAX_CELLS] {
    let wounds = evidence.wounds();
    let mut heat = [0; Rules::MAX_CELLS];
    for &berth in evidence.afloat().flat_map(|ship| &ship.berths) {
        let weight = WOUND_WEIGHT.pow((berth & wounds).count_ones());
        members(berth & evidence.untried).for_each(|index| heat[index] += weight);
    }
    heat
}
