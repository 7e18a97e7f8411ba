//! A view as text and as data, and the checks on one that is read back.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::action::fire;
use super::{Cell, Phase, Placement, Report, Rules, Shot, View, placing};
use crate::games::require;

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let theirs = picture(&self.rules, self.pending.iter().copied(), '?', &self.shots);
        let ship_cells = self.ships.iter().flat_map(|ship| ship.cells());
        write!(f, "{theirs} {}", picture(&self.rules, ship_cells, 'S', &self.incoming))
    }
}

fn picture(
    rules: &Rules,
    marked: impl Iterator<Item = Cell>,
    mark: char,
    shots: &[Shot],
) -> String {
    let mut grid = rules.sea().grid(|_| '.');
    marked.for_each(|cell| grid[cell.coordinates()] = mark);
    for shot in shots {
        grid[shot.cell.coordinates()] = match shot.report {
            Report::Miss => 'o',
            Report::Hit => 'x',
            Report::Sunk(_) => '#',
        };
    }
    grid.rows().into_iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// A view's serialised form.
#[derive(Serialize, Deserialize)]
struct Fields {
    board: String,
    rules: Rules,
    phase: Phase,
    on_turn: bool,
    ships: Vec<Placement>,
    incoming: Vec<Shot>,
    shots: Vec<Shot>,
    pending: Vec<Cell>,
    shots_left: usize,
    #[serde(default, skip_serializing_if = "Revealed::is_left_out")]
    revealed: Revealed,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Revealed {
    ships: Option<Vec<Placement>>,
    /// A binary format may know a field only by its place, so it cannot leave one out.
    #[serde(skip)]
    is_binary: bool,
}

impl Revealed {
    fn is_left_out(&self) -> bool {
        self.ships.is_none() && !self.is_binary
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = Fields::from(self.clone());
        fields.revealed.is_binary = !serializer.is_human_readable();
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Fields::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

impl From<View> for Fields {
    fn from(view: View) -> Self {
        let board = view.to_string();
        let View { rules, phase, on_turn, ships, incoming, shots, pending, shots_left, revealed } =
            view;
        let revealed = Revealed { ships: revealed, is_binary: false };
        Self { board, rules, phase, on_turn, ships, incoming, shots, pending, shots_left, revealed }
    }
}

impl TryFrom<Fields> for View {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        let Fields { rules, phase, on_turn, shots_left, .. } = fields;
        let Fields { board, ships, incoming, shots, pending, revealed, .. } = fields;
        let revealed = revealed.ships;
        let view =
            Self { rules, phase, on_turn, ships, incoming, shots, pending, shots_left, revealed };

        check_fleet(&rules, &view.ships)?;
        check_fleet(&rules, view.revealed().unwrap_or_default())?;
        check_cells(&rules, view.tried())?;
        check_cells(&rules, view.incoming.iter().map(|shot| shot.cell))?;
        let told_truly =
            view.incoming.iter().enumerate().all(|(index, &shot)| {
                fire(&view.ships, &view.incoming[..index], shot.cell) == shot
            });
        require(told_truly, "the incoming shots do not match the ships")?;
        let sunk_once = |ship| view.sunk().filter(|&other| other == ship).count() == 1;
        let of_the_fleet = view.sunk().all(|ship| rules.fleet().contains(ship) && sunk_once(ship));
        require(of_the_fleet, "a ship sinks twice, or is not of the fleet")?;
        let can_move = match phase {
            Phase::Placing => view.to_place().next().is_some(),
            Phase::Shooting => (1..=view.untried().count_ones() as usize).contains(&shots_left),
            Phase::Over => false,
        };
        require(can_move || !on_turn, "the side on turn has no move")?;
        require(view.to_string() == board, "the board does not match the ships and shots")?;
        Ok(view)
    }
}

fn check_fleet(rules: &Rules, ships: &[Placement]) -> Result<(), String> {
    ships.iter().enumerate().try_for_each(|(index, &ship)| {
        placing::check(rules, &ships[..index], ship).map_err(|rule| format!("{ship}: {rule}"))
    })
}

fn check_cells(rules: &Rules, mut cells: impl Iterator<Item = Cell>) -> Result<(), String> {
    let mut tried = rules.sea().grid(|_| false);
    cells.try_for_each(|cell| {
        match tried.get_mut(cell.coordinates()).map(|t| std::mem::replace(t, true)) {
            Some(false) => Ok(()),
            _ => Err(format!("{cell} is outside the grid, or shot at twice")),
        }
    })
}
