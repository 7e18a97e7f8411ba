//! Planning the search for one ship, to learn how much of a shot would be wasted on it.
//!
//! A plan is an order of cells that meets every berth, and costs the shots that it takes on average
//! to sink the ship. Plans are made greedily, many at once, each leaning toward some pattern.

use std::array::from_fn;

use multiversion::multiversion;

use super::Rules;
use super::sea::{Cells, Sea, members};

/// The plans that are made at once, each in a lane of a vector.
pub(super) const LANES: usize = 16;
/// How much more the cells of a lattice count, for the plans that follow it most strictly.
const STRICTEST_LEAN: f32 = 1.0;
/// What is left of that lean in each further round of the lattices.
const RELAXATION: f32 = 0.6;
/// How much more the best plan's cells count, for a plan that varies it.
const VARIATION_LEAN: f32 = 0.35;
/// Scales the misses that follow the first hit, which grow with the berths through its cell.
const FINISHING: f32 = 0.7;
/// A cell's index rides in these bits of its heat, so that a maximum finds the hottest cell.
const INDEX_BITS: u32 = Rules::MAX_CELLS as u32 - 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

type Grid = [Lanes; Rules::MAX_CELLS];

#[derive(Clone, Copy)]
struct Berth {
    start: u8,
    step: u8,
    chance: f32,
}

impl Berth {
    #[inline(always)]
    fn cells(self, length: usize) -> impl Iterator<Item = usize> {
        let (start, step) = (usize::from(self.start), usize::from(self.step));
        (0..length).map(move |along| (start + along * step) % Rules::MAX_CELLS)
    }
}

/// How a plan is to be made.
#[derive(Clone, Copy)]
struct Brief {
    first: Option<usize>,
    pattern: Cells,
    lean: f32,
}

#[derive(Clone, Copy, Default)]
struct Plan {
    cost: f32,
    cells: Cells,
}

/// The search for one ship.
pub(super) struct Sweep {
    length: usize,
    berths: Vec<Berth>,
    /// The cells of all the berths.
    water: Cells,
    /// The chance that the ship is on any of the berths.
    chance: f32,
    /// The misses after a first hit, over the chance of that hit.
    finishing: f32,
    best: Plan,
}

impl Sweep {
    /// Plans for a ship that is on each of `berths`, of which there must be some, with its chance.
    pub fn new(sea: &Sea, length: usize, berths: &[(Cells, f32)]) -> Self {
        let chance = berths.iter().map(|berth| berth.1).sum();
        let usual_chance = berths.iter().map(|berth| berth.1 * berth.1).sum::<f32>() / chance;
        // Neighbours add to the same cells, and would each wait for the one before.
        const APART: usize = 5;
        let mingled = (0..APART).flat_map(|first| berths.iter().skip(first).step_by(APART));
        let packed = |&(cells, chance): &(Cells, f32)| {
            let step = if sea.is_vertical(cells) { sea.width as u8 } else { 1 };
            Berth { start: cells.trailing_zeros() as u8, step, chance }
        };
        let mut sweep = Self {
            length,
            berths: mingled.map(packed).collect(),
            water: berths.iter().fold(0, |water, berth| water | berth.0),
            chance,
            finishing: FINISHING / (usual_chance * length as f32),
            best: Plan::default(),
        };
        let lattices = lattices(sea, length);
        let leans = std::iter::successors(Some(STRICTEST_LEAN), |lean| Some(lean * RELAXATION));
        let round =
            |lean| lattices.iter().map(move |&pattern| Brief { first: None, pattern, lean });
        let briefs: Vec<_> = leans.flat_map(round).take(LANES).collect();
        let plans = plan_vectorised(&sweep, &briefs).into_iter();
        sweep.best = plans.min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or_default();
        sweep
    }

    /// The cells of the best plan.
    pub const fn planned(&self) -> Cells {
        self.best.cells
    }

    /// For each of up to [`LANES`] cells, how many more shots the search takes if it starts there:
    /// from 0 for the best start to 1 for a shot that is no help.
    pub fn waste(&self, cells: &[usize]) -> [f32; LANES] {
        let brief =
            |&cell| Brief { first: Some(cell), pattern: self.best.cells, lean: VARIATION_LEAN };
        let plans = plan_vectorised(self, &cells.iter().map(brief).collect::<Vec<_>>());
        let least =
            plans[..cells.len()].iter().map(|plan| plan.cost).fold(self.best.cost, f32::min);
        plans.map(|plan| (plan.cost - least).min(self.chance))
    }

    #[inline(always)]
    fn plan(&self, briefs: &[Brief]) -> [Plan; LANES] {
        let mut plans = [Plan::default(); LANES];
        let mut untried = [Lanes([1.0; LANES]); Rules::MAX_CELLS];
        let mut favour = untried;
        for (lane, brief) in briefs.iter().enumerate() {
            members(brief.pattern & self.water).for_each(|cell| favour[cell].0[lane] += brief.lean);
        }
        let water: Vec<_> = members(self.water).collect();
        let mut before = [self.chance; LANES];
        let mut heat = [Lanes([0.0; LANES]); Rules::MAX_CELLS];
        for shot in 0.. {
            let hidden = self.add_heat(&untried, &mut heat);
            let hottest = take_hottest(&water, &favour, &mut heat);
            for (lane, brief) in briefs.iter().enumerate() {
                let found = before[lane] - hidden[lane];
                plans[lane].cost += hidden[lane] + self.finishing * found * found;
                if hidden[lane] > 0.0 {
                    let cell = brief.first.filter(|_| shot == 0).unwrap_or(hottest[lane]);
                    untried[cell].0[lane] = 0.0;
                    plans[lane].cells |= 1 << cell;
                }
            }
            if hidden[..briefs.len()].iter().all(|&chance| chance == 0.0) {
                break;
            }
            before = hidden;
        }
        plans
    }

    /// Adds the chance of each berth that is not yet met to its cells, and returns their total.
    #[inline(always)]
    fn add_heat(&self, untried: &Grid, heat: &mut Grid) -> [f32; LANES] {
        let mut hidden = [0.0; LANES];
        for berth in &self.berths {
            let mut chance = [berth.chance; LANES];
            for cell in berth.cells(self.length) {
                chance = from_fn(|lane| chance[lane] * untried[cell].0[lane]);
            }
            for cell in berth.cells(self.length) {
                heat[cell].0 = from_fn(|lane| heat[cell].0[lane] + chance[lane]);
            }
            hidden = from_fn(|lane| hidden[lane] + chance[lane]);
        }
        hidden
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn plan_vectorised(sweep: &Sweep, briefs: &[Brief]) -> [Plan; LANES] {
    sweep.plan(briefs)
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

/// The patterns of diagonals that meet every berth of a ship exactly once.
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
        let chance = 1.0 / sea.berths(length, sea.all).count() as f32;
        let berths: Vec<_> = sea.berths(length, sea.all).map(|berth| (berth, chance)).collect();
        Sweep::new(&sea, length, &berths)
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
        let briefs: [_; LANES] =
            from_fn(|lane| Brief { first: Some(6 * lane), pattern: sweep.planned(), lean: 0.3 });
        let parts = |plan: Plan| (plan.cost, plan.cells);
        assert_eq!(plan_vectorised(&sweep, &briefs).map(parts), sweep.plan(&briefs).map(parts));
    }
}
