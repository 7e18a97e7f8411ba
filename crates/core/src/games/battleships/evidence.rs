//! What the results of shots say about each ship.

use super::sea::{Cells, Sea};
use super::{Cell, Report, Rules, Ship, Shot};

/// One ship, and the placements (sets of cells) that it may have.
#[derive(Clone, Debug)]
pub(super) struct ShipPlacements {
    pub ship: Ship,
    pub afloat: bool,
    pub placements: Vec<Cells>,
}

/// A fleet fits the shots exactly if each ship has one of its placements, no two clash, and
/// together they cover the hits.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub sea: Sea,
    pub hits: Cells,
    /// The cells that may still be shot at.
    pub untried: Cells,
    /// The hits that are surely of sunk ships.
    pub wrecks: Cells,
    /// The fleet, longest first.
    pub ships: Vec<ShipPlacements>,
}

impl Evidence {
    /// The shots must be on the grid.
    pub fn new(rules: &Rules, shots: &[Shot], pending: &[Cell]) -> Self {
        let sea = rules.sea();
        let cells_of = |shots: &[Shot], wanted: fn(Report) -> bool| {
            sea.set(shots.iter().filter(|shot| wanted(shot.report)).map(|shot| shot.cell))
        };
        let hits = cells_of(shots, |report| report != Report::Miss);
        let closed = cells_of(shots, |report| report != Report::Hit);
        let clear_of_other_hits =
            |&placement: &Cells| sea.claimed(placement) & hits & !placement == 0;
        let candidate = |ship| {
            let sinking = shots.iter().position(|shot| shot.sunk() == Some(ship));
            // A ship afloat has a cell that is not hit; a sunk one has the cell that sank it.
            let (within, needed) = match sinking {
                None => (sea.all & !closed, !hits),
                Some(at) => {
                    let last = sea.set([shots[at].cell]);
                    (cells_of(&shots[..at], |report| report == Report::Hit) | last, last)
                }
            };
            let placements =
                sea.placements(ship.length(), within).filter(|placement| placement & needed != 0);
            let placements = placements.filter(clear_of_other_hits).collect();
            ShipPlacements { ship, afloat: sinking.is_none(), placements }
        };
        let ships = rules.fleet().ships().map(candidate).collect();
        let untried = sea.all & !(hits | closed | sea.set(pending.iter().copied()));
        let mut evidence = Self { sea, hits, untried, wrecks: 0, ships };
        evidence.settle_wrecks();
        evidence
    }

    /// Constraint propagation: the cells that all placements of a sunk ship share are denied to the
    /// other ships, until nothing changes.
    fn settle_wrecks(&mut self) {
        loop {
            let before = self.wrecks;
            for index in 0..self.ships.len() {
                let ship = &self.ships[index];
                let shared =
                    || ship.placements.iter().copied().reduce(|all, placement| all & placement);
                let sure = if ship.afloat { 0 } else { shared().unwrap_or(0) };
                if sure & !self.wrecks != 0 {
                    self.wrecks |= sure;
                    let claimed = self.sea.claimed(sure);
                    for (_, other) in self.ships.iter_mut().enumerate().filter(|s| s.0 != index) {
                        other.placements.retain(|placement| placement & claimed == 0);
                    }
                }
            }
            if self.wrecks == before {
                return;
            }
        }
    }

    pub fn afloat(&self) -> impl Iterator<Item = &ShipPlacements> {
        self.ships.iter().filter(|ship| ship.afloat)
    }

    /// The hits to follow up: those that no sunk ship explains or, failing that, those in doubt.
    pub fn open_hits(&self) -> Cells {
        let sunk = self.ships.iter().filter(|ship| !ship.afloat);
        let explained = sunk.clone().flat_map(|ship| &ship.placements).fold(0, |all, b| all | b);
        let sunk_cells: usize = sunk.map(|candidate| candidate.ship.length()).sum();
        match self.hits & !explained {
            0 if self.hits.count_ones() as usize > sunk_cells => self.hits & !self.wrecks,
            unexplained => unexplained,
        }
    }
}
