//! Battleships by ear. Others may be listening, so a fleet's cells are said only when asked for.

use std::any::Any;
use std::ops::Range;

use boardgames_core::Seat;
use boardgames_core::games::battleships::{
    self, Battleships, Phase, Placement, Report, Ship, View,
};
use boardgames_core::runtime::AnyView;

use crate::presented::{cell_name, ship_name};
use crate::speech::pronounce::sentences;
use crate::speech::spoken::{Cell, Spoken, extent, joined, list};
use crate::texts::Labels;
use crate::tr;

fn ships(ships: impl Iterator<Item = Ship>, labels: Labels) -> String {
    let sized = |ship: Ship| {
        tr!(labels, "speech-ship", ship = ship_name(ship, labels), length = ship.length())
    };
    list(ships.map(sized), labels)
}

fn afloat(view: &View, sunk: impl Iterator<Item = Ship>, labels: Labels) -> String {
    let sunk: Vec<_> = sunk.collect();
    ships(view.rules().fleet().ships().filter(|ship| !sunk.contains(ship)), labels)
}

/// The hits that are not known to be on a ship that has sunk.
fn open_hits(view: &View) -> Vec<Cell> {
    let wrecks = view.wrecks();
    let hits =
        view.shots().iter().filter(|it| it.report == Report::Hit && !wrecks.contains(&it.cell));
    hits.map(|shot| shot.cell.coordinates()).collect()
}

fn ends(place: Placement, labels: Labels) -> String {
    let [from, to] = [place.start(), place.end()].map(|end| cell_name(end, labels));
    let cells = if from == to { from } else { tr!(labels, "speech-ends", from = from, to = to) };
    format!("{} {cells}", ship_name(place.ship(), labels))
}

impl Spoken for View {
    fn size(&self) -> Cell {
        (self.rules().size().height(), self.rules().size().width())
    }

    /// One's own waters while ships are placed, and then the other side's.
    fn content(&self, (row, column): Cell, labels: Labels) -> Option<String> {
        let cell = battleships::Cell::at(row, column)?;
        if self.phase() == Phase::Placing {
            let ship = self.ships().iter().find(|ship| ship.cells().any(|part| part == cell));
            let name = ship.map(|place| ship_name(place.ship(), labels));
            return name.or_else(|| Some(tr!(labels, "speech-empty")));
        }
        let key = match self.shots().iter().find(|shot| shot.cell == cell).map(|it| it.report) {
            Some(Report::Miss) => "speech-battleships-miss",
            Some(Report::Hit) if !self.wrecks().contains(&cell) => "speech-battleships-hit",
            Some(_) => "speech-battleships-sunk",
            None if self.pending().contains(&cell) => "speech-battleships-aimed",
            None => "speech-battleships-untried",
        };
        Some(tr!(labels, key))
    }

    fn overview(&self, labels: Labels) -> String {
        let (rows, columns) = self.size();
        let corner = self.cell_name((rows - 1, columns - 1), labels);
        let first = self.cell_name((0, 0), labels);
        let grid = tr!(labels, "speech-corners", first = first, last = corner);
        let stage = match self.phase() {
            Phase::Placing => {
                tr!(labels, "battleships-to-place", ships = ships(self.to_place(), labels))
            }
            _ => {
                let (shots, ships) = (self.shots().len(), afloat(self, self.sunk(), labels));
                tr!(labels, "speech-battleships-stand", shots = shots, ships = ships)
            }
        };
        sentences([Some(extent(self.size(), labels)), Some(grid), Some(stage)])
    }

    fn pieces(&self, _: Seat, is_own: bool, labels: Labels) -> String {
        if !is_own {
            let Some(fleet) = self.revealed() else { return self.answer("ships", None, labels) };
            let ships = joined(fleet.iter().map(|&place| ends(place, labels)), "; ", labels);
            return tr!(labels, "speech-battleships-their-fleet", ships = ships);
        }
        let ship = |&place: &Placement| {
            let is_hit = |cell: &_| self.incoming().iter().any(|shot| shot.cell == *cell);
            let hits: Vec<_> =
                place.cells().filter(is_hit).map(|it| cell_name(it, labels)).collect();
            let ship = ends(place, labels);
            match hits.len() {
                0 => ship,
                all if all == place.ship().length() => {
                    format!("{ship}, {}", tr!(labels, "speech-battleships-sunk"))
                }
                _ => tr!(
                    labels,
                    "speech-battleships-damaged",
                    ship = ship,
                    cells = list(hits, labels)
                ),
            }
        };
        let ships = joined(self.ships().iter().map(ship), "; ", labels);
        tr!(labels, "speech-battleships-own-fleet", ships = ships)
    }

    fn state(&self, labels: Labels) -> Option<String> {
        let hits = Some(open_hits(self)).filter(|hits| !hits.is_empty())?;
        Some(tr!(labels, "speech-battleships-open-hits", cells = self.cell_names(&hits, labels)))
    }

    fn change(&self, before: &AnyView, labels: Labels) -> Option<String> {
        let before = before.downcast::<Battleships>()?;
        if self.ships().len() > before.ships().len() {
            let left = self.to_place().count();
            return Some(tr!(labels, "speech-battleships-placed", left = left));
        }
        let aimed = self.pending().len() > before.pending().len();
        aimed.then(|| tr!(labels, "speech-battleships-loaded"))
    }

    fn legal(&self, labels: Labels) -> Option<String> {
        let (rows, columns) = self.size();
        Some(match self.to_place().next() {
            Some(_) => tr!(labels, "speech-battleships-how-to-place"),
            None => {
                let left = rows * columns - self.shots().len() - self.pending().len();
                tr!(labels, "speech-battleships-legal", left = left)
            }
        })
    }

    fn row_name(&self, row: usize, labels: Labels) -> String {
        self.cell_name((row, 0), labels).replace('1', "")
    }

    fn short_name(&self, (row, column): Cell, labels: Labels) -> Option<String> {
        battleships::Cell::at(row, column).map(|cell| cell_name(cell, labels))
    }

    fn around(&self, (row, column): Cell, labels: Labels) -> Option<String> {
        let (rows, columns) = self.size();
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let beside = [(above, column), (row, left), (row, column + 1), (row + 1, column)];
        let held = |cell| {
            Some(format!("{} {}", self.cell_name(cell, labels), self.content(cell, labels)?))
        };
        let cells = beside.into_iter().filter(|it| it.0 < rows && it.1 < columns).filter_map(held);
        Some(tr!(labels, "speech-beside", cells = list(cells, labels)))
    }

    fn rows_to_read(&self) -> Range<usize> {
        0..self.size().0
    }

    fn questions(&self) -> &'static [&'static str] {
        &["ships"]
    }

    fn answer(&self, _: &str, _: Option<&dyn Any>, labels: Labels) -> String {
        let theirs = afloat(self, self.sunk(), labels);
        let has_fleet = !self.ships().is_empty() || !self.incoming().is_empty();
        let own = has_fleet.then(|| afloat(self, self.lost(), labels));
        sentences([
            Some(tr!(labels, "speech-battleships-theirs-afloat", ships = theirs)),
            own.map(|ships| tr!(labels, "speech-battleships-own-afloat", ships = ships)),
        ])
    }
}
