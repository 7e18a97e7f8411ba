//! The Tetris screen: the well at full height, hold and figures to its left, the queue to its right.

use boardgames_core::games::Direction;
use boardgames_core::games::tetris::{Action, Block, Board, Falling, Piece, Tetris, View};
use boardgames_core::ndarray::Array2;
use boardgames_session::presented::clear_name;
use boardgames_session::tr;

use super::{Drawn, Pointer, Reply, SIDEWAYS, Scene, draw_marks_at, scale};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Tiling, Tone};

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
            (Command::Hold, "c"),
            (Command::Confirm, "space"),
        ],
    ];
    const AUTO_SHIFT: bool = true;

    fn draw(scene: &Scene<'_, Self>, (): &mut (), sheet: &Sheet, canvas: &mut Canvas<'_>) -> Area {
        let (view, screen) = (&scene.view, canvas.area());
        let room = Area { h: screen.h - 1, ..screen };
        let size = |k: i32| (2 * k * Board::WIDTH as i32 + 2, k * SHOWN_ROWS as i32 + 1);
        let k = scale(room.inset(SIDE_PANEL + 3, 0), size);
        let well = room.centred(size(k).0, size(k).1);
        let tiling = Tiling::new(Area { h: well.h - 1, ..well.inset(1, 0) }, (2 * k, k));
        sheet.draw_title(canvas);
        draw_well(canvas, scene, tiling);
        draw_marks_at(canvas, scene.marks, |(row, column)| {
            Some(tiling.at((row.checked_sub(Board::ROWS - SHOWN_ROWS)?, column)))
        });

        let left = Area::new(well.x - SIDE_PANEL - 2, well.y + 2 * k, SIDE_PANEL, well.h - 2 * k);
        let hold = Area::new(left.right() - (8 * k + 4), left.y, 8 * k + 4, 2 * k + 2);
        draw_box(
            canvas,
            hold,
            &tr!(scene.labels, "tetris-hold"),
            view.hold.as_slice(),
            view.can_hold,
            k,
        );
        let below = sheet.draw_figures(canvas, left.below(hold.h + 1));
        sheet.draw_message(canvas, below.below(1));

        let right = Area { x: well.right() + 2, ..left };
        let next =
            Area { w: 8 * k + 4, h: 3 * k * view.queue.pieces().len() as i32 + 2 - k, ..right };
        draw_box(canvas, next, &tr!(scene.labels, "tetris-next"), view.queue.pieces(), true, k);
        draw_clear(canvas, view, tiling, right.below(next.h));
        Area { w: right.w + 2, x: right.x - 1, ..right }
    }

    fn legend(_: &Scene<'_, Self>) -> Legend {
        vec![
            (SIDEWAYS, "key-shift"),
            (&[Command::Go(Direction::Up), Command::TurnLeft], "key-turn-right"),
            (&[Command::Go(Direction::Down)], "key-soft-drop"),
            (&[Command::Confirm], "key-drop"),
            (&[Command::Hold], "key-hold"),
        ]
    }

    fn command(_: &Scene<'_, Self>, (): &mut (), command: Command) -> Reply<Action> {
        Reply::one(match command {
            Command::Go(Direction::Left) => Action::Left,
            Command::Go(Direction::Right) => Action::Right,
            Command::Go(Direction::Down) => Action::Down,
            Command::Go(Direction::Up) | Command::TurnRight => Action::Clockwise,
            Command::TurnLeft => Action::Anticlockwise,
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

/// The `(row, column)` on the screen of the cell at `(x, y)`, if that is in view.
fn place((x, y): (i8, i8)) -> Option<(usize, usize)> {
    Some(((SHOWN_ROWS - 1).checked_sub(y.try_into().ok()?)?, x.try_into().ok()?))
}

fn draw_block(canvas: &mut Canvas<'_>, area: Area, tone: Tone) {
    canvas.solid(area, tone);
    if !canvas.theme.has_colour() {
        canvas.centre(area, "[]", canvas.theme.fill(tone));
    }
}

fn draw_well(canvas: &mut Canvas<'_>, scene: &Scene<'_, Tetris>, tiling: Tiling) {
    let view = &scene.view;
    let blocks: &Array2<Option<Block>> =
        scene.scenery.and_then(|any| any.downcast_ref()).expect("Tetris has its blocks");
    let (well, wall) = (tiling.area.below(2 * tiling.cell.1), canvas.ink(Tone::Dim));
    canvas.target_cells(tiling);
    canvas.fill(well, Tone::Raised);
    canvas.sides(well.inset(-1, -1), [' ', '┃'], wall);
    let floor = well.inset(-1, 0).row(well.h);
    canvas.repeat(floor, '━', wall);
    canvas.flank(floor, ["┗", "┛"], wall);
    for (row, column) in tiling.cells() {
        let area = tiling.at((row, column));
        match blocks[[Board::ROWS - SHOWN_ROWS + row, column]] {
            Some(Block::From(piece)) if view.ending.is_none() => {
                draw_block(canvas, area, tone(piece))
            }
            Some(_) => draw_block(canvas, area, Tone::Dim),
            None if row >= 2 => canvas.centre(area, " ·", canvas.ink(Tone::Line)),
            None => {}
        }
    }
    let areas =
        |piece: Falling| piece.cells().into_iter().filter_map(place).map(|cell| tiling.at(cell));
    let Some((piece, ghost)) = view.piece.zip(view.ghost()) else { return };
    areas(ghost).for_each(|area| canvas.repeat(area, '░', canvas.ink(tone(piece.piece()))));
    for cell in scene.goal.iter().filter_map(|&(y, x)| place((x as i8, y as i8))) {
        canvas.centre(tiling.at(cell), "<>", canvas.bold(Tone::Good));
    }
    areas(piece).for_each(|area| draw_block(canvas, area, tone(piece.piece())));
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

fn draw_clear(canvas: &mut Canvas<'_>, view: &View, tiling: Tiling, area: Area) {
    let Some(lock) = view.last_lock.filter(|lock| view.ticks - lock.ticks < NAMED_TICKS) else {
        return;
    };
    let style = canvas.bold(Tone::Accent);
    if lock.points > 0 {
        let name = clear_name(lock.clear, canvas.language).join(", ");
        canvas.paragraph(area, &format!("{name} +{}", lock.points), style);
    }
    if view.ticks - lock.ticks < FLASH_TICKS {
        for cell in lock.cleared_rows().filter_map(|y| place((0, y as i8))) {
            let row = Area { w: tiling.area.w, ..tiling.at(cell) };
            canvas.flank(row.inset(-1, 0), ["►", "◄"], style);
        }
    }
}
