//! Learning where an opponent likes to put ships, from the fleets that earlier games revealed.

use std::collections::{HashMap, VecDeque};

use super::counting::Prior;
use super::sea::{Cells, Sea, members};
use super::{Placement, Rules};

/// The fleets that are remembered. Forgetting lets an opponent change its ways.
const MEMORY: usize = 20;
/// The odds against a habit before any fleet is seen.
const DOUBT: f64 = 20.0;
/// No habit is trusted more than this, so no berth is ever ruled out.
const MOST_TRUST: f64 = 0.97;
/// So many fleets in a row with no two ships touching are seldom chance.
const SPACED_RUN: usize = 3;

/// A way to sort berths into kinds, some of which an opponent may favour.
#[derive(Clone, Copy)]
enum Habit {
    /// How near to the edge the ship comes, and how far from it.
    Depth,
    Direction,
    /// Which ninth of the grid holds its middle.
    Region,
    /// The very berth.
    Repeat,
}

impl Habit {
    const ALL: [Self; 4] = [Self::Depth, Self::Direction, Self::Region, Self::Repeat];

    fn kind(self, sea: &Sea, berth: Cells) -> [usize; 2] {
        let ends = [berth.trailing_zeros() as usize, berth.ilog2() as usize];
        let [head, tail] = ends.map(|index| sea.cell(index));
        match self {
            Self::Depth => {
                let depths = members(berth).map(|index| sea.cell(index)).map(|cell| {
                    let (row, column) = (cell.row(), cell.column());
                    row.min(column).min(sea.height - 1 - row).min(sea.width - 1 - column)
                });
                [depths.clone().min(), depths.max()].map(Option::unwrap_or_default)
            }
            Self::Direction => [sea.is_vertical(berth).into(), (head == tail).into()],
            Self::Region => [
                3 * (head.row() + tail.row() + 1) / (2 * sea.height),
                3 * (head.column() + tail.column() + 1) / (2 * sea.width),
            ],
            Self::Repeat => ends,
        }
    }

    /// The sightings that each kind starts with, both as seen and as expected.
    const fn inertia(self) -> f64 {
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
        if self.fleets.len() == MEMORY {
            self.fleets.pop_front();
        }
        self.fleets.push_back(fleet.iter().map(|ship| sea.set(ship.cells())).collect());
        let berths = self.rules.fleet().ships().flat_map(|ship| sea.berths(ship.length(), sea.all));
        let mut berths: Vec<_> = berths.collect();
        berths.sort_unstable();
        berths.dedup();
        let mut weights = vec![1.0; berths.len()];
        for habit in Habit::ALL {
            self.reweigh(habit, &berths, &mut weights);
        }
        self.prior =
            Prior::new(&sea, |berth| berths.binary_search(&berth).map_or(0.0, |at| weights[at]));
    }

    /// Whether the opponent seems to keep its ships apart, as the no-touch rule would make it.
    pub fn keeps_apart(&self) -> bool {
        let sea = self.rules.kept_apart().sea();
        let is_spaced = |fleet: &&Vec<Cells>| {
            let occupied = fleet.iter().fold(0, |all, berth| all | berth);
            fleet.iter().all(|&berth| sea.claimed(berth) & occupied == berth)
        };
        let run = self.fleets.iter().rev().take_while(is_spaced).count();
        run >= SPACED_RUN && 2 * self.fleets.iter().filter(is_spaced).count() > self.fleets.len()
    }

    /// Scales each berth's weight by how much more often than the weights expect its kind was seen.
    /// The habit is trusted only as far as it foretold each fleet from the ones before.
    fn reweigh(&self, habit: Habit, berths: &[Cells], weights: &mut [f64]) {
        let sea = self.rules.sea();
        let mut numbers = HashMap::new();
        let mut number = |&berth: &Cells| {
            let next = numbers.len();
            *numbers.entry(habit.kind(&sea, berth)).or_insert(next)
        };
        let kinds: Vec<_> = berths.iter().map(&mut number).collect();
        let mut seen = vec![habit.inertia(); berths.len()];
        let (mut expected, mut odds) = (seen.clone(), 1.0 / DOUBT);
        for fleet in &self.fleets {
            let liking: Vec<_> = seen.iter().zip(&expected).map(|(seen, due)| seen / due).collect();
            for berth in fleet {
                let rivals =
                    (0..berths.len()).filter(|&at| berths[at].count_ones() == berth.count_ones());
                let total: f64 = rivals.clone().map(|at| weights[at]).sum();
                let mut mean_liking = 0.0;
                for at in rivals {
                    mean_liking += liking[kinds[at]] * weights[at] / total;
                    expected[kinds[at]] += weights[at] / total;
                }
                let kind = number(berth);
                odds *= liking[kind] / mean_liking;
                seen[kind] += 1.0;
            }
        }
        let trust = MOST_TRUST / (1.0 + 1.0 / odds);
        for (weight, kind) in weights.iter_mut().zip(kinds) {
            *weight *= 1.0 - trust + trust * seen[kind] / expected[kind];
        }
    }
}
