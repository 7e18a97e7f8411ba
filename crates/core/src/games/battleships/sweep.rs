//! Planning the search for one ship, to learn how much of a shot would be wasted on it.
//!
//! A plan is an order of cells that meets every placement, and costs the shots that it takes on
//! average to sink the ship. Plans are made greedily, many at once, each with a bias towards some
//! pattern of cells.

use std::array::from_fn;

use multiversion::multiversion;

use super::Rules;
use super::sea::{Cells, Sea, members};

/// The plans that are made at once, each in a lane of a vector.
pub(super) const LANES: usize = 16;
/// How much more the cells of a lattice count, for the plans that follow it most strictly.
const STRONGEST_BIAS: f32 = 1.0;
/// The bias is multiplied by this in each further round of the lattices.
const BIAS_DECAY: f32 = 0.6;
/// How much more the best plan's cells count, for a plan that varies it.
const VARIATION_BIAS: f32 = 0.35;
/// Scales the misses that follow the first hit, which grow with the placements through its cell.
const FINISHING: f32 = 0.7;
/// A cell's index is packed into these low bits of its heat, so that a maximum also finds the cell.
const INDEX_BITS: u32 = Rules::MAX_CELLS as u32 - 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

type Grid = [Lanes; Rules::MAX_CELLS];

#[derive(Clone, Copy)]
struct WeightedPlacement {
    start: u8,
    step: u8,
    chance: f32,
}

impl WeightedPlacement {
    #[inline(always)]
    fn cells(self, length: usize) -> impl Iterator<Item = usize> {
        let (start, step) = (usize::from(self.start), usize::from(self.step));
        (0..length).map(move |along| (start + along * step) % Rules::MAX_CELLS)
    }
}

/// How a plan is to be made.
#[derive(Clone, Copy)]
struct PlanOptions {
    first: Option<usize>,
    pattern: Cells,
    bias: f32,
}

#[derive(Clone, Copy, Default)]
struct Plan {
    cost: f32,
    cells: Cells,
}

/// The search for one ship.
pub(super) struct Sweep {
    length: usize,
    placements: Vec<WeightedPlacement>,
    /// The cells of all the placements.
    water: Cells,
    /// The chance that the ship is on any of the placements.
    chance: f32,
    /// The misses after a first hit, divided by the chance of that hit.
    finishing: f32,
    best: Plan,
}

impl Sweep {
    /// Plans for a ship that is on each of `placements`, of which there must be some, with its
    /// chance.
    pub fn new(sea: &Sea, length: usize, placements: &[(Cells, f32)]) -> Self {
        let chance = placements.iter().map(|placement| placement.1).sum();
        let usual_chance =
            placements.iter().map(|placement| placement.1 * placement.1).sum::<f32>() / chance;
        // Neighbouring placements add to the same cells. Interleaving them avoids a dependency
        // chain.
        const APART: usize = 5;
        let interleaved = (0..APART).flat_map(|first| placements.iter().skip(first).step_by(APART));
        let packed = |&(cells, chance): &(Cells, f32)| {
            let step = if sea.is_vertical(cells) { sea.width as u8 } else { 1 };
            WeightedPlacement { start: cells.trailing_zeros() as u8, step, chance }
        };
        let mut sweep = Self {
            length,
            placements: interleaved.map(packed).collect(),
            water: placements.iter().fold(0, |water, placement| water | placement.0),
            chance,
            finishing: FINISHING / (usual_chance * length as f32),
            best: Plan::default(),
        };
        let lattices = lattices(sea, length);
        let biases = std::iter::successors(Some(STRONGEST_BIAS), |bias| Some(bias * BIAS_DECAY));
        let round =
            |bias| lattices.iter().map(move |&pattern| PlanOptions { first: None, pattern, bias });
        let options: Vec<_> = biases.flat_map(round).take(LANES).collect();
        let plans = plan_vectorised(&sweep, &options).into_iter();
        sweep.best = plans.min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or_default();
        sweep
    }

    /// The cells of the best plan.
    pub const fn planned(&self) -> Cells {
        self.best.cells
    }

    /// The shots that the best plan takes on average.
    pub const fn cost(&self) -> f32 {
        self.best.cost
    }

    /// For each of up to [`LANES`] cells, how many more shots the search takes if it starts there:
    /// from 0 for the best start to 1 for a shot that is no help.
    pub fn waste(&self, cells: &[usize]) -> [f32; LANES] {
        let option = |&cell| PlanOptions {
            first: Some(cell),
            pattern: self.best.cells,
            bias: VARIATION_BIAS,
        };
        let plans = plan_vectorised(self, &cells.iter().map(option).collect::<Vec<_>>());
        let least =
            plans[..cells.len()].iter().map(|plan| plan.cost).fold(self.best.cost, f32::min);
        plans.map(|plan| (plan.cost - least).min(self.chance))
    }

    #[inline(always)]
    fn plan(&self, options: &[PlanOptions]) -> [Plan; LANES] {
        let mut plans = [Plan::default(); LANES];
        let mut untried = [Lanes([1.0; LANES]); Rules::MAX_CELLS];
        let mut favour = untried;
        for (lane, option) in options.iter().enumerate() {
            members(option.pattern & self.water)
                .for_each(|cell| favour[cell].0[lane] += option.bias);
        }
        let water: Vec<_> = members(self.water).collect();
        let mut before = [self.chance; LANES];
        let mut heat = [Lanes([0.0; LANES]); Rules::MAX_CELLS];
        for shot in 0.. {
            let hidden = self.add_heat(&untried, &mut heat);
            let hottest = take_hottest(&water, &favour, &mut heat);
            for (lane, option) in options.iter().enumerate() {
                let found = before[lane] - hidden[lane];
                plans[lane].cost += hidden[lane] + self.finishing * found * found;
                if hidden[lane] > 0.0 {
                    let cell = option.first.filter(|_| shot == 0).unwrap_or(hottest[lane]);
                    untried[cell].0[lane] = 0.0;
                    plans[lane].cells |= 1 << cell;
                }
            }
            if hidden[..options.len()].iter().all(|&chance| chance == 0.0) {
                break;
            }
            before = hidden;
        }
        plans
    }

    /// Adds the chance of each placement that is not yet met to its cells, and returns their total.
    #[inline(always)]
    fn add_heat(&self, untried: &Grid, heat: &mut Grid) -> [f32; LANES] {
        let mut hidden = [0.0; LANES];
        for placement in &self.placements {
            let mut chance = [placement.chance; LANES];
            for cell in placement.cells(self.length) {
                chance = from_fn(|lane| chance[lane] * untried[cell].0[lane]);
            }
            for cell in placement.cells(self.length) {
                heat[cell].0 = from_fn(|lane| heat[cell].0[lane] + chance[lane]);
            }
            hidden = from_fn(|lane| hidden[lane] + chance[lane]);
        }
        hidden
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn plan_vectorised(sweep: &Sweep, options: &[PlanOptions]) -> [Plan; LANES] {
    sweep.plan(options)
}

/// The cell of `water` with the most heat times favour, in each lane. Clears the heat.
#[inline(always)]
fn take_hottest(water: &[usize], favour: &Grid, heat: &mut Grid) -> [usize; LANES] {
    let mut top = [0; LANES];
    for &cell in water {
        let heat = std::mem::replace(&mut heat[cell].0, [0.0; LANES]);
        let rank = |lane: usize| (heat[lane] * favour[cell].0[lane]).to_bits() & !INDEX_BITS;
        top = from_fn(|lane| u32::max(top[lane], rank(lane) | cell as u32));
    }
    top.map(|top| (top & INDEX_BITS) as usize)
}

/// The patterns of diagonals that meet every placement of a ship exactly once.
fn lattices(sea: &Sea, length: usize) -> Vec<Cells> {
    let mut lattices = vec![0; 2 * length];
    for row in 0..sea.height {
        for column in 0..sea.width {
            let cell = 1 << (row * sea.width + column);
            lattices[(row + column) % length] |= cell;
            lattices[length + (row + column * (length - 1)) % length] |= cell;
        }
    }
    lattices.sort_unstable();
    lattices.dedup();
    lattices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    fn open_sweep(width: usize, height: usize, length: usize) -> Sweep {
        let sea = Sea::new(Size::new(width, height).unwrap(), false);
        let chance = 1.0 / sea.placements(length, sea.all).count() as f32;
        let placements: Vec<_> =
            sea.placements(length, sea.all).map(|placement| (placement, chance)).collect();
        Sweep::new(&sea, length, &placements)
    }

    #[test]
    fn a_shot_off_the_lattice_is_wasteful_although_it_is_as_hot() {
        let sweep = open_sweep(5, 1, 2);
        assert_eq!(sweep.planned(), 0b01010);
        let [on, off, ..] = sweep.waste(&[1, 2]);
        assert!(on == 0.0 && off > 0.05, "{on} {off}");
    }

    #[test]
    fn vector_code_gives_the_portable_result_to_the_last_bit() {
        let sweep = open_sweep(10, 10, 3);
        let options: [_; LANES] = from_fn(|lane| PlanOptions {
            first: Some(6 * lane),
            pattern: sweep.planned(),
            bias: 0.3,
        });
        let parts = |plan: Plan| (plan.cost, plan.cells);
        assert_eq!(plan_vectorised(&sweep, &options).map(parts), sweep.plan(&options).map(parts));
    }
}
