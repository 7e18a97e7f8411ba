//! The Pipes screen, for both modes.

mod tile;

use boardgames_core::games::Direction;
use boardgames_core::games::pipes::flow::{self, Square};
use boardgames_core::games::pipes::{Action, Cell, Pipes, Tile, Turn, View, net};
use boardgames_session::tr;

use self::tile::{Content, draw_end, draw_middle, draw_pipe, draw_source};
use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks_at, scale, stepped};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Scroll, Tiling, Tone, width};
use crate::terminal::Glyphs;

/// The size of a tile on a board too large for the window: one junction and its right arm.
const SMALL: (i32, i32) = (2, 1);

/// The tile that keys act on, once one has been chosen, and the window on the board.
#[derive(Default)]
pub struct Cursor {
    place: Option<(usize, usize)>,
    scroll: Scroll,
    /// Whether the tiles have the other size than the one that suits the board.
    is_zoomed: bool,
}

impl Cursor {
    /// It starts at the source.
    fn place(&self, view: &View) -> (usize, usize) {
        self.place.unwrap_or_else(|| match view {
            View::Net(view) => view.board.source(),
            View::Flow(view) => {
                view.neighbour(view.board.source(), view.board.outlet()).unwrap_or((0, 0))
            }
        })
    }
}

/// The rows and columns of the board, and whether it wraps.
fn shape(view: &View) -> ((usize, usize), bool) {
    match view {
        View::Net(view) => (view.board.grid().dim(), view.board.wraps()),
        View::Flow(view) => (view.board.grid().dim(), view.wraps),
    }
}

impl Drawn for Pipes {
    type Cursor = Cursor;
    const KEYS: &'static [KeyTable] = &[
        WASD,
        &[
            (Command::TurnRight, "x"),
            (Command::TurnLeft, "z"),
            (Command::Lock, "l"),
            (Command::Rush, "f"),
            (Command::Zoom, "o"),
        ],
    ];

    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let ((rows, columns), wraps) = shape(&scene.view);
        let (room, place) = (Sheet::board_room(canvas), cursor.place(&scene.view));
        // The rows' numbers stand left of the wall.
        let gutter = width(&rows.to_string()).max(2);
        let inside = room.after(gutter).inset(1, 0);
        let large = |k: i32| (4 * k + 1, 2 * k + 1);
        let size = |cell: (i32, i32)| (cell.0 * columns as i32, cell.1 * rows as i32);
        let fits = size(large(1)).0 <= inside.w && size(large(1)).1 <= inside.h;
        // ASCII has one character for every junction, so there the arms must show.
        let is_large = fits != cursor.is_zoomed || canvas.theme.glyphs == Glyphs::Ascii;
        let cell = if is_large { large(scale(inside, |k| size(large(k)))) } else { SMALL };
        // A board that just fits does without its top and bottom walls; one that scrolls needs them.
        let height = if size(cell).1 <= inside.h { size(cell).1 } else { inside.h - 2 };
        let shown = (size(cell).0.min(inside.w) + 2 + gutter, height);
        let (area, panel) = sheet.draw_beside(canvas, shown);
        let marked = scene.marks.cells.last().map(|&(cell, _)| cell);
        let latest = scene.last.and_then(Action::cell).map(Cell::coordinates);
        let watched = marked.or(latest).filter(|_| !scene.active).unwrap_or(place);
        let area = area.after(gutter).inset(1, 0);
        let tiling = cursor.scroll.follow(area, (rows, columns), cell, watched, 1);
        canvas.target_cells(tiling);
        canvas.walls(tiling, (rows, columns), wraps);
        for row in [room.row(-1), room.row(room.h)] {
            canvas.fill(row, Tone::Page);
        }
        sheet.draw_edges(canvas);

        for cell in tiling.cells() {
            draw_ground(canvas, scene, tiling.at(cell), cell, scene.active && cell == place);
        }
        match &scene.view {
            View::Net(view) => {
                draw_net(canvas, view, tiling);
                draw_id(canvas, &view.board.to_string(), panel.inset(1, 0).below(1));
            }
            View::Flow(view) => {
                draw_flow(canvas, view, tiling);
                draw_queue(canvas, view, panel.inset(1, 0).below(1));
            }
        }
        draw_coordinates(canvas, tiling, room, watched);
        // The marks keep clear of the pipe: in a tile's top row, or beside a small one.
        draw_marks_at(canvas, scene.marks, |cell| {
            let tile = tiling.at(cell);
            tiling.shows(cell).then(|| tile.row(0).after(tile.w / 2 + i32::from(is_large)))
        });
        panel
    }

    fn legend(scene: &Scene<'_, Self>) -> Legend {
        match scene.view {
            View::Net(_) => vec![
                (ARROWS, "key-move"),
                (&[Command::Confirm, Command::TurnLeft], "key-turn-right"),
                (&[Command::Lock], "key-lock"),
                (&[Command::Zoom], "key-zoom"),
            ],
            View::Flow(_) => vec![
                (ARROWS, "key-move"),
                (&[Command::Confirm], "key-lay"),
                (&[Command::Rush], "key-rush"),
            ],
        }
    }

    fn command(scene: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Action> {
        let (place, is_net) = (cursor.place(&scene.view), matches!(scene.view, View::Net(_)));
        let Some(cell) = Cell::at(place.0, place.1) else { return Reply::Nothing };
        Reply::one(match (command, is_net) {
            (Command::Go(way), _) => {
                cursor.place = Some(stepped(place, way, shape(&scene.view).0));
                return Reply::Nothing;
            }
            (Command::Zoom, _) => {
                cursor.is_zoomed = !cursor.is_zoomed;
                return Reply::Nothing;
            }
            (Command::Confirm | Command::TurnRight, true) => Action::Turn(cell, Turn::Clockwise),
            (Command::TurnLeft, true) => Action::Turn(cell, Turn::Anticlockwise),
            (Command::Lock, true) => Action::Lock(cell),
            (Command::Confirm, false) => Action::Lay(cell),
            (Command::Rush, false) => Action::Fast,
            _ => return Reply::Nothing,
        })
    }

    fn point(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        place: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Action> {
        let command = match pointer {
            Pointer::Click => Command::Confirm,
            Pointer::RightClick => Command::Lock,
            // A board that scrolls would run away under a mouse that moved the cursor.
            _ => return Reply::Nothing,
        };
        cursor.place = Some(place);
        Self::command(scene, cursor, command)
    }

    fn figures(scene: &Scene<'_, Self>, cursor: &Cursor) -> Vec<(String, String)> {
        let (row, column) = cursor.place(&scene.view);
        let name = Cell::at(row, column).filter(|_| scene.active).map(|cell| cell.to_string());
        vec![(tr!(scene.labels, "figure-tile"), name.unwrap_or("-".into()))]
    }

    fn asks(scene: &Scene<'_, Self>, _: &Cursor, task: Option<String>) -> Option<String> {
        let View::Net(view) = &scene.view else { return task };
        let loops = view.board.loops();
        let ((row, column), _) = loops.indexed_iter().find(|(_, is_on)| **is_on)?;
        Some(tr!(scene.labels, "pipes-loop", cell = Cell::at(row, column)?.to_string()))
    }

    fn aim(cursor: &mut Cursor, action: Action) {
        cursor.place = action.cell().map(Cell::coordinates).or(cursor.place);
    }
}

fn draw_ground(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_, Pipes>,
    area: Area,
    cell: (usize, usize),
    is_aimed: bool,
) {
    let is_locked = matches!(&scene.view, View::Net(view) if view.is_locked(cell));
    let is_hinted = scene.hint.and_then(Action::cell).map(Cell::coordinates) == Some(cell);
    let is_large = area.h > 1;
    let ground = match () {
        () if is_aimed && !is_large => Tone::Purple,
        () if is_aimed && canvas.theme.has_colour() => Tone::Focus,
        () if is_locked => Tone::Water,
        () if (cell.0 + cell.1).is_multiple_of(2) && is_large => Tone::Tile,
        () => Tone::Raised,
    };
    canvas.fill(area, ground);
    if is_aimed && is_large {
        canvas.cursor(area);
    }
    let marks = [(is_hinted, "★", Tone::Good), (is_locked, "·", Tone::Text)];
    if let Some((_, glyph, tone)) = marks.into_iter().find(|mark| mark.0) {
        canvas.put(area.right() - 1, area.bottom() - 1, glyph, canvas.bold(tone));
    }
}

/// The columns' letters and the rows' numbers, with those of `chosen` marked. The letters stand on
/// the wall, or in the corners of the tiles where `room` has no row for a wall.
fn draw_coordinates(canvas: &mut Canvas<'_>, tiling: Tiling, room: Area, chosen: (usize, usize)) {
    let style = |canvas: &Canvas<'_>, is_chosen| match is_chosen {
        true => canvas.bold(Tone::Accent),
        false => canvas.ink(Tone::Dim),
    };
    for (row, column) in tiling.cells() {
        let (tile, Some(cell)) = (tiling.at((row, column)), Cell::at(row, column)) else {
            continue;
        };
        let (letters, number) = (cell.column_name(), (row + 1).to_string());
        if column == tiling.first.1 {
            let x = tile.x - 1 - width(&number);
            canvas.put(x, tile.middle().1, &number, style(canvas, row == chosen.0));
        }
        // Names as wide as their tiles would run together.
        if row == tiling.first.0 && (width(&letters) < tile.w || column % 2 == 0) {
            let style = style(canvas, column == chosen.1);
            if tile.y == room.y {
                canvas.put(tile.x, tile.y, &letters, style);
            } else {
                // The wall makes way on each side of the name.
                let x = tile.middle().0;
                canvas.fill(
                    Area::new(x - 1, tile.y - 1, width(&letters) + 2, 1)
                        .within(tiling.area.row(-1)),
                    Tone::Page,
                );
                canvas.put(x, tile.y - 1, &letters, style);
            }
        }
    }
}

fn draw_net(canvas: &mut Canvas<'_>, view: &net::View, tiling: Tiling) {
    let (board, water, loops) = (&view.board, view.board.water(), view.board.loops());
    for cell in tiling.cells() {
        let (area, tile) = (tiling.at(cell), board.grid()[cell]);
        let content = match (loops[cell], water[cell]) {
            (true, _) => Content::Loop,
            (_, true) => Content::Water,
            _ => Content::Air,
        };
        draw_pipe(canvas, area, tile.sides(), content);
        let mut sides = tile.sides();
        match (sides.next(), sides.next()) {
            _ if cell == board.source() && area.h > 1 => draw_source(canvas, area),
            (Some(side), None) => draw_end(canvas, area, side, content),
            _ => {}
        }
        for (side, edge) in
            [(Direction::Right, area.after(area.w - 1)), (Direction::Down, area.row(area.h - 1))]
        {
            if board.has_barrier(cell, side) && area.h == 1 && side == Direction::Down {
                canvas.restyle(edge, canvas.ink(Tone::Red).underlined());
            } else if board.has_barrier(cell, side) {
                canvas.repeat(edge, '▒', canvas.ink(Tone::Red));
            }
        }
    }
}

/// The game ID, by which a puzzle is shared, where there is room for all of it.
fn draw_id(canvas: &mut Canvas<'_>, id: &str, area: Area) {
    let lines = id.as_bytes().chunks(area.w as usize).map(String::from_utf8_lossy);
    if (lines.len() as i32) < area.h {
        let style = canvas.ink(Tone::Dim);
        canvas.left(area.row(0), &tr!(canvas.language, "pipes-id", id = ""), style);
        for (row, line) in (1..).zip(lines) {
            canvas.left(area.row(row), &line, style);
        }
    }
}

fn draw_flow(canvas: &mut Canvas<'_>, view: &flow::View, tiling: Tiling) {
    let water = view.water();
    // The piece that is filling is wet by its way in at first, and by its way out after half its time.
    let still_dry =
        view.front().filter(|_| view.fill() < 0.5).map(|front| (front.cell, front.exit));
    for cell in tiling.cells() {
        let area = tiling.at(cell);
        match view.board.grid()[cell] {
            Square::Pipe(piece) => draw_pipe(canvas, area, piece.tile().sides(), Content::Air),
            Square::Blocked => canvas.repeat(area, '▒', canvas.ink(Tone::Line)),
            _ => draw_middle(canvas, area, "·", Tone::Line),
        }
        if water[cell] != Tile::default() {
            draw_pipe(
                canvas,
                area,
                water[cell].sides().filter(|&side| still_dry != Some((cell, side))),
                Content::Water,
            );
        }
        if cell == view.board.source() {
            draw_source(canvas, area);
        }
    }
}

/// The next piece first, and marked.
fn draw_queue(canvas: &mut Canvas<'_>, view: &flow::View, area: Area) {
    canvas.left(area.row(0), &tr!(canvas.language, "pipes-next"), canvas.ink(Tone::Dim));
    let first = Area::new(area.x + 1, area.y + 2, 5, 3);
    canvas.frame(first.inset(-1, -1), canvas.ink(Tone::Accent));
    for (index, piece) in (0..).zip(view.queue) {
        let slot =
            if index == 0 { first } else { Area::new(first.x + 3 + 4 * index, first.y, 3, 3) };
        canvas.fill(slot, Tone::Raised);
        draw_pipe(canvas, slot, piece.tile().sides(), Content::Air);
    }
}
