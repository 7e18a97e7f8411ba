//! Placing a fleet where shooters look last.

use rand::seq::IndexedRandom;

use super::sea::{Cells, members};
use super::{Action, Placement, View};
use crate::rng::AgentRng;

/// How strongly ships shun the hot cells. More would hide them better from a heatmap, and worse
/// from someone who learns where they go.
const SHYNESS: u32 = 4;

/// A place for the next ship. Every legal one has a chance, and the cooler the more.
pub(super) fn hide(view: &View, rng: &mut AgentRng) -> Option<Placement> {
    let (sea, ship, heat) = (view.rules().sea(), view.to_place().next()?, view.heatmap());
    let appeal = |&berth: &Cells| {
        let heat: u64 = members(berth).map(|index| heat[sea.cell(index).coordinates()]).sum();
        1.0 / heat.pow(SHYNESS) as f64
    };
    let mut berths: Vec<_> = sea.berths(ship.length(), sea.free(view.ships())).collect();
    loop {
        let berth = *berths.choose_weighted(rng, appeal).ok()?;
        let placement = sea.placement(ship, berth);
        if view.check(Action::Place(placement)).is_ok() {
            return Some(placement);
        }
        berths.retain(|&other| other != berth);
    }
}
