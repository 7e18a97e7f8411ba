//! Interchangeable ships, and the weight that a count gives each of their placements.

use super::field::CELLS;
use crate::games::battleships::Ship;
use crate::games::battleships::evidence::Evidence;
use crate::games::battleships::sea::{Cells, Sea, members};

/// Ships that the shots do not tell apart: a sunk one, or all those afloat of one length.
pub struct ShipGroup {
    /// The first of them.
    pub ship: Ship,
    pub ships: usize,
    pub afloat: bool,
    /// The first cells of their placements: horizontal, then vertical.
    pub(super) starts: [Cells; 2],
    /// The weight of the fleets that have one of them on each placement.
    pub(super) weights: [[f64; CELLS]; 2],
}

impl ShipGroup {
    pub(super) fn all(evidence: &Evidence) -> Vec<Self> {
        let mut groups = Vec::<Self>::with_capacity(evidence.ships.len());
        for candidate in &evidence.ships {
            let (ship, afloat) = (candidate.ship, candidate.afloat);
            let alike = |other: &&mut Self| other.afloat && other.ship.length() == ship.length();
            if afloat && let Some(group) = groups.iter_mut().find(alike) {
                group.ships += 1;
                continue;
            }
            let mut starts = [0; 2];
            for &placement in &candidate.placements {
                starts[usize::from(evidence.sea.is_vertical(placement))] |=
                    placement & placement.wrapping_neg();
            }
            groups.push(Self { ship, ships: 1, afloat, starts, weights: [[0.0; _]; 2] });
        }
        groups
    }

    /// Each placement that some fleet uses, with the weight of those fleets.
    pub fn placements(&self, sea: &Sea) -> impl Iterator<Item = (Cells, f64)> {
        let along = |axis: usize| {
            let shape = sea.ship_cells(self.ship.length(), axis == 1, 1);
            members(self.starts[axis]).map(move |start| (shape << start, self.weights[axis][start]))
        };
        along(0).chain(along(1)).filter(|&(_, weight)| weight > 0.0)
    }
}
