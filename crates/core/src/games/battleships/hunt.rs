//! Shooting as people do: search at random, then work around the hits.

use super::evidence::Evidence;
use super::sea::{Cells, members};

/// The untried cells, less those that the no-touch rule shows to be water.
pub(super) fn open_water(evidence: &Evidence) -> Cells {
    let sea = &evidence.sea;
    let corners = sea.beside(sea.beside(evidence.hits, false), true);
    let water = if sea.no_touch { sea.claimed(evidence.wrecks) | corners } else { 0 };
    evidence.untried & !water
}

/// The open cells next to a hit on a ship afloat.
pub(super) fn around_hits(evidence: &Evidence) -> Cells {
    let (sea, open_hits) = (&evidence.sea, evidence.open_hits());
    (sea.beside(open_hits, false) | sea.beside(open_hits, true)) & open_water(evidence)
}

/// The open cells that continue a line of such hits.
pub(super) fn along_hits(evidence: &Evidence) -> Cells {
    let (sea, open_hits) = (&evidence.sea, evidence.open_hits());
    let ends = |vertical| sea.beside(open_hits & sea.beside(open_hits, vertical), vertical);
    (ends(false) | ends(true)) & open_water(evidence)
}

/// The open cells of one colour of a chequerboard, which every ship of two cells or more must meet.
/// The colour is the one with fewer left.
pub(super) fn chequered(evidence: &Evidence) -> Cells {
    let (sea, open) = (&evidence.sea, open_water(evidence));
    let is_dark = |&index: &usize| (index / sea.width + index % sea.width).is_multiple_of(2);
    let dark = members(open).filter(is_dark).fold(0, |dark: Cells, index| dark | 1 << index);
    std::cmp::min_by_key(dark, open & !dark, |colour| colour.count_ones())
}
