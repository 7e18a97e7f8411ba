//! Learning where an opponent likes to put ships, from the fleets that earlier games revealed.

use std::collections::{HashMap, VecDeque};

use super::counting::Prior;
use super::sea::{Cells, Sea, members};
use super::{Placement, Rules};

/// The fleets that are remembered. Older ones are dropped, in case the opponent changes its ways.
const FLEETS_REMEMBERED: usize = 20;
/// The odds against a habit before any fleet is seen.
const PRIOR_ODDS_AGAINST: f64 = 20.0;
/// No habit is trusted more than this, so no placement is ever ruled out.
const MOST_TRUST: f64 = 0.97;
/// After this many fleets in a row with no ships touching, that is taken to be deliberate.
const SPACED_RUN: usize = 3;

/// A way to sort placements into kinds, some of which an opponent may favour.
#[derive(Clone, Copy)]
enum Habit {
    /// How near to the edge the ship comes, and how far from it.
    Depth,
    Direction,
    /// Which ninth of the grid holds its middle.
    Region,
    /// The exact placement.
    Repeat,
}

impl Habit {
    const ALL: [Self; 4] = [Self::Depth, Self::Direction, Self::Region, Self::Repeat];

    fn kind(self, sea: &Sea, placement: Cells) -> [usize; 2] {
        let ends = [placement.trailing_zeros() as usize, placement.ilog2() as usize];
        let [head, tail] = ends.map(|index| sea.cell(index));
        match self {
            Self::Depth => {
                let depths = members(placement).map(|index| sea.cell(index)).map(|cell| {
                    let (row, column) = (cell.row(), cell.column());
                    row.min(column).min(sea.height - 1 - row).min(sea.width - 1 - column)
                });
                [depths.clone().min(), depths.max()].map(Option::unwrap_or_default)
            }
            Self::Direction => [sea.is_vertical(placement).into(), (head == tail).into()],
            Self::Region => [
                3 * (head.row() + tail.row() + 1) / (2 * sea.height),
                3 * (head.column() + tail.column() + 1) / (2 * sea.width),
            ],
            Self::Repeat => ends,
        }
    }

    /// Additive smoothing: the count that each kind starts with, both as seen and as expected.
    const fn pseudo_count(self) -> f64 {
        if matches!(self, Self::Repeat) { 0.05 } else { 1.0 }
    }
}

/// What one opponent has shown under one set of rules.
pub(super) struct Habits {
    pub rules: Rules,
    /// The latest last.
    fleets: VecDeque<Vec<Cells>>,
    pub prior: Prior,
}

impl Habits {
    pub fn new(rules: Rules) -> Self {
        Self { rules, fleets: VecDeque::new(), prior: Prior::new(&rules.sea(), |_| 1.0) }
    }

    pub fn learn(&mut self, fleet: &[Placement]) {
        let sea = self.rules.sea();
        if self.fleets.len() == FLEETS_REMEMBERED {
            self.fleets.pop_front();
        }
        self.fleets.push_back(fleet.iter().map(|ship| sea.set(ship.cells())).collect());
        let placements =
            self.rules.fleet().ships().flat_map(|ship| sea.placements(ship.length(), sea.all));
        let mut placements: Vec<_> = placements.collect();
        placements.sort_unstable();
        placements.dedup();
        let mut weights = vec![1.0; placements.len()];
        for habit in Habit::ALL {
            self.reweight(habit, &placements, &mut weights);
        }
        self.prior = Prior::new(&sea, |placement| {
            placements.binary_search(&placement).map_or(0.0, |at| weights[at])
        });
    }

    /// Whether the opponent seems to keep its ships apart, as the no-touch rule would make it.
    pub fn keeps_apart(&self) -> bool {
        let sea = self.rules.kept_apart().sea();
        let is_spaced = |fleet: &&Vec<Cells>| {
            let occupied = fleet.iter().fold(0, |all, placement| all | placement);
            fleet.iter().all(|&placement| sea.claimed(placement) & occupied == placement)
        };
        let run = self.fleets.iter().rev().take_while(is_spaced).count();
        run >= SPACED_RUN && 2 * self.fleets.iter().filter(is_spaced).count() > self.fleets.len()
    }

    /// Scales each placement's weight by how often its kind was seen, over how often the weights
    /// expected it. The habit is trusted by its Bayesian odds: how well it predicted each fleet
    /// from the ones before.
    fn reweight(&self, habit: Habit, placements: &[Cells], weights: &mut [f64]) {
        let sea = self.rules.sea();
        let mut numbers = HashMap::new();
        let mut number = |&placement: &Cells| {
            let next = numbers.len();
            *numbers.entry(habit.kind(&sea, placement)).or_insert(next)
        };
        let kinds: Vec<_> = placements.iter().map(&mut number).collect();
        let mut seen = vec![habit.pseudo_count(); placements.len()];
        let (mut expected, mut odds) = (seen.clone(), 1.0 / PRIOR_ODDS_AGAINST);
        for fleet in &self.fleets {
            let ratio: Vec<_> = seen.iter().zip(&expected).map(|(seen, due)| seen / due).collect();
            for placement in fleet {
                let rivals = (0..placements.len())
                    .filter(|&at| placements[at].count_ones() == placement.count_ones());
                let total: f64 = rivals.clone().map(|at| weights[at]).sum();
                let mut mean_ratio = 0.0;
                for at in rivals {
                    mean_ratio += ratio[kinds[at]] * weights[at] / total;
                    expected[kinds[at]] += weights[at] / total;
                }
                let kind = number(placement);
                odds *= ratio[kind] / mean_ratio;
                seen[kind] += 1.0;
            }
        }
        let trust = MOST_TRUST / (1.0 + 1.0 / odds);
        for (weight, kind) in weights.iter_mut().zip(kinds) {
            *weight *= 1.0 - trust + trust * seen[kind] / expected[kind];
        }
    }
}
