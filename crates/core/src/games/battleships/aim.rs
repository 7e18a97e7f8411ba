//! The shot that `best` takes.
//!
//! A game ends with the search for the last ship, which is mostly the shortest. So the likeliest
//! cell is not always the best: a miss costs little where that search would have to shoot anyway.
//! Each candidate is judged by its waste (how much it lengthens the planned searches for the
//! shortest ships), by its chance of finding a ship, and by what it does to sink one that is
//! already hit.

use super::Rules;
use super::counting::FleetCount;
use super::evidence::Evidence;
use super::sea::{Cells, highest, members};
use super::sweep::{LANES, Sweep};

// The weights are in shots to the end of the game, fitted to the results of play.

/// The weights of waste in the searches for the shortest hidden ship and for the next shortest:
/// while no ship is damaged, and while one is.
const WASTE_HUNTING: [f32; 2] = [0.38, 0.08];
const WASTE_TARGETING: [f32; 2] = [0.39, 0.2];
/// The share of its waste that does not count if the shot hits a damaged ship.
const HIT_DISCOUNT: f32 = 0.56;
/// What it is worth to find a ship of two cells, and any other.
const FINDING: [f32; 2] = [1.3, 0.4];
/// The value of hitting a damaged ship, and of the information in an uncertain shot at it.
const HITTING: f32 = 0.11;
const LEARNING: f32 = 0.1;
/// What each miss costs on the way to sinking a damaged ship.
const FINISHING: f32 = 0.28;

/// Chances this small are rounding errors of the count.
const NEGLIGIBLE: f32 = 1e-7;
/// Values are rounded to this many steps a shot, so that cells that mirror each other tie.
const STEPS_PER_SHOT: f32 = 1e4;

type Chances = [f32; Rules::MAX_CELLS];

/// Where the ships afloat may be.
struct ShipChances {
    /// The searches for the shortest two lengths of ship that may not have been hit yet.
    sweeps: Vec<Sweep>,
    /// For each cell, the worth of the ships that it may find.
    finding: Chances,
    /// For each cell, the chance of a ship that has been hit before.
    damaged: Chances,
    /// The untried cells of each placement that one damaged ship may have, with its chance.
    target: Vec<(Cells, f32)>,
}

/// The untried cells that promise the fewest shots to the end of the game.
pub(super) fn best_cells(evidence: &Evidence, fleet_count: &FleetCount) -> Cells {
    let ship_chances = ShipChances::new(evidence, fleet_count);
    let candidates = ship_chances.candidates(evidence.untried);
    let mut worth = [0.0; Rules::MAX_CELLS];
    for &cell in &candidates {
        let hit = ship_chances.damaged[cell];
        let finishing = HITTING * hit + LEARNING * hit * (1.0 - hit)
            - FINISHING * misses_to_sink(&ship_chances.target, cell);
        worth[cell] = ship_chances.finding[cell] + finishing;
    }
    let costs = if ship_chances.target.is_empty() { WASTE_HUNTING } else { WASTE_TARGETING };
    for (sweep, cost) in ship_chances.sweeps.iter().zip(costs) {
        for (&cell, waste) in candidates.iter().zip(sweep.waste(&candidates)) {
            worth[cell] -= cost * waste * (1.0 - HIT_DISCOUNT * ship_chances.damaged[cell]);
        }
    }
    let candidates = candidates.iter().fold(0, |set, cell| set | 1 << cell);
    highest(candidates, |cell| (worth[cell] * STEPS_PER_SHOT).round())
}

impl ShipChances {
    fn new(evidence: &Evidence, fleet_count: &FleetCount) -> Self {
        let Evidence { ref sea, hits, untried, .. } = *evidence;
        let (finding, damaged) = ([0.0; _], [0.0; _]);
        let mut ship_chances = Self { sweeps: vec![], finding, damaged, target: vec![] };
        let mut open_hits = Vec::new();
        for group in fleet_count.groups.iter().rev().filter(|group| group.afloat) {
            let (length, mut hiding) = (group.ship.length(), Vec::new());
            let worth = FINDING[usize::from(length != 2)];
            for (placement, weight) in group.placements(sea) {
                let chance = (weight / fleet_count.total) as f32;
                if chance < NEGLIGIBLE {
                    continue;
                }
                if placement & hits != 0 {
                    members(placement).for_each(|cell| ship_chances.damaged[cell] += chance);
                    open_hits.push((placement, chance));
                } else if placement & !untried == 0 {
                    members(placement)
                        .for_each(|cell| ship_chances.finding[cell] += worth * chance);
                    hiding.push((placement, chance / group.ships as f32));
                }
            }
            // A ship of one cell needs no plan: the likeliest cell first is the best order.
            if length > 1 && !hiding.is_empty() && ship_chances.sweeps.len() < WASTE_HUNTING.len() {
                ship_chances.sweeps.push(Sweep::new(sea, length, &hiding));
            }
        }
        let surest = highest(hits, |cell| ship_chances.damaged[cell]);
        open_hits.retain(|(placement, _)| placement & surest & surest.wrapping_neg() != 0);
        ship_chances.target =
            open_hits.iter().map(|&(placement, chance)| (placement & untried, chance)).collect();
        ship_chances
    }

    /// The cells that look best before their waste is known.
    fn candidates(&self, untried: Cells) -> Vec<usize> {
        const DAMAGED: f32 = 3.0;
        const PLANNED: f32 = 1.3;
        let planned = self.sweeps.first().map_or(0, Sweep::planned);
        let priority = |cell: usize| {
            let factor = if planned >> cell & 1 == 1 { PLANNED } else { 1.0 };
            DAMAGED * self.damaged[cell] + factor * self.finding[cell]
        };
        let mut cells: Vec<_> = members(untried).filter(|&cell| priority(cell) > 0.0).collect();
        cells.sort_by(|&a, &b| priority(b).total_cmp(&priority(a)));
        cells.truncate(LANES);
        cells
    }
}

/// The misses to expect in sinking a ship that has one of `placements`, by shooting at `cell` and
/// then always at the likeliest cell. Each placement is its untried cells, with its chance.
fn misses_to_sink(placements: &[(Cells, f32)], cell: usize) -> f32 {
    let (mut hit, missed): (Vec<_>, Vec<_>) =
        placements.iter().partition(|(placement, _)| placement >> cell & 1 == 1);
    hit.retain_mut(|(placement, _)| {
        *placement ^= 1 << cell;
        *placement != 0
    });
    let later = |placements: &[(Cells, f32)]| {
        let open = placements.iter().fold(0, |open, placement| open | placement.0);
        let chance = |cell: usize| -> f32 {
            placements
                .iter()
                .filter(|placement| placement.0 >> cell & 1 == 1)
                .map(|placement| placement.1)
                .sum()
        };
        let chances =
            members(if placements.len() > 1 { open } else { 0 }).map(|cell| (cell, chance(cell)));
        let likeliest = chances.max_by(|a, b| a.1.total_cmp(&b.1));
        likeliest.map_or(0.0, |(cell, _)| misses_to_sink(placements, cell))
    };
    missed.iter().map(|placement| placement.1).sum::<f32>() + later(&hit) + later(&missed)
}
