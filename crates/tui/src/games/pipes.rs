//! The Pipes screen, for both modes. A pipe with water in it is drawn with a double line.

use boardgames_core::games::Direction;
use boardgames_core::games::pipes::flow::{self, Square};
use boardgames_core::games::pipes::{Action, Cell, Pipes, Tile, Turn, View, net};
use boardgames_session::tr;

use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks_at, scale, stepped};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Scroll, Tiling, Tone, Weight};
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
        let inside = room.inset(1, 0);
        let large = |k: i32| (4 * k + 1, 2 * k + 1);
        let size = |cell: (i32, i32)| (cell.0 * columns as i32, cell.1 * rows as i32);
        let fits = size(large(1)).0 <= inside.w && size(large(1)).1 <= inside.h;
        // ASCII has one character for every junction, so there the arms must show.
        let is_large = fits != cursor.is_zoomed || canvas.theme.glyphs == Glyphs::Ascii;
        let cell = if is_large { large(scale(inside, |k| size(large(k)))) } else { SMALL };
        // A board that just fits does without its top and bottom walls; one that scrolls needs them.
        let height = if size(cell).1 <= inside.h { size(cell).1 } else { inside.h - 2 };
        let shown = (size(cell).0.min(inside.w) + 2, height);
        let (area, panel) = sheet.draw_beside(canvas, shown);
        let marked = scene.marks.cells.last().map(|&(cell, _)| cell);
        let latest = scene.last.and_then(Action::cell).map(Cell::coordinates);
        let watched = marked.or(latest).filter(|_| !scene.active).unwrap_or(place);
        let tiling = cursor.scroll.follow(area.inset(1, 0), (rows, columns), cell, watched, 1);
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
        () if (cell.0 + cell.1).is_multiple_of(2) => Tone::Raised,
        () => Tone::Page,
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

fn draw_pipe(
    canvas: &mut Canvas<'_>,
    area: Area,
    sides: impl Iterator<Item = Direction>,
    wet: bool,
) {
    let arms = sides.collect();
    match (is_thick(canvas, area), wet) {
        (true, true) => {
            canvas.tube(area, arms, Tone::Cyan);
            canvas.lines(area, arms, Weight::Double, canvas.theme.fill(Tone::Cyan));
        }
        (true, false) => canvas.tube(area, arms, Tone::Dim),
        (false, true) => canvas.lines(area, arms, Weight::Double, canvas.ink(Tone::Cyan)),
        (false, false) => canvas.lines(area, arms, Weight::Thin, canvas.ink(Tone::Text)),
    }
}

/// Whether a tile has the room, the colours and the blocks for pipes with a body.
fn is_thick(canvas: &Canvas<'_>, tile: Area) -> bool {
    tile.h >= 5 && canvas.theme.has_colour() && canvas.theme.glyphs != Glyphs::Ascii
}

/// The source or an end of the network.
fn draw_knob(canvas: &mut Canvas<'_>, area: Area, glyph: &str, tone: Tone) {
    if !is_thick(canvas, area) {
        return draw_middle(canvas, area, glyph, tone);
    }
    let (x, y) = area.middle();
    canvas.fill(Area::new(x - 2, y - 1, 5, 3), tone);
    canvas.put(x, y, glyph, canvas.theme.fill(tone).bold());
}

fn draw_middle(canvas: &mut Canvas<'_>, area: Area, glyph: &str, tone: Tone) {
    canvas.put(area.middle().0, area.middle().1, glyph, canvas.bold(tone));
}

fn draw_net(canvas: &mut Canvas<'_>, view: &net::View, tiling: Tiling) {
    let (board, water) = (&view.board, view.board.water());
    for cell in tiling.cells() {
        let (area, tile, wet) = (tiling.at(cell), board.grid()[cell], water[cell]);
        draw_pipe(canvas, area, tile.sides(), wet);
        let (tone, mut sides) = (if wet { Tone::Cyan } else { Tone::Orange }, tile.sides());
        match (sides.next(), sides.next(), area.h > 1) {
            (.., true) if cell == board.source() => draw_knob(canvas, area, "★", Tone::Yellow),
            (Some(_), None, true) => draw_knob(canvas, area, if wet { "●" } else { "○" }, tone),
            (Some(side), None, false) => {
                let ends =
                    if wet { ["╸", "╺", "╹", "╻"] } else { ["╴", "╶", "╵", "╷"] };
                draw_middle(canvas, area, ends[side as usize], tone);
            }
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
            Square::Pipe(piece) => draw_pipe(canvas, area, piece.tile().sides(), false),
            Square::Blocked => canvas.repeat(area, '▒', canvas.ink(Tone::Line)),
            _ => draw_middle(canvas, area, "·", Tone::Line),
        }
        if water[cell] != Tile::default() {
            draw_pipe(
                canvas,
                area,
                water[cell].sides().filter(|&side| still_dry != Some((cell, side))),
                true,
            );
        }
        if cell == view.board.source() {
            draw_knob(canvas, area, "★", Tone::Yellow);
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
        draw_pipe(canvas, slot, piece.tile().sides(), false);
    }
}
