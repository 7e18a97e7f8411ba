//! One side's grid.

use boardgames_core::Value;
use boardgames_core::games::battleships::{Action, Battleships, Cell, Placement, Report, Shot};
use boardgames_session::presented::cell_name;

use crate::games::Scene;
use crate::paint::{Area, Canvas, Tiling, Tone};
use crate::terminal::Glyphs;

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
            let is_light = (cell.row() + cell.column()).is_multiple_of(2);
            canvas.fill(area, if is_light { Tone::Water } else { Tone::Deep });
            canvas.centre(area, "·", canvas.ink(Tone::Line));
        }
        for &ship in self.ships {
            let tone = if self.wrecks.contains(&ship.start()) { Tone::Red } else { Tone::Steel };
            draw_ship(canvas, tiling, ship, tone);
        }
        for cell in cells() {
            let area = tiling.at(cell.coordinates());
            match chance(cell) {
                Some(chance) => draw_heat(canvas, area, chance, chance / best_chance),
                None => self.draw_shot(canvas, cell, area),
            }
            if self.is_target && self.scene.hint == Some(Action::Shoot(cell)) {
                canvas.fill(area, Tone::Good);
                canvas.centre(area, "★", canvas.theme.fill(Tone::Good));
            }
        }
    }

    /// What a shot at `cell` has left there, if there was one.
    fn draw_shot(&self, canvas: &mut Canvas<'_>, cell: Cell, area: Area) {
        let scene = self.scene;
        let latest = self.shots.last().is_some_and(|shot| shot.cell == cell);
        let shooter_moved_last =
            self.is_target != scene.view.on_turn() || scene.view.rules().extra_turn();
        let splashing = latest
            && shooter_moved_last
            && scene.progress < 1.0
            && scene.last == Some(Action::Shoot(cell));
        let (tone, symbol) = match self.shots.iter().find(|shot| shot.cell == cell) {
            _ if splashing => (Tone::Accent, ["·", "○", "★"][(scene.progress * 3.0) as usize]),
            Some(Shot { report: Report::Miss, .. }) => return draw_miss(canvas, area, latest),
            Some(_) if self.wrecks.contains(&cell) => (Tone::Red, "#"),
            Some(_) => (Tone::Orange, "×"),
            None if self.is_target && scene.view.pending().contains(&cell) => (Tone::Accent, "?"),
            None => return,
        };
        let style = canvas.theme.fill(tone).bold();
        // The outline of a sunk ship stays, where it is known.
        if tone != Tone::Red || self.ships.iter().all(|ship| ship.cells().all(|part| part != cell))
        {
            canvas.fill(area, tone);
        }
        canvas.centre(area, symbol, style);
        if latest && area.w >= 3 {
            canvas.flank(area, ["►", "◄"], style);
        }
    }
}

/// A peg as in the boxed game, or else a ring in foam.
fn draw_miss(canvas: &mut Canvas<'_>, cell: Area, is_latest: bool) {
    let mut style = canvas.bold(Tone::Text);
    if cell.h > 1 && canvas.theme.has_pixels() {
        let from_middle = |at: i32| (2 * at + 1 - cell.w) as f32;
        let is_peg = |x, y| from_middle(x).hypot(from_middle(y)) < 0.6 * cell.w as f32;
        canvas.paint(cell, |x, y| is_peg(x, y).then_some(Tone::Text));
    } else {
        let has_colour = canvas.theme.has_colour();
        style = if has_colour { canvas.theme.fill(Tone::Blue).bold() } else { style };
        canvas.repeat(cell, if has_colour { ' ' } else { '░' }, style);
        canvas.centre(cell, "○", style);
    }
    if is_latest && cell.w >= 3 {
        canvas.flank(cell, ["►", "◄"], style);
    }
}

/// A ship with a bow and a stern, so that it stands apart from one that it touches.
pub fn draw_ship(canvas: &mut Canvas<'_>, tiling: Tiling, ship: Placement, tone: Tone) {
    let [first, last] = [ship.start(), ship.end()].map(|end| tiling.at(end.coordinates()));
    let whole = Area { w: last.right() - first.x, h: last.bottom() - first.y, ..first };
    let (area, is_vertical) = (whole.within(tiling.area), ship.is_vertical());
    if first.h > 1 && canvas.theme.has_pixels() {
        let (side, margin) = (first.w, first.w / 6);
        let length = side * ship.ship().length() as i32 - 1 - margin;
        return canvas.paint(area, |x, y| {
            let (along, across) = if is_vertical { (y, x) } else { (x, y) };
            // Twice the distance from the keel, and the most that it can be.
            let (off, beam) = ((2 * across - margin - side + 2).abs(), side - 2 - margin);
            let half_width = beam.min(2 * (length - 1 - along) + 1);
            let is_turret = off <= beam / 3 && (along % side - side / 2).abs() <= beam / 4;
            let is_drawn = is_turret && tone == Tone::Steel && along < length - side / 2;
            let tone = if is_drawn { Tone::Line } else { tone };
            (along < length && off <= half_width).then_some(tone)
        });
    }
    let ((x, y), style) = (first.middle(), canvas.theme.blocks(tone));
    // In ASCII a block would look like the sign of a sunk ship.
    let is_ascii = canvas.theme.glyphs == Glyphs::Ascii;
    let (down, across) = if is_ascii { ("║", '═') } else { ("█", '■') };
    if ship.ship().length() == 1 {
        canvas.put(x, y, "◆", style);
    } else if is_vertical {
        let is_wide = first.w >= 3 && !is_ascii;
        for y in area.y..area.bottom() - 1 {
            canvas.put(x - i32::from(is_wide), y, if is_wide { "▐█▌" } else { down }, style);
        }
        canvas.put(x, area.bottom() - 1, if is_wide { "▀" } else { "▼" }, style);
    } else {
        let keel = Area::new(area.x, y, area.w, 1);
        canvas.repeat(keel, across, style);
        canvas.flank(keel, ["◄", "►"], style);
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
