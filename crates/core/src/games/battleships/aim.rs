//! The shot that `best` takes.
//!
//! A game ends with the search for the last ship, which is mostly the shortest. So the likeliest
//! cell is not always the best: a miss costs little where that search would have to shoot anyway.
//! Each candidate is judged by what it wastes of the searches for the shortest ships, by its chance
//! of finding a ship, and by what it does to finish one that is already hit.

use super::Rules;
use super::counting::Tally;
use super::evidence::Evidence;
use super::sea::{Cells, highest, members};
use super::sweep::{LANES, Sweep};

// The weights are in shots to the end of the game, fitted to the results of play.

/// What waste costs in the searches for the shortest hidden ship and for the next: with no ship to
/// finish, and with one.
const WASTE_IN_THE_OPEN: [f32; 2] = [0.38, 0.08];
const WASTE_NEAR_A_WOUND: [f32; 2] = [0.39, 0.2];
/// The part of its waste that a shot is forgiven if it hits a wounded ship.
const FORGIVEN: f32 = 0.56;
/// What it is worth to find a ship of two cells, and any other.
const FINDING: [f32; 2] = [1.3, 0.4];
/// What it is worth to hit a wounded ship, and to learn from not being sure of it.
const HITTING: f32 = 0.11;
const LEARNING: f32 = 0.1;
/// What each miss costs on the way to sinking a wounded ship.
const FINISHING: f32 = 0.28;

/// Chances this small are rounding errors of the count.
const NEGLIGIBLE: f32 = 1e-7;
/// Worths are rounded to so many steps a shot, so that cells that mirror each other tie.
const GRAIN: f32 = 1e4;

type Chances = [f32; Rules::MAX_CELLS];

/// Where the ships afloat may be.
struct Outlook {
    /// The searches for the shortest two lengths of ship that may not have been hit yet.
    sweeps: Vec<Sweep>,
    /// For each cell, the worth of the ships that it may find.
    finding: Chances,
    /// For each cell, the chance of a ship that has been hit before.
    wounded: Chances,
    /// The untried cells of each berth that one wounded ship may be on, with its chance.
    quarry: Vec<(Cells, f32)>,
}

/// The untried cells that promise the fewest shots to the end of the game.
pub(super) fn best_cells(evidence: &Evidence, tally: &Tally) -> Cells {
    let outlook = Outlook::new(evidence, tally);
    let candidates = outlook.candidates(evidence.untried);
    let mut worth = [0.0; Rules::MAX_CELLS];
    for &cell in &candidates {
        let hit = outlook.wounded[cell];
        let finishing = HITTING * hit + LEARNING * hit * (1.0 - hit)
            - FINISHING * misses_to_sink(&outlook.quarry, cell);
        worth[cell] = outlook.finding[cell] + finishing;
    }
    let costs = if outlook.quarry.is_empty() { WASTE_IN_THE_OPEN } else { WASTE_NEAR_A_WOUND };
    for (sweep, cost) in outlook.sweeps.iter().zip(costs) {
        for (&cell, waste) in candidates.iter().zip(sweep.waste(&candidates)) {
            worth[cell] -= cost * waste * (1.0 - FORGIVEN * outlook.wounded[cell]);
        }
    }
    let candidates = candidates.iter().fold(0, |set, cell| set | 1 << cell);
    highest(candidates, |cell| (worth[cell] * GRAIN).round())
}

impl Outlook {
    fn new(evidence: &Evidence, tally: &Tally) -> Self {
        let Evidence { ref sea, hits, untried, .. } = *evidence;
        let (finding, wounded) = ([0.0; _], [0.0; _]);
        let mut outlook = Self { sweeps: vec![], finding, wounded, quarry: vec![] };
        let mut wounds = Vec::new();
        for squadron in tally.squadrons.iter().rev().filter(|squadron| squadron.afloat) {
            let (length, mut hiding) = (squadron.ship.length(), Vec::new());
            let worth = FINDING[usize::from(length != 2)];
            for (berth, weight) in squadron.berths(sea) {
                let chance = (weight / tally.total) as f32;
                if chance < NEGLIGIBLE {
                    continue;
                }
                if berth & hits != 0 {
                    members(berth).for_each(|cell| outlook.wounded[cell] += chance);
                    wounds.push((berth, chance));
                } else if berth & !untried == 0 {
                    members(berth).for_each(|cell| outlook.finding[cell] += worth * chance);
                    hiding.push((berth, chance / squadron.ships as f32));
                }
            }
            // No order of shots finds a ship of one cell sooner than the likeliest cell first.
            if length > 1 && !hiding.is_empty() && outlook.sweeps.len() < WASTE_IN_THE_OPEN.len() {
                outlook.sweeps.push(Sweep::new(sea, length, &hiding));
            }
        }
        let surest = highest(hits, |cell| outlook.wounded[cell]);
        wounds.retain(|(berth, _)| berth & surest & surest.wrapping_neg() != 0);
        outlook.quarry = wounds.iter().map(|&(berth, chance)| (berth & untried, chance)).collect();
        outlook
    }

    /// The cells that look best before their waste is known.
    fn candidates(&self, untried: Cells) -> Vec<usize> {
        const WOUNDED: f32 = 3.0;
        const PLANNED: f32 = 1.3;
        let planned = self.sweeps.first().map_or(0, Sweep::planned);
        let promise = |cell: usize| {
            let factor = if planned >> cell & 1 == 1 { PLANNED } else { 1.0 };
            WOUNDED * self.wounded[cell] + factor * self.finding[cell]
        };
        let mut cells: Vec<_> = members(untried).filter(|&cell| promise(cell) > 0.0).collect();
        cells.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
        cells.truncate(LANES);
        cells
    }
}

/// The misses to expect in sinking a ship that is on one of `berths`, by shooting at `cell` and then
/// always at the likeliest cell. Each berth is its untried cells, with its chance.
fn misses_to_sink(berths: &[(Cells, f32)], cell: usize) -> f32 {
    let (mut hit, missed): (Vec<_>, Vec<_>) =
        berths.iter().partition(|(berth, _)| berth >> cell & 1 == 1);
    hit.retain_mut(|(berth, _)| {
        *berth ^= 1 << cell;
        *berth != 0
    });
    let later = |berths: &[(Cells, f32)]| {
        let open = berths.iter().fold(0, |open, berth| open | berth.0);
        let chance = |cell: usize| -> f32 {
            berths.iter().filter(|berth| berth.0 >> cell & 1 == 1).map(|berth| berth.1).sum()
        };
        let chances =
            members(if berths.len() > 1 { open } else { 0 }).map(|cell| (cell, chance(cell)));
        let likeliest = chances.max_by(|a, b| a.1.total_cmp(&b.1));
        likeliest.map_or(0.0, |(cell, _)| misses_to_sink(berths, cell))
    };
    missed.iter().map(|berth| berth.1).sum::<f32>() + later(&hit) + later(&missed)
}
