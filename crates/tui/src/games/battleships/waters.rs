//! One side's grid.

use boardgames_core::Value;
use boardgames_core::games::battleships::{Action, Battleships, Cell, Placement, Report, Shot};
use boardgames_session::presented::cell_name;

use crate::games::Scene;
use crate::paint::{Area, Canvas, Tiling, Tone};

/// The columns that a grid's row letters take.
pub const GUTTER: i32 = 2;

/// All that is known of one grid.
pub struct Waters<'a> {
    scene: &'a Scene<'a, Battleships>,
    /// Whether the viewer shoots at it.
    is_target: bool,
    ships: &'a [Placement],
    shots: &'a [Shot],
    wrecks: Vec<Cell>,
}

impl<'a> Waters<'a> {
    pub fn own(scene: &'a Scene<'a, Battleships>) -> Self {
        let view = &scene.view;
        let is_lost = |ship: &&Placement| view.lost().any(|lost| lost == ship.ship());
        let wrecks = view.ships().iter().filter(is_lost).flat_map(|ship| ship.cells()).collect();
        Self { scene, is_target: false, ships: view.ships(), shots: view.incoming(), wrecks }
    }

    pub fn theirs(scene: &'a Scene<'a, Battleships>) -> Self {
        let (view, ships) = (&scene.view, scene.view.revealed().unwrap_or_default());
        Self { scene, is_target: true, ships, shots: view.shots(), wrecks: view.wrecks() }
    }

    /// Draws it on `tiling`, with its letters to the left and its numbers above.
    pub fn draw(&self, canvas: &mut Canvas<'_>, tiling: Tiling) {
        let chance =
            |cell| match self.scene.value_of(Action::Shoot(cell)).filter(|_| self.is_target) {
                Some(Value::Chance(chance)) => Some(chance),
                _ => None,
            };
        let cells = || self.scene.view.rules().cells();
        let best_chance = cells().filter_map(chance).fold(f64::MIN_POSITIVE, f64::max);
        for cell in cells() {
            let area = tiling.at(cell.coordinates());
            draw_headings(canvas, cell, &cell_name(cell, self.scene.labels), area);
            match chance(cell) {
                Some(chance) => draw_heat(canvas, area, chance, chance / best_chance),
                None => self.draw_cell(canvas, cell, area),
            }
            if self.is_target && self.scene.hint == Some(Action::Shoot(cell)) {
                canvas.fill(area, Tone::Good);
                canvas.centre(area, "★", canvas.theme.fill(Tone::Good));
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas<'_>, cell: Cell, area: Area) {
        let scene = self.scene;
        let latest = self.shots.last().is_some_and(|shot| shot.cell == cell);
        let shooter_moved_last =
            self.is_target != scene.view.on_turn() || scene.view.rules().extra_turn();
        let splashing = latest
            && shooter_moved_last
            && scene.progress < 1.0
            && scene.last == Some(Action::Shoot(cell));
        let report = self.shots.iter().find(|shot| shot.cell == cell).map(|shot| shot.report);
        let ship = self.ships.iter().find(|ship| ship.cells().any(|part| part == cell));
        let sea =
            if (cell.row() + cell.column()).is_multiple_of(2) { Tone::Water } else { Tone::Deep };
        let (ground, ink, symbol) = match (report, ship) {
            _ if splashing => {
                (Tone::Accent, None, ["·", "○", "★"][(scene.progress * 3.0) as usize].into())
            }
            (Some(Report::Miss), _) => (sea, Some(Tone::Text), "○".into()),
            (Some(_), _) if self.wrecks.contains(&cell) => (Tone::Red, None, "#".into()),
            (Some(_), _) => (Tone::Yellow, None, "×".into()),
            (None, Some(ship)) => (Tone::Dim, None, ship.ship().length().to_string()),
            _ if self.is_target && scene.view.pending().contains(&cell) => {
                (Tone::Accent, None, "?".into())
            }
            _ => (sea, Some(Tone::Line), "·".to_owned()),
        };
        canvas.fill(area, ground);
        let style = ink.map_or(canvas.theme.fill(ground).bold(), |ink| canvas.ink(ink));
        canvas.centre(area, &symbol, style);
        if latest && area.w >= 3 {
            let (x, y) = area.middle();
            canvas.flank(Area::new(x - 1, y, 3, 1), ["►", "◄"], style);
        }
    }
}

fn draw_headings(canvas: &mut Canvas<'_>, cell: Cell, name: &str, area: Area) {
    let style = canvas.ink(Tone::Dim);
    let (letter, number) = name.split_at(name.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    if cell.column() == 0 {
        canvas.put(area.x - GUTTER, area.middle().1, letter, style);
    }
    if cell.row() == 0 {
        // Two-digit numbers would run together over the narrowest cells.
        let number = if area.w < 3 { &number[number.len() - 1..] } else { number };
        canvas.centre(area.row(-1), number, style);
    }
}

/// Writes a chance in percent, on a ground that warms as it nears the best.
fn draw_heat(canvas: &mut Canvas<'_>, area: Area, chance: f64, share_of_best: f64) {
    let tone = match share_of_best {
        0.97.. => Tone::Orange,
        0.8.. => Tone::Cyan,
        0.55.. => Tone::Blue,
        0.25.. => Tone::Water,
        _ => Tone::Deep,
    };
    let tone = if canvas.theme.has_colour() || tone == Tone::Orange { tone } else { Tone::Deep };
    canvas.fill(area, tone);
    let percent = if chance == 0.0 {
        "-".into()
    } else {
        format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0))
    };
    canvas.centre(area, &percent, canvas.theme.fill(tone));
}
