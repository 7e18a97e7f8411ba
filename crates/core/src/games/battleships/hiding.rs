//! Placing a fleet where shooters look last.

use rand::seq::IndexedRandom;

use super::sea::{Cells, members};
use super::{Action, Placement, View};
use crate::rng::AgentRng;

/// How strongly the shortest ships avoid the hot cells, and the others. The search for the shortest
/// ends most games, so that is where hiding pays. More would give away a habit to learn.
const HEAT_EXPONENTS: [u32; 2] = [3, 1];
/// The weight of a place beside another ship, where the shots that sink one would find the other.
/// At 0 a shooter could rely on the gap.
const TOUCHING: f64 = 1.0 / 3.0;

/// A place for the next ship. Every legal one has a chance, which is higher the less heat it has.
pub(super) fn hide(view: &View, rng: &mut AgentRng) -> Option<Placement> {
    let (sea, ship, heat) = (view.rules().sea(), view.to_place().next()?, view.heatmap());
    let has_shorter = view.rules().fleet().ships().any(|other| other.length() < ship.length());
    let occupied = sea.occupied(view.ships());
    let beside = sea.beside(occupied, false) | sea.beside(occupied, true);
    let weight = |&placement: &Cells| {
        let heat: u64 = members(placement).map(|index| heat[sea.cell(index).coordinates()]).sum();
        let company = if placement & beside == 0 { 1.0 } else { TOUCHING };
        company / heat.pow(HEAT_EXPONENTS[usize::from(has_shorter)]) as f64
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
