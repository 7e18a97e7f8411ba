//! The Battleships screen: the grid in play is large, and the other stands beside it.

mod waters;

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::games::battleships::{
    Action, Battleships, Cell, Phase, Placement, Ship, View,
};
use boardgames_session::presented::{cell_name, ship_names};
use boardgames_session::{Labels, tr};

use self::waters::{GUTTER, Waters};
use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks, scale, stepped};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Tiling, Tone};

const PANEL: i32 = 34;

/// The cell that Enter acts on, and which way the next ship lies.
#[derive(Default)]
pub struct Cursor {
    place: (usize, usize),
    vertical: bool,
}

impl Cursor {
    /// The next ship as it would be placed, pushed back inside the grid.
    fn placement(&self, view: &View) -> Option<Placement> {
        let (ship, size) = (view.to_place().next()?, view.rules().size());
        let (rows, columns) = if self.vertical { (ship.length(), 1) } else { (1, ship.length()) };
        let row = self.place.0.min(size.height().saturating_sub(rows));
        let column = self.place.1.min(size.width().saturating_sub(columns));
        Some(Placement::new(ship, Cell::at(row, column)?, self.vertical))
    }

    fn action(&self, view: &View) -> Option<Action> {
        let shot = || Cell::at(self.place.0, self.place.1).map(Action::Shoot);
        self.placement(view).map(Action::Place).or_else(shot)
    }
}

impl Drawn for Battleships {
    type Cursor = Cursor;
    const KEYS: &'static [KeyTable] = &[&[(Command::TurnRight, "x"), (Command::Shuffle, "a")]];
    const ANIMATION: Duration = Duration::from_millis(240);
    const SHOWS_VALUES: bool = true;

    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let (view, body) = (&scene.view, sheet.draw_edges(canvas));
        let (rows, columns) =
            (view.rules().size().height() as i32, view.rules().size().width() as i32);
        let cell = |k: i32| {
            (if k == 1 && GUTTER + 3 * columns <= body.w - PANEL - 3 { 3 } else { 2 * k }, k)
        };
        let size = |k| (GUTTER + columns * cell(k).0, 1 + rows * k);
        let k = scale(Area { w: body.w - PANEL - 3, ..body }, size);
        // The lesser grid grows too, once the main one can spare the room.
        let is_roomy = k > 2 && size(k).0 + 2 + size(2).0 < body.w && size(2).1 + 12 <= size(k).1;
        let panel_width = if is_roomy { PANEL.max(size(2).0) } else { PANEL };
        let whole = body.centred(size(k).0 + 2 + panel_width, size(k).1.max(21));
        let large = Area { w: size(k).0, ..whole }.centred(size(k).0, size(k).1);
        let tiling = Tiling::new(large.after(GUTTER).below(1), cell(k));
        canvas.target_cells(tiling);

        let placing = view.phase() == Phase::Placing;
        let (own, theirs) = (Waters::own(scene), Waters::theirs(scene));
        let (main, lesser) = if placing { (own, theirs) } else { (theirs, own) };
        main.draw(canvas, tiling);
        draw_marks(canvas, scene.marks, tiling);
        if scene.active {
            draw_cursor(canvas, view, cursor, tiling);
        }

        let panel = whole.after(size(k).0 + 2);
        let title = match &sheet.seen_from {
            _ if placing => tr!(scene.labels, "battleships-their-waters"),
            Some(name) => tr!(scene.labels, "watching-waters", name = name.as_str()),
            None => tr!(scene.labels, "battleships-own-waters"),
        };
        canvas.left(panel.row(0), &title, canvas.ink(Tone::Dim));
        let width = if GUTTER + 3 * columns <= PANEL { 3 } else { 2 };
        let (width, height) = if is_roomy { cell(2) } else { (width, 1) };
        let small = Area::new(panel.x + GUTTER, panel.y + 2, columns * width, rows * height);
        lesser.draw(canvas, Tiling::new(small, (width, height)));

        let rest = panel.below(small.h + 2);
        let below_seats = sheet.draw_seats(canvas, rest);
        let below_fleets = draw_fleets(canvas, below_seats, view, scene.labels);
        sheet.draw_log(canvas, below_fleets);
        rest
    }

    fn legend(scene: &Scene<'_, Self>) -> Legend {
        if scene.view.phase() != Phase::Placing {
            return vec![(ARROWS, "key-aim"), (&[Command::Confirm], "key-fire")];
        }
        vec![
            (ARROWS, "key-move"),
            (&[Command::TurnRight], "key-turn-right"),
            (&[Command::Confirm], "key-place"),
            (&[Command::Shuffle], "key-shuffle"),
        ]
    }

    fn command(scene: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Action> {
        let (view, size) = (&scene.view, scene.view.rules().size());
        match command {
            Command::Go(way) => {
                // A ship's start moves over fewer cells than a shot's aim.
                let ship = cursor.placement(view);
                let (start, end) = ship
                    .map_or(((0, 0), (0, 0)), |s| (s.start().coordinates(), s.end().coordinates()));
                let free = |side: usize, span: usize| side.saturating_sub(span).max(1);
                let from = ship.map_or(cursor.place, |_| start);
                cursor.place = stepped(
                    from,
                    way,
                    (free(size.height(), end.0 - start.0), free(size.width(), end.1 - start.1)),
                );
            }
            Command::TurnRight => cursor.vertical = !cursor.vertical,
            Command::Confirm => {
                let action = cursor.action(view);
                if action.is_some_and(|action| {
                    matches!(action, Action::Place(_)) && view.check(action).is_ok()
                }) {
                    // The next ship appears clear of this one.
                    let way = if cursor.vertical { Direction::Right } else { Direction::Down };
                    let shape = (size.height(), size.width());
                    cursor.place = stepped(stepped(cursor.place, way, shape), way, shape);
                }
                return Reply::maybe(action);
            }
            Command::Shuffle if view.phase() == Phase::Placing => return Reply::Type("auto"),
            _ => {}
        }
        Reply::Nothing
    }

    fn point(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        place: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Action> {
        cursor.place = place;
        cursor.vertical ^= pointer == Pointer::RightClick;
        Reply::maybe(cursor.action(&scene.view).filter(|_| pointer == Pointer::Click))
    }

    fn asks(scene: &Scene<'_, Self>, cursor: &Cursor, task: Option<String>) -> Option<String> {
        let prompt = task?;
        let Some(Action::Shoot(cell)) = cursor.action(&scene.view) else { return Some(prompt) };
        Some(format!("{prompt} · {}", cell_name(cell, scene.labels)))
    }

    fn aim(cursor: &mut Cursor, action: Action) {
        *cursor = match action {
            Action::Shoot(cell) => Cursor { place: cell.coordinates(), ..*cursor },
            Action::Place(ship) => {
                Cursor { place: ship.start().coordinates(), vertical: ship.is_vertical() }
            }
        };
    }
}

fn draw_cursor(canvas: &mut Canvas<'_>, view: &View, cursor: &Cursor, tiling: Tiling) {
    let Some(ship) = cursor.placement(view) else { return canvas.cursor(tiling.at(cursor.place)) };
    let fits = view.check(Action::Place(ship)).is_ok();
    let (tone, symbol) = if fits { (Tone::Good, "++") } else { (Tone::Bad, "!!") };
    for place in ship.cells().map(|cell| cell.coordinates()).filter(|&place| tiling.shows(place)) {
        canvas.fill(tiling.at(place), tone);
        canvas.centre(tiling.at(place), symbol, canvas.theme.fill(tone));
    }
}

/// Names the ships still to place, or those that have sunk. Returns the room below.
fn draw_fleets(canvas: &mut Canvas<'_>, area: Area, view: &View, labels: Labels) -> Area {
    let list = |key, ships: Vec<Ship>| {
        // A fleet of ten is counted, for its names would fill the panel.
        let named = tr!(labels, key, ships = ship_names(ships.iter().copied(), labels));
        let all = view.rules().fleet().ships().count();
        let counted = tr!(labels, key, ships = format!("{}/{all}", ships.len()));
        if crate::paint::wrap(&named, area.w).len() as i32 <= area.h / 3 { named } else { counted }
    };
    let lines = match view.phase() {
        Phase::Placing => vec![list("battleships-to-place", view.to_place().collect())],
        _ => vec![
            list("battleships-sunk-list", view.sunk().collect()),
            list("battleships-lost-list", view.lost().collect()),
        ],
    };
    let style = canvas.ink(Tone::Text);
    lines
        .iter()
        .take(area.h.max(0) as usize)
        .fold(area, |area, line| canvas.paragraph(area, line, style))
}
