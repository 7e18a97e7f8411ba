//! The Battleships screen: the grid in play is large, and the other stands beside it.

mod draft;
mod fleets;
mod waters;

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::games::battleships::{Action, Battleships, Cell, Phase, Placement, View};
use boardgames_core::{Chance, Refusal};
use boardgames_session::presented::{cell_name, ship_name};
use boardgames_session::tr;

use self::draft::{Draft, laid, starts};
use self::fleets::draw_fleets;
use self::waters::{GUTTER, Waters, draw_ship};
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
    draft: Option<Draft>,
    /// How many fleets have been drawn at random.
    shuffles: u64,
}

impl Cursor {
    /// The next ship as it would be placed.
    fn placement(&self, view: &View) -> Option<Placement> {
        laid(view, view.to_place().next()?, self.place, self.vertical)
    }

    /// The draft, unless the position has changed under it.
    fn draft(&self, view: &View) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.is_for(view))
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

    fn legend_at(scene: &Scene<'_, Self>, cursor: &Cursor) -> Legend {
        if cursor.draft(&scene.view).is_none() {
            return Self::legend(scene);
        }
        vec![
            (&[Command::Confirm], "key-accept"),
            (&[Command::Shuffle], "key-shuffle-again"),
            (&[Command::Autoplay], "key-next-ship"),
            (ARROWS, "key-move"),
            (&[Command::TurnRight], "key-turn-right"),
            (&[Command::Cancel], "key-cancel"),
        ]
    }

    fn command(scene: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Action> {
        let (view, size) = (&scene.view, scene.view.rules().size());
        cursor.draft.take_if(|draft| !draft.is_for(view) || command == Command::Cancel);
        if command == Command::Shuffle && view.phase() == Phase::Placing {
            cursor.draft = Some(Draft::new(view, Chance::derive(scene.seed, cursor.shuffles)));
            cursor.shuffles += 1;
        }
        if let Some(draft) = &mut cursor.draft {
            let reply = adjust(scene, draft, command);
            cursor.draft.take_if(|_| matches!(reply, Reply::Play(_)));
            return reply;
        }
        match command {
            Command::Go(way) => {
                // A ship's start moves over fewer cells than a shot's aim.
                cursor.place = match cursor.placement(view) {
                    Some(ship) => {
                        let starts = starts(view, ship.ship(), ship.is_vertical());
                        stepped(ship.start().coordinates(), way, starts)
                    }
                    None => stepped(cursor.place, way, (size.height(), size.width())),
                };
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
        let view = &scene.view;
        if let Some(draft) = cursor.draft.as_mut().filter(|draft| draft.is_for(view)) {
            match pointer {
                Pointer::Click => draft.grasp(view, place),
                Pointer::Hover => draft.drag(view, place),
                Pointer::Release => draft.let_go(),
                Pointer::RightClick => draft.turn(view),
            }
            return Reply::Nothing;
        }
        cursor.place = place;
        cursor.vertical ^= pointer == Pointer::RightClick;
        Reply::maybe(cursor.action(&scene.view).filter(|_| pointer == Pointer::Click))
    }

    fn asks(scene: &Scene<'_, Self>, cursor: &Cursor, task: Option<String>) -> Option<String> {
        let prompt = task?;
        if let Some(draft) = cursor.draft(&scene.view) {
            let ship = ship_name(draft.chosen().ship(), scene.labels);
            return Some(tr!(scene.labels, "battleships-draft", ship = ship));
        }
        let Some(Action::Shoot(cell)) = cursor.action(&scene.view) else { return Some(prompt) };
        Some(format!("{prompt} · {}", cell_name(cell, scene.labels)))
    }

    fn aim(cursor: &mut Cursor, action: Action) {
        (cursor.place, cursor.vertical) = match action {
            Action::Shoot(cell) => (cell.coordinates(), cursor.vertical),
            Action::Place(ship) => (ship.start().coordinates(), ship.is_vertical()),
        };
        cursor.draft = None;
    }
}

/// Answers a key while a draft is shown.
fn adjust(scene: &Scene<'_, Battleships>, draft: &mut Draft, command: Command) -> Reply<Action> {
    match command {
        Command::Go(way) => draft.shift(&scene.view, way),
        Command::TurnRight => draft.turn(&scene.view),
        // Among the common keys, Tab is autoplay's.
        Command::Autoplay => draft.choose_next(),
        Command::Confirm => {
            return match draft.ships.iter().find_map(|&ship| draft.fault(&scene.view, ship)) {
                Some(fault) => Reply::Refuse(tr!(
                    scene.labels,
                    &format!("refusal-battleships-{}", fault.code())
                )),
                None => Reply::Play(draft.ships.iter().copied().map(Action::Place).collect()),
            };
        }
        _ => {}
    }
    Reply::Nothing
}

fn draw_cursor(canvas: &mut Canvas<'_>, view: &View, cursor: &Cursor, tiling: Tiling) {
    let (ship, fits) = match (cursor.draft(view), cursor.placement(view)) {
        (Some(draft), _) => {
            for &ship in &draft.ships {
                let tone = if draft.fault(view, ship).is_some() { Tone::Bad } else { Tone::Steel };
                draw_ship(canvas, tiling, ship, tone);
            }
            (draft.chosen(), draft.fault(view, draft.chosen()).is_none())
        }
        (None, Some(ship)) => (ship, view.check(Action::Place(ship)).is_ok()),
        (None, None) => return canvas.cursor(tiling.at(cursor.place)),
    };
    let (tone, symbol) = if fits { (Tone::Good, "+") } else { (Tone::Bad, "!") };
    draw_ship(canvas, tiling, ship, tone);
    for place in ship.cells().map(|cell| cell.coordinates()).filter(|&place| tiling.shows(place)) {
        canvas.centre(tiling.at(place), symbol, canvas.theme.fill(tone).bold());
    }
}
