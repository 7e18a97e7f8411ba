//! Placing a fleet where shooters look last.

use rand::seq::IndexedRandom;

use super::sea::{Cells, members};
use super::{Action, Placement, View};
use crate::rng::AgentRng;

/// How strongly ships avoid the hot cells. More would hide them better from a heatmap, and worse
/// from someone who learns where they go.
const HEAT_EXPONENT: u32 = 4;

/// A place for the next ship. Every legal one has a chance, which is higher the less heat it has.
pub(super) fn hide(view: &View, rng: &mut AgentRng) -> Option<Placement> {
    let (sea, ship, heat) = (view.rules().sea(), view.to_place().next()?, view.heatmap());
    let weight = |&placement: &Cells| {
        let heat: u64 = members(placement).map(|index| heat[sea.cell(index).coordinates()]).sum();
        1.0 / heat.pow(HEAT_EXPONENT) as f64
    };
    let mut placements: Vec<_> = sea.placements(ship.length(), sea.free(view.ships())).collect();
    loop {
        let placement = *placements.choose_weighted(rng, weight).ok()?;
        let chosen = sea.ship_on(ship, placement);
        if view.check(Action::Place(chosen)).is_ok() {
            return Some(chosen);
        }
        placements.retain(|&other| other != placement);
    }
}
