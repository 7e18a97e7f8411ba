//! Interchangeable ships, and the weight that a count gives each of their berths.

use super::field::CELLS;
use crate::games::battleships::Ship;
use crate::games::battleships::evidence::Evidence;
use crate::games::battleships::sea::{Cells, Sea, members};

/// Ships that the shots do not tell apart: a sunk one, or all those afloat of one length.
pub struct Squadron {
    /// The first of them.
    pub ship: Ship,
    pub ships: usize,
    pub afloat: bool,
    /// The first cells of their berths: horizontal, then vertical.
    pub(super) starts: [Cells; 2],
    /// The weight of the fleets that have one of them on each berth.
    pub(super) weights: [[f64; CELLS]; 2],
}

impl Squadron {
    pub(super) fn all(evidence: &Evidence) -> Vec<Self> {
        let mut squadrons = Vec::<Self>::with_capacity(evidence.ships.len());
        for suspect in &evidence.ships {
            let (ship, afloat) = (suspect.ship, suspect.afloat);
            let alike = |other: &&mut Self| other.afloat && other.ship.length() == ship.length();
            if afloat && let Some(squadron) = squadrons.iter_mut().find(alike) {
                squadron.ships += 1;
                continue;
            }
            let mut starts = [0; 2];
            for &berth in &suspect.berths {
                starts[usize::from(evidence.sea.is_vertical(berth))] |=
                    berth & berth.wrapping_neg();
            }
            squadrons.push(Self { ship, ships: 1, afloat, starts, weights: [[0.0; _]; 2] });
        }
        squadrons
    }

    /// Each berth that some fleet uses, with the weight of those fleets.
    pub fn berths(&self, sea: &Sea) -> impl Iterator<Item = (Cells, f64)> {
        let along = |way: usize| {
            let shape = sea.hulls(self.ship.length(), way == 1, 1);
            members(self.starts[way]).map(move |start| (shape << start, self.weights[way][start]))
        };
        along(0).chain(along(1)).filter(|&(_, weight)| weight > 0.0)
    }
}
