//! Battleships in words.

use std::time::Duration;

use boardgames_core::games::battleships::{
    Action, Battleships, Cell, Phase, Placement, Report, Ship, Shot, View,
};
use boardgames_core::{Game, Seat};

use super::{Choice, Labels, Presented, Typed, grid_lines, read_typed};
use crate::clock::fresh_seed;
use crate::printable::pad;
use crate::scores::Merit;
use crate::texts::{Sources, sources};
use crate::tr;

/// A ship's name in the player's language.
pub fn ship_name(ship: Ship) -> String {
    let class = tr!(&format!("ship-{}", ship.class()));
    ship.number().map_or_else(|| class.clone(), |number| format!("{class} {number}"))
}

/// The names of `ships` as a list, or a dash for none.
pub fn ship_names(ships: impl Iterator<Item = Ship>) -> String {
    let names: Vec<_> = ships.map(ship_name).collect();
    if names.is_empty() { "-".into() } else { names.join(", ") }
}

impl Presented for Battleships {
    const TEXTS: Sources = sources!("battleships");
    const CHOICES: &'static [Choice] = &[
        Choice { option: "fleet", values: &["", "russian"] },
        Choice::flag("no-touch"),
        Choice::flag("salvo"),
        Choice::flag("extra-turn"),
    ];
    const SECRET: bool = true;

    fn picture(&self, seat: Seat, labels: Labels) -> String {
        let view = self.view(seat);
        let revealed = view.revealed().unwrap_or_default();
        let theirs = waters(&view, view.shots(), view.pending(), revealed, labels);
        let own = waters(&view, view.incoming(), &[], view.ships(), labels);
        let width = theirs[0].len() + 5;
        let mut lines =
            vec![pad(&tr!("battleships-their-waters"), width) + &tr!("battleships-own-waters")];
        lines.extend(theirs.iter().zip(own).map(|(theirs, own)| pad(theirs, width) + &own));
        if view.phase() != Phase::Placing {
            let (sunk, lost) = (ship_names(view.sunk()), ship_names(view.lost()));
            lines.push(tr!("battleships-tally", sunk = sunk, lost = lost));
        }
        lines.join("\n")
    }

    fn label(action: Action, labels: Labels) -> String {
        match action {
            Action::Shoot(cell) => labels.cell(cell),
            Action::Place(place) if labels.cyrillic_rows => {
                let mut ends = vec![labels.cell(place.start()), labels.cell(place.end())];
                ends.dedup();
                format!("{}:{}", ship_name(place.ship()).replace(' ', ""), ends.join("-"))
            }
            Action::Place(place) => place.to_string(),
        }
    }

    fn read(&self, line: &str, _: Option<Action>, labels: Labels) -> Typed<Action> {
        let view = self.view(self.status().to_move().unwrap_or(Seat::First));
        let is_auto = ["auto", "random", &tr!("battleships-auto")].contains(&&*line.to_lowercase());
        if is_auto && view.to_place().next().is_some() {
            let places = view.random_placements(fresh_seed());
            return Typed::Moves(places.into_iter().map(Action::Place).collect());
        }
        read_typed(self, line, labels)
    }

    fn prompt(&self) -> Option<String> {
        let view = self.view(self.status().to_move()?);
        let next = view.to_place().next();
        Some(match next {
            Some(ship) => tr!("battleships-place", ship = ship_name(ship), length = ship.length()),
            None if view.rules().salvo() => tr!("battleships-salvo", shots = view.shots_left()),
            None => tr!("battleships-shoot"),
        })
    }

    fn told(&self, name: &str, seat: Seat, action: Action, labels: Labels) -> Option<String> {
        let Action::Shoot(cell) = action else { return None };
        let view = self.view(seat);
        if !view.pending().is_empty() {
            return None;
        }
        // A salvo's results come together, and it had a shot for each ship afloat.
        let afloat = view.rules().fleet().ships().count() - view.lost().count();
        let volley = if view.rules().salvo() { afloat } else { 1 };
        let shots = &view.shots()[view.shots().len().saturating_sub(volley)..];
        debug_assert_eq!(shots.last().map(|shot| shot.cell), Some(cell));
        let reports: Vec<_> = shots.iter().map(|&shot| report(shot, labels)).collect();
        Some(tr!("battleships-shot", name = name, reports = reports.join(", ")))
    }

    fn is_decision(&self, action: Action) -> bool {
        matches!(action, Action::Shoot(_))
    }

    /// The share of a fleet by which the first seat has hit more.
    fn lead(&self) -> Option<f32> {
        let view = self.view(Seat::First);
        let cells: usize = view.rules().fleet().ships().map(Ship::length).sum();
        Some(
            (2.0 * (hits(view.shots()) as f32 - hits(view.incoming()) as f32) / cells as f32)
                .clamp(-1.0, 1.0),
        )
    }

    fn merit(&self, _: Duration) -> Option<Merit> {
        Some(Merit::Shots(self.view(Seat::First).shots().len() as u64))
    }

    fn trophies(&self) -> u64 {
        let view = self.view(Seat::First);
        (hits(view.shots()) + hits(view.incoming())) as u64
    }

    fn ending(&self) -> Option<String> {
        let shots = Seat::BOTH.map(|seat| self.view(seat));
        let winner = shots.iter().max_by_key(|view| view.sunk().count())?;
        Some(tr!("ending-battleships", shots = winner.shots().len()))
    }
}

fn hits(shots: &[Shot]) -> usize {
    shots.iter().filter(|shot| shot.report != Report::Miss).count()
}

fn report(Shot { cell, report }: Shot, labels: Labels) -> String {
    let cell = labels.cell(cell);
    match report {
        Report::Miss => tr!("battleships-miss", cell = cell),
        Report::Hit => tr!("battleships-hit", cell = cell),
        Report::Sunk(ship) => tr!("battleships-sunk", cell = cell, ship = ship_name(ship)),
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
        (_, 0) => {
            Cell::at(row - 1, 0).map(|cell| labels.cell(cell).replace('1', "")).unwrap_or_default()
        }
        _ => format!("{:>3}", Cell::at(row - 1, column - 1).map_or(' ', symbol)),
    })
}
