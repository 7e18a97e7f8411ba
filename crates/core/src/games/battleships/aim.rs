//! The shot that `best` takes.
//!
//! A game ends with the search for the last ship, which is mostly the shortest. So the likeliest
//! cell is not always the best: a miss costs little where that search would have to shoot anyway.
//! Each candidate is judged by its waste (how much it lengthens the planned searches for the
//! shortest ships), by its chance of finding a ship, and by what it does to sink one that is
//! already hit.

use std::sync::LazyLock;

use super::Rules;
use super::counting::FleetCount;
use super::evidence::Evidence;
use super::sea::{Cells, highest, members};
use super::sweep::{LANES, Sweep};
use crate::training::read_weights;

/// What a shot is judged by. Each has a weight, in hundredths of a shot to the end of the game.
pub(super) const FEATURES: [&str; 10] = [
    // Its waste in the searches for the shortest hidden ship and for the next shortest: while no
    // ship is damaged, and while one is.
    "waste-hunting-shortest",
    "waste-hunting-next",
    "waste-targeting-shortest",
    "waste-targeting-next",
    // Its waste times its chance of hitting a damaged ship, which has to be shot anyway.
    "waste-on-a-hit",
    // Its chance of finding a ship of two cells, and any other.
    "finding-two",
    "finding-other",
    // Its chance of hitting a damaged ship, and the variance of that, which is what it teaches.
    "hitting",
    "learning",
    // The misses to expect on the way to sinking a damaged ship.
    "finishing",
];

/// A value for each of the [`FEATURES`].
pub(super) type Features = [f32; FEATURES.len()];

/// From `boardgames train battleships`.
static WEIGHTS: LazyLock<Features> =
    LazyLock::new(|| read_weights(include_str!("aim.weights")).map(|weight| weight as f32 / 100.0));

/// The searches that are planned.
const SWEEPS: usize = 2;
/// Chances this small are rounding errors of the count.
const NEGLIGIBLE: f32 = 1e-7;
/// Values are rounded to this many steps a shot, so that cells that mirror each other tie.
const STEPS_PER_SHOT: f32 = 1e4;

type Chances = [f32; Rules::MAX_CELLS];

/// Where the ships afloat may be.
pub(super) struct ShipChances {
    /// The searches for the shortest two lengths of ship that may not have been hit yet.
    pub sweeps: Vec<Sweep>,
    /// For each cell, its chance of finding a ship of two cells, and any other.
    pub finding: [Chances; 2],
    /// How many ships of those two kinds are not yet hit, on average.
    pub hidden: [f32; 2],
    /// For each cell, the chance of a ship that has been hit before.
    pub damaged: Chances,
    /// The untried cells of each placement that one damaged ship may have, with its chance.
    target: Vec<(Cells, f32)>,
}

/// The untried cells that promise the fewest shots to the end of the game.
pub(super) fn best_cells(evidence: &Evidence, fleet_count: &FleetCount) -> Cells {
    let (mut worths, mut cells) = ([0.0; Rules::MAX_CELLS], 0);
    for (cell, features) in ShipChances::new(evidence, fleet_count).judge(evidence.untried) {
        worths[cell] = worth(&features, &WEIGHTS);
        cells |= 1 << cell;
    }
    highest(cells, |cell| (worths[cell] * STEPS_PER_SHOT).round())
}

/// The shots that a shot with these `features` saves.
pub(super) fn worth(features: &Features, weights: &Features) -> f32 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
}

impl ShipChances {
    pub fn new(evidence: &Evidence, fleet_count: &FleetCount) -> Self {
        let Evidence { ref sea, hits, untried, .. } = *evidence;
        let (finding, damaged) = ([[0.0; _]; 2], [0.0; _]);
        let mut ship_chances =
            Self { sweeps: vec![], finding, hidden: [0.0; 2], damaged, target: vec![] };
        let mut open_hits = Vec::new();
        for group in fleet_count.groups.iter().rev().filter(|group| group.afloat) {
            let (length, mut hiding) = (group.ship.length(), Vec::new());
            let finding = &mut ship_chances.finding[usize::from(length != 2)];
            for (placement, weight) in group.placements(sea) {
                let chance = (weight / fleet_count.total) as f32;
                if chance < NEGLIGIBLE {
                    continue;
                }
                if placement & hits != 0 {
                    members(placement).for_each(|cell| ship_chances.damaged[cell] += chance);
                    open_hits.push((placement, chance));
                } else if placement & !untried == 0 {
                    members(placement).for_each(|cell| finding[cell] += chance);
                    ship_chances.hidden[usize::from(length != 2)] += chance;
                    hiding.push((placement, chance / group.ships as f32));
                }
            }
            // A ship of one cell needs no plan: the likeliest cell first is the best order.
            if length > 1 && !hiding.is_empty() && ship_chances.sweeps.len() < SWEEPS {
                ship_chances.sweeps.push(Sweep::new(sea, length, &hiding));
            }
        }
        let surest = highest(hits, |cell| ship_chances.damaged[cell]);
        open_hits.retain(|(placement, _)| placement & surest & surest.wrapping_neg() != 0);
        ship_chances.target =
            open_hits.iter().map(|&(placement, chance)| (placement & untried, chance)).collect();
        ship_chances
    }

    /// The cells that are worth a thought, each with its [`FEATURES`].
    pub fn judge(&self, untried: Cells) -> Vec<(usize, Features)> {
        let cells = self.candidates(untried);
        let wastes: [_; SWEEPS] =
            std::array::from_fn(|at| self.sweeps.get(at).map_or([0.0; _], |it| it.waste(&cells)));
        let targets = f32::from(!self.target.is_empty());
        let features = |(lane, &cell): (usize, &usize)| {
            let ([shortest, next], hit) = (wastes.map(|waste| waste[lane]), self.damaged[cell]);
            let features = [
                (1.0 - targets) * shortest,
                (1.0 - targets) * next,
                targets * shortest,
                targets * next,
                hit * (shortest + next),
                self.finding[0][cell],
                self.finding[1][cell],
                hit,
                hit * (1.0 - hit),
                misses_to_sink(&self.target, cell),
            ];
            (cell, features)
        };
        cells.iter().enumerate().map(features).collect()
    }

    /// The cells that look best before their waste is known.
    fn candidates(&self, untried: Cells) -> Vec<usize> {
        const DAMAGED: f32 = 3.0;
        const FINDING: [f32; 2] = [1.3, 0.4];
        const PLANNED: f32 = 1.3;
        let planned = self.sweeps.first().map_or(0, Sweep::planned);
        let priority = |cell: usize| {
            let factor = if planned >> cell & 1 == 1 { PLANNED } else { 1.0 };
            let finding = FINDING[0] * self.finding[0][cell] + FINDING[1] * self.finding[1][cell];
            DAMAGED * self.damaged[cell] + factor * finding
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
