//! The Tetris screen: the well at full height, hold and figures to its left, the queue to its right.

use boardgames_core::games::Direction;
use boardgames_core::games::tetris::{Action, Block, Board, Falling, Piece, Scenery, Tetris, View};
use boardgames_session::presented::{clear_name, tetris_pace, tetris_preview};
use boardgames_session::tr;

use super::{Drawn, Pointer, Reply, SIDEWAYS, Scene, draw_marks_at};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Theme, Tiling, Tone};

/// The well, and the two rows above it where pieces appear.
const SHOWN_ROWS: usize = Board::HEIGHT + 2;
const SIDE_PANEL: i32 = 25;
/// How long a clear is named, and how long its rows are pointed at.
const NAMED_TICKS: u64 = 2 * Tetris::TICKS_PER_SECOND;
const FLASH_TICKS: u64 = Tetris::TICKS_PER_SECOND / 4;

impl Drawn for Tetris {
    type Cursor = ();
    const KEYS: &'static [KeyTable] = &[
        WASD,
        &[
            (Command::TurnRight, "x"),
            (Command::TurnLeft, "z"),
            (Command::HalfTurn, "f"),
            (Command::Hold, "c"),
            (Command::Confirm, "space"),
        ],
    ];
    const AUTO_SHIFT: bool = true;

    fn draw(scene: &Scene<'_, Self>, (): &mut (), sheet: &Sheet, canvas: &mut Canvas<'_>) -> Area {
        let (view, screen) = (&scene.view, canvas.area());
        let well = Well::fitting(Area { h: screen.h - 1, ..screen }, canvas.theme);
        let (edge, k) = (well.area.inset(-1, 0), well.size / 2);
        sheet.draw_title(canvas);
        draw_well(canvas, scene, well);
        draw_marks_at(canvas, scene.marks, |(row, column)| {
            well.at((column as i8, (Board::ROWS - 1 - row) as i8))
        });

        let top = well.brim().y;
        let left = Area::new(edge.x - SIDE_PANEL - 2, top, SIDE_PANEL, edge.bottom() + 1 - top);
        let hold = Area::new(left.right() - (8 * k + 4), left.y, 8 * k + 4, 2 * k + 2);
        let title = tr!(scene.labels, "tetris-hold");
        draw_box(canvas, hold, &title, view.hold.as_slice(), view.can_hold, k);
        let mut below = sheet.draw_figures(canvas, left.below(hold.h + 1));
        if !sheet.figures.is_empty() {
            let figures = tetris_pace(view, scene.scenery, canvas.language);
            below = Sheet { figures, ..Sheet::default() }.draw_figures(canvas, below);
        }
        sheet.draw_message(canvas, below.below(1));

        let (right, pieces) =
            (Area { x: edge.right() + 2, ..left }, tetris_preview(view, scene.labels));
        let next = Area { w: 8 * k + 4, h: 3 * k * pieces.len() as i32 + 2 - k, ..right };
        if !pieces.is_empty() {
            draw_box(canvas, next, &tr!(scene.labels, "tetris-next"), pieces, true, k);
        }
        draw_clear(canvas, view, well, right.below(next.h.max(0)));
        Area { w: right.w + 2, x: right.x - 1, ..right }
    }

    fn legend(scene: &Scene<'_, Self>) -> Legend {
        let mut legend: Legend = vec![
            (SIDEWAYS, "key-shift"),
            (&[Command::Go(Direction::Up), Command::TurnLeft], "key-turn-right"),
            (&[Command::Go(Direction::Down)], "key-soft-drop"),
            (&[Command::Confirm], "key-drop"),
            (&[Command::Hold], "key-hold"),
        ];
        if scene.view.half_turn {
            legend.insert(2, (&[Command::HalfTurn], "key-half-turn"));
        }
        legend
    }

    fn command(_: &Scene<'_, Self>, (): &mut (), command: Command) -> Reply<Action> {
        Reply::one(match command {
            Command::Go(Direction::Left) => Action::Left,
            Command::Go(Direction::Right) => Action::Right,
            Command::Go(Direction::Down) => Action::Down,
            Command::Go(Direction::Up) | Command::TurnRight => Action::Clockwise,
            Command::TurnLeft => Action::Anticlockwise,
            Command::HalfTurn => Action::HalfTurn,
            Command::Sink => Action::Sink,
            Command::Confirm => Action::Drop,
            Command::Hold => Action::Hold,
            _ => return Reply::Nothing,
        })
    }

    /// A click beside the piece shifts it there, one under it drops it, and a right click turns it.
    fn point(
        scene: &Scene<'_, Self>,
        (): &mut (),
        (_, column): (usize, usize),
        pointer: Pointer,
    ) -> Reply<Action> {
        let Some(piece) = scene.view.piece else { return Reply::Nothing };
        let nearest =
            piece.cells().map(|(x, _)| column as i8 - x).into_iter().min_by_key(|gap| gap.abs());
        match (pointer, nearest.unwrap_or(0)) {
            (Pointer::RightClick, _) => Reply::one(Action::Clockwise),
            (Pointer::Click, 0) => Reply::one(Action::Drop),
            (Pointer::Click, gap) => {
                Reply::Play(vec![
                    if gap < 0 { Action::Left } else { Action::Right };
                    gap.unsigned_abs().into()
                ])
            }
            _ => Reply::Nothing,
        }
    }
}

fn tone(piece: Piece) -> Tone {
    use Tone::*;
    [Cyan, Yellow, Purple, Green, Red, Blue, Orange][piece as usize]
}

/// Where the well is on the screen, with the rows above it.
#[derive(Clone, Copy)]
struct Well {
    /// Between the walls and above the floor.
    area: Area,
    /// A cell's width in columns, which is its height in half rows.
    size: i32,
}

impl Well {
    /// The largest in the middle of `room`. Half of the top row may be cut off, and a size that
    /// ends in half a row needs colours and half blocks.
    fn fitting(room: Area, theme: Theme) -> Self {
        let (width, height) = (|n| n * Board::WIDTH as i32, |n| n * SHOWN_ROWS as i32 / 2);
        let fits =
            |&n: &i32| width(n) + 2 * (SIDE_PANEL + 4) <= room.w && height(n) - n / 4 < room.h;
        let sizes = (2..).take_while(fits).filter(|n| n % 2 == 0 || theme.has_pixels());
        let size = sizes.last().unwrap_or(2);
        let whole = room.centred(width(size), room.h.min(height(size) + 1));
        Self { area: Area { h: whole.h - 1, ..whole }, size }
    }

    /// The part below the brim.
    fn brim(self) -> Area {
        self.area.below(self.area.h - self.size * Board::HEIGHT as i32 / 2)
    }

    /// The whole rows of the cell at `(x, y)`, if it is in view.
    fn at(self, (x, y): (i8, i8)) -> Option<Area> {
        let (n, floor) = (self.size, self.area.bottom());
        let (low, high) = ((n * i32::from(y) + 1) / 2, n * (i32::from(y) + 1) / 2);
        let high = high.min(self.area.h);
        let area = Area::new(self.area.x + n * i32::from(x), floor - high, n, high - low);
        ((0..SHOWN_ROWS as i8).contains(&y) && area.h > 0).then_some(area)
    }
}

fn draw_block(canvas: &mut Canvas<'_>, area: Area, tone: Tone) {
    canvas.solid(area, tone);
    if !canvas.theme.has_colour() {
        canvas.centre(area, "[]", canvas.theme.fill(tone));
    }
}

fn draw_well(canvas: &mut Canvas<'_>, scene: &Scene<'_, Tetris>, well: Well) {
    let view = &scene.view;
    let Scenery { blocks, .. } =
        scene.scenery.and_then(|any| any.downcast_ref()).expect("Tetris has its blocks");
    let (inside, wall) = (well.brim(), canvas.ink(Tone::Dim));
    canvas.target_cells(Tiling::new(well.area, (well.size, well.size / 2)));
    canvas.fill(inside, Tone::Raised);
    canvas.sides(inside.inset(-1, -1), [' ', '┃'], wall);
    let floor = inside.inset(-1, 0).row(inside.h);
    canvas.repeat(floor, '━', wall);
    canvas.flank(floor, ["┗", "┛"], wall);

    let ghost = view.ghost().filter(|_| !scene.labels.hides_ghost);
    let covering = |piece: Option<Falling>, cell| piece.filter(|it| it.cells().contains(&cell));
    let block = |(x, y): (i8, i8)| match blocks[[Board::ROWS - 1 - y as usize, x as usize]] {
        Some(Block::From(piece)) if view.ending.is_none() => Some(tone(piece)),
        Some(_) => Some(Tone::Dim),
        None => covering(view.piece, (x, y)).map(|piece| tone(piece.piece())),
    };
    let shade = |cell| covering(ghost, cell).map(|ghost| tone(ghost.piece()));
    let ground = |y| if y < Board::HEIGHT as i8 { Tone::Raised } else { Tone::Page };
    let cells = (0..SHOWN_ROWS as i8).flat_map(|y| (0..Board::WIDTH as i8).map(move |x| (x, y)));
    for cell @ (x, y) in cells {
        let Some(area) = well.at(cell) else { continue };
        match (block(cell), shade(cell)) {
            (Some(tone), _) => draw_block(canvas, area, tone),
            (_, Some(tone)) => canvas.repeat(area, '░', canvas.ink(tone)),
            _ if y < Board::HEIGHT as i8 => canvas.centre(area, " ·", canvas.ink(Tone::Line)),
            _ => {}
        }
        if well.size % 2 == 0 || y % 2 == 1 {
            continue;
        }
        // The row that this cell shares with the one above. A ghost's pattern cannot be halved.
        let (shared, above) = (area.row(-1), (x, y + 1));
        match (block(cell), block(above), shade(cell).or(shade(above))) {
            (None, None, Some(tone)) => canvas.repeat(shared, '░', canvas.ink(tone)),
            (None, None, None) => {}
            (Some(lower), None, _) => canvas.repeat(shared, '▄', canvas.theme.blocks(lower)),
            (lower, Some(upper), _) => {
                let style = canvas.theme.fill(lower.unwrap_or(ground(y)));
                canvas.repeat(shared, '▀', style.patch(canvas.theme.blocks(upper)));
            }
        }
    }
    let goal = scene.goal.iter().map(|&(y, x)| (x as i8, y as i8));
    for area in goal.filter(|&cell| block(cell).is_none()).filter_map(|cell| well.at(cell)) {
        canvas.fill(area, Tone::Raised);
        canvas.centre(area, "<>", canvas.bold(Tone::Good));
    }
}

/// A titled box of pieces, one under another, with cells of `k` rows.
fn draw_box(canvas: &mut Canvas<'_>, area: Area, title: &str, pieces: &[Piece], lit: bool, k: i32) {
    canvas.frame(area, canvas.ink(Tone::Line));
    canvas.centre(area.row(0), &format!(" {title} "), canvas.ink(Tone::Dim));
    for (index, &piece) in (0..).zip(pieces) {
        let cells = Falling::new(piece).cells().map(|(x, y)| (i32::from(x), i32::from(y)));
        let (left, right) =
            cells.iter().fold((i32::MAX, 0), |(l, r), &(x, _)| (l.min(x), r.max(x)));
        let slot = area.centred(2 * k * (right - left + 1), 0);
        for (x, y) in cells {
            let row = 3 * index + SHOWN_ROWS as i32 - 1 - y;
            let block = Area::new(slot.x + 2 * k * (x - left), area.y + 1 + k * row, 2 * k, k);
            draw_block(canvas, block, if lit { tone(piece) } else { Tone::Line });
        }
    }
}

fn draw_clear(canvas: &mut Canvas<'_>, view: &View, well: Well, area: Area) {
    let Some(lock) = view.last_lock.filter(|lock| view.ticks - lock.ticks < NAMED_TICKS) else {
        return;
    };
    let style = canvas.bold(Tone::Accent);
    if lock.points > 0 {
        let name = clear_name(lock.clear, canvas.language).join(", ");
        canvas.paragraph(area, &format!("{name} +{}", lock.points), style);
    }
    if view.ticks - lock.ticks < FLASH_TICKS {
        for cell in lock.cleared_rows().filter_map(|y| well.at((0, y as i8))) {
            let row = Area { w: well.area.w, ..cell };
            canvas.flank(row.inset(-1, 0), ["►", "◄"], style);
        }
    }
}
