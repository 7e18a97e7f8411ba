//! The Connect Four screen.

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::games::connect4::{Board, Column, Connect4};
use boardgames_core::{Seat, Value};
use boardgames_session::presented::Presented;
use boardgames_session::words::{brief, worth};

use super::{Drawn, Pointer, Reply, SIDEWAYS, Scene, draw_marks, scale, stepped, value_tone};
use crate::chrome::{Legend, Sheet};
use crate::keys::Command;
use crate::paint::{Area, Canvas, Tiling, Tone, wrap};

const ROWS: i32 = Board::HEIGHT as i32;
const COLUMNS: i32 = Board::WIDTH as i32;
/// The rows over the frame, for the next disc or the columns' values.
const HEADROOM: i32 = 2;

/// The column that Enter drops into.
pub struct Cursor(usize);

impl Default for Cursor {
    fn default() -> Self {
        Self(Board::WIDTH / 2)
    }
}

impl Drawn for Connect4 {
    type Cursor = Cursor;
    const ANIMATION: Duration = Duration::from_millis(260);
    const SHOWS_VALUES: bool = true;

    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let cell = |k: i32| (4 * k + 3, 2 * k + 1);
        let size = |k| (COLUMNS * cell(k).0 + 2, HEADROOM + ROWS * cell(k).1 + 1);
        let k = scale(Sheet::board_room(canvas), size);
        let (board, panel) = sheet.draw_beside(canvas, size(k));
        let tiling = Tiling::new(Area { h: ROWS * cell(k).1, ..board.inset(1, HEADROOM) }, cell(k));
        let columns = Tiling::new(board.inset(1, 0), (cell(k).0, board.h));
        canvas.target_cells(columns);
        canvas.target_cells(tiling);

        canvas.fill(board.below(HEADROOM), Tone::Water);
        if !canvas.theme.has_colour() {
            canvas.sides(board.below(HEADROOM - 1), [' ', '│'], canvas.ink(Tone::Line));
        }
        draw_discs(canvas, scene, tiling);
        draw_marks(canvas, scene.marks, tiling);
        for column in Column::all() {
            let lane = columns.at((0, column.index()));
            let (label, aimed) = (
                scene.view.label(&column.to_string(), scene.labels),
                scene.active && column.index() == cursor.0,
            );
            let (label, style) = match (scene.hint == Some(column), aimed) {
                (true, _) => (format!("★ {label} ★"), canvas.bold(Tone::Good)),
                (_, true) => (format!("[ {label} ]"), canvas.bold(Tone::Accent)),
                _ => (label, canvas.ink(Tone::Text)),
            };
            canvas.centre(lane.row(lane.h - 1), &label, style);
            match scene.value_of(column) {
                Some(value) => draw_value(canvas, lane, value),
                None if aimed => {
                    let mover = scene.view.board.to_move();
                    let disc = format!("  {}  ", scene.labels.mark(mover));
                    canvas.centre(
                        lane.row(0),
                        &disc,
                        canvas.theme.fill(Self::tone(mover, scene.labels)).bold(),
                    );
                    canvas.centre(lane.row(1), "▼", canvas.ink(Self::tone(mover, scene.labels)));
                }
                None => {}
            }
        }
        panel
    }

    fn legend(_: &Scene<'_, Self>) -> Legend {
        vec![(SIDEWAYS, "key-column"), (&[Command::Confirm], "key-drop")]
    }

    fn command(scene: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Column> {
        match command {
            Command::Confirm | Command::Go(Direction::Down) => {}
            Command::Digit(digit) => {
                let index = usize::from(digit).checked_sub(scene.labels.first_column);
                let Some(column) = index.and_then(Column::new) else {
                    return Reply::Refuse(scene.entry.how_to_move(scene.labels));
                };
                cursor.0 = column.index();
            }
            Command::Go(way) => {
                cursor.0 = stepped((0, cursor.0), way, (1, Board::WIDTH)).1;
                return Reply::Nothing;
            }
            _ => return Reply::Nothing,
        }
        Reply::maybe(Column::new(cursor.0))
    }

    fn point(
        _: &Scene<'_, Self>,
        cursor: &mut Cursor,
        (_, column): (usize, usize),
        pointer: Pointer,
    ) -> Reply<Column> {
        cursor.0 = column;
        Reply::maybe(Column::new(column).filter(|_| pointer == Pointer::Click))
    }

    fn aim(cursor: &mut Cursor, column: Column) {
        cursor.0 = column.index();
    }
}

fn draw_discs(canvas: &mut Canvas<'_>, scene: &Scene<'_, Connect4>, tiling: Tiling) {
    let board = scene.view.board;
    let (grid, four) = (board.grid(), board.winning_cells());
    let latest = scene.last.map(|column| (Board::HEIGHT - board.height(column), column.index()));
    let falling = latest.filter(|_| scene.progress < 1.0);
    let draw_disc = |canvas: &mut Canvas<'_>, area: Area, seat: Seat, [left, right]: [&str; 2]| {
        let letter = format!("{left}{}{right}", scene.labels.mark(seat));
        canvas.disc(area, Connect4::tone(seat, scene.labels), &letter, seat == Seat::Second);
    };
    for place in tiling.cells() {
        let area = tiling.at(place);
        match grid[place].filter(|_| falling != Some(place)) {
            Some(seat) if four.contains(&place) && falling.is_none() => {
                canvas.fill(area, Tone::Focus);
                canvas.corners(area, "★★★★", canvas.bold(Tone::Text));
                draw_disc(canvas, area, seat, ["", ""]);
            }
            Some(seat) => draw_disc(
                canvas,
                area,
                seat,
                if latest == Some(place) { ["►", "◄"] } else { ["", ""] },
            ),
            None => {
                if canvas.theme.has_colour() {
                    canvas.disc(area, Tone::Page, "     ", false);
                }
                canvas.centre(area, "·", canvas.ink(Tone::Line));
            }
        }
    }
    if let Some((place, seat)) = falling.and_then(|place| Some((place, grid[place]?))) {
        let top = tiling.at((0, place.1)).shifted(0, -HEADROOM);
        draw_disc(canvas, top.towards(tiling.at(place), scene.progress.powi(2)), seat, ["", ""]);
    }
}

fn draw_value(canvas: &mut Canvas<'_>, lane: Area, value: Value) {
    let words = worth(value, canvas.language).unwrap_or_else(|| brief(value, canvas.language));
    // The first word over the rest: "wins", "in 7".
    let lines = if lane.w >= 13 {
        wrap(&words, lane.w)
    } else {
        words.splitn(2, ' ').map(Into::into).collect()
    };
    for (row, line) in (0..HEADROOM).zip(&lines) {
        canvas.centre(lane.row(row), line, canvas.bold(value_tone(value)));
    }
}
