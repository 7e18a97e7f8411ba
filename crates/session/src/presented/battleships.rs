//! Battleships in words.

use boardgames_core::games::battleships::{
    Action, Cell, Phase, Placement, Report, Ship, Shot, View,
};

use super::{Choice, Form, Presented, Typed, Typing, grid_lines};
use crate::printable::pad;
use crate::texts::{Labels, Language};
use crate::tr;

pub(super) const FORM: Form = Form::offering(&[
    Choice { option: "fleet", values: &["", "russian"] },
    Choice::flag("no-touch"),
    Choice::flag("salvo"),
    Choice::flag("extra-turn"),
]);

/// A cell's name. In Russian the rows are А Б В.
pub fn cell_name(cell: Cell, labels: Labels) -> String {
    if labels.language == Language::Russian { cell.cyrillic_name() } else { cell.to_string() }
}

/// A ship's name in the player's language.
pub fn ship_name(ship: Ship, labels: Labels) -> String {
    let class = tr!(labels, &format!("ship-{}", ship.class()));
    ship.number().map_or_else(|| class.clone(), |number| format!("{class} {number}"))
}

/// The names of `ships` as a list, or a dash for none.
pub fn ship_names(ships: impl Iterator<Item = Ship>, labels: Labels) -> String {
    let names: Vec<_> = ships.map(|ship| ship_name(ship, labels)).collect();
    if names.is_empty() { "-".into() } else { names.join(", ") }
}

impl Presented for View {
    fn picture(&self, labels: Labels) -> String {
        let revealed = self.revealed().unwrap_or_default();
        let theirs = waters(self, self.shots(), self.pending(), revealed, labels);
        let own = waters(self, self.incoming(), &[], self.ships(), labels);
        let width = theirs[0].chars().count() + 5;
        let mut lines = vec![
            pad(&tr!(labels, "battleships-their-waters"), width)
                + &tr!(labels, "battleships-own-waters"),
        ];
        lines.extend(theirs.iter().zip(own).map(|(theirs, own)| pad(theirs, width) + &own));
        if self.phase() != Phase::Placing {
            let (sunk, lost) = (ship_names(self.sunk(), labels), ship_names(self.lost(), labels));
            lines.push(tr!(labels, "battleships-tally", sunk = sunk, lost = lost));
        }
        lines.join("\n")
    }

    fn mark_place(&self, (row, column): (usize, usize)) -> Option<(usize, usize)> {
        Some((row + 2, 3 * column + 4))
    }

    fn cells(&self, action: &str) -> Vec<(usize, usize)> {
        match action.parse() {
            Ok(Action::Shoot(cell)) => vec![cell.coordinates()],
            _ => Vec::new(),
        }
    }

    fn label(&self, word: &str, labels: Labels) -> String {
        match word.parse() {
            Ok(Action::Shoot(cell)) => cell_name(cell, labels),
            Ok(Action::Place(place)) if labels.language == Language::Russian => {
                let mut ends =
                    Vec::from([place.start(), place.end()].map(|end| cell_name(end, labels)));
                ends.dedup();
                format!("{}:{}", ship_name(place.ship(), labels).replace(' ', ""), ends.join("-"))
            }
            _ => word.into(),
        }
    }

    fn read(&self, line: &str, typing: &Typing<'_>) -> Typed {
        let auto = ["auto", "random", &tr!(typing.labels, "battleships-auto")];
        if !auto.contains(&&*line.to_lowercase()) || self.to_place().next().is_none() {
            return typing.moves(line);
        }
        let places = self.random_placements(typing.seed).into_iter();
        Typed::Moves(places.map(|place| Action::Place(place).to_string()).collect())
    }

    fn task(&self, _: Option<&str>, labels: Labels) -> Option<String> {
        Some(match self.to_place().next() {
            Some(ship) => tr!(
                labels,
                "battleships-place",
                ship = ship_name(ship, labels),
                length = ship.length()
            ),
            None if self.rules().salvo() => {
                tr!(labels, "battleships-salvo", shots = self.shots_left())
            }
            None => tr!(labels, "battleships-shoot"),
        })
    }

    fn told(&self, name: &str, _: &str, revealed: usize, labels: Labels) -> String {
        let shots = &self.shots()[self.shots().len().saturating_sub(revealed)..];
        let reports: Vec<_> = shots.iter().map(|&shot| report(shot, labels)).collect();
        tr!(labels, "battleships-shot", name = name, reports = reports.join(", "))
    }

    fn ending(&self, labels: Labels) -> Option<String> {
        Some(tr!(labels, "ending-battleships", shots = self.shots().len()))
    }
}

fn report(Shot { cell, report }: Shot, labels: Labels) -> String {
    let cell = cell_name(cell, labels);
    match report {
        Report::Miss => tr!(labels, "battleships-miss", cell = cell),
        Report::Hit => tr!(labels, "battleships-hit", cell = cell),
        Report::Sunk(ship) => {
            tr!(labels, "battleships-sunk", cell = cell, ship = ship_name(ship, labels))
        }
    }
}

/// One side's grid under its column numbers, in the symbols of the board's notation.
fn waters(
    view: &View,
    shots: &[Shot],
    pending: &[Cell],
    ships: &[Placement],
    labels: Labels,
) -> Vec<String> {
    let size = view.rules().size();
    let symbol = |cell: Cell| match shots.iter().find(|shot| shot.cell == cell).map(|s| s.report) {
        Some(Report::Miss) => 'o',
        Some(Report::Hit) => 'x',
        Some(Report::Sunk(_)) => '#',
        None if pending.contains(&cell) => '?',
        None if ships.iter().any(|ship| ship.cells().any(|part| part == cell)) => 'S',
        None => '.',
    };
    grid_lines((size.height() + 1, size.width() + 1), |row, column| match (row, column) {
        (0, 0) => " ".into(),
        (0, _) => format!("{column:3}"),
        (_, 0) => Cell::at(row - 1, 0)
            .map(|cell| cell_name(cell, labels).replace('1', ""))
            .unwrap_or_default(),
        _ => format!("{:>3}", Cell::at(row - 1, column - 1).map_or(' ', symbol)),
    })
}
