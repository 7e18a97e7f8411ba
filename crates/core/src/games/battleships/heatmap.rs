//! The usual heatmap, which takes each ship alone.

use super::Rules;
use super::evidence::Evidence;
use super::sea::{Cells, highest, members};

/// A placement's weight is multiplied by this for each hit on it that no sunk ship explains.
const HIT_WEIGHT: u64 = 32;

/// For each untried cell, the placements of ships afloat that cover it.
pub(super) fn heat(evidence: &Evidence) -> [u64; Rules::MAX_CELLS] {
    let open_hits = evidence.open_hits();
    let mut heat = [0; Rules::MAX_CELLS];
    for &placement in evidence.afloat().flat_map(|ship| &ship.placements) {
        let weight = HIT_WEIGHT.pow((placement & open_hits).count_ones());
        members(placement & evidence.untried).for_each(|index| heat[index] += weight);
    }
    heat
}

/// The untried cells with the most heat.
pub(super) fn hottest(evidence: &Evidence) -> Cells {
    let heat = heat(evidence);
    highest(evidence.untried, |cell| heat[cell])
}

/// The heat, scaled to add up to the cells of ships that are not yet hit.
pub(super) fn rough_chances(evidence: &Evidence) -> [f64; Rules::MAX_CELLS] {
    let heat = heat(evidence);
    let cells: usize = evidence.ships.iter().map(|candidate| candidate.ship.length()).sum();
    let unhit = cells.saturating_sub(evidence.hits.count_ones() as usize);
    let scale = unhit as f64 / heat.iter().sum::<u64>().max(1) as f64;
    heat.map(|heat| heat as f64 * scale)
}
