//! The list of the ships that are afloat, or still to place.

use boardgames_core::games::battleships::{Phase, Ship, View};
use boardgames_session::presented::ship_name;
use boardgames_session::{Labels, tr};

use crate::paint::{Area, Canvas, Tone, width};

/// The rows that the log keeps when the ships are listed by name.
const LOG_ROWS: i32 = 5;
/// The columns of each side in that list.
const SIDE: i32 = Ship::MAX_LENGTH as i32 + 2;

/// One side's heading, and its ships that no longer count.
type Side = (String, Vec<Ship>);

/// Lists them by name where there is room, and else a side to a row. Returns the room below.
pub fn draw_fleets(canvas: &mut Canvas<'_>, area: Area, view: &View, labels: Labels) -> Area {
    let fleet: Vec<_> = view.rules().fleet().ships().collect();
    let (heading, mut sides): (_, Vec<Side>) = match view.phase() {
        Phase::Placing => {
            let placed = view.ships().iter().map(|it| it.ship()).collect();
            ("battleships-unplaced", vec![(String::new(), placed)])
        }
        _ => {
            ("battleships-afloat", vec![(tr!(labels, "battleships-theirs"), view.sunk().collect())])
        }
    };
    let is_battle = view.phase() != Phase::Placing && !view.ships().is_empty();
    sides.extend(is_battle.then(|| (tr!(labels, "battleships-yours"), view.lost().collect())));
    let gone = if view.phase() == Phase::Placing { "·" } else { "×" };
    let dim = canvas.ink(Tone::Dim);
    canvas.left(area.row(0), &tr!(labels, heading), dim);
    let draw = |canvas: &mut Canvas<'_>, x, y, side: &Side, ship: Ship, is_short: bool| {
        let (glyph, style) = match side.1.contains(&ship) {
            true => (gone, canvas.ink(if gone == "×" { Tone::Bad } else { Tone::Dim })),
            false if is_short => (&*ship.length().to_string(), canvas.bold(Tone::Text)),
            false => ("■", canvas.ink(Tone::Text)),
        };
        canvas.put(x, y, &glyph.repeat(if is_short { 1 } else { ship.length() }), style) + 1
    };
    let is_named = is_battle && area.h > fleet.len() as i32 + LOG_ROWS
        || view.phase() == Phase::Placing && area.h > fleet.len() as i32;
    if is_named {
        let first = area.right() - SIDE * sides.len() as i32 + 1;
        for (x, side) in (first..).step_by(SIDE as usize).zip(&sides) {
            canvas.put(x, area.y, &side.0, dim);
            for (y, &ship) in (area.y + 1..).zip(&fleet) {
                canvas.put(area.x + 2, y, &ship_name(ship, labels), canvas.ink(Tone::Text));
                draw(canvas, x, y, side, ship, false);
            }
        }
        return area.below(fleet.len() as i32 + 2);
    }
    let indent = sides.iter().map(|side| width(&side.0) + 3).max().unwrap_or(0);
    let is_short = indent + fleet.iter().map(|it| it.length() as i32 + 1).sum::<i32>() > area.w + 1;
    for (y, side) in (area.y + 1..area.bottom()).zip(&sides) {
        canvas.put(area.x + 2, y, &side.0, dim);
        fleet.iter().fold(area.x + indent, |x, &ship| draw(canvas, x, y, side, ship, is_short));
    }
    area.below(1 + sides.len() as i32)
}
