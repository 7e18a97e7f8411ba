//! The tic-tac-toe screen.

use std::time::Duration;

use boardgames_core::games::tictactoe::{Cell, TicTacToe};
use boardgames_session::words::worth;

use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks_at, scale, stepped, value_tone};
use crate::chrome::{Legend, Sheet};
use crate::keys::Command;
use crate::paint::{Area, Canvas, Tiling, Tone};

/// The `(row, column)` that Enter marks.
pub struct Cursor((usize, usize));

impl Default for Cursor {
    fn default() -> Self {
        Self((1, 1))
    }
}

fn cell_at((row, column): (usize, usize)) -> Option<Cell> {
    Cell::at(row, column)
}

impl Drawn for TicTacToe {
    type Cursor = Cursor;
    const ANIMATION: Duration = Duration::from_millis(180);
    const SHOWS_VALUES: bool = true;

    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let size = |k: i32| (12 * k + 13, 6 * k + 1);
        let k = scale(Sheet::board_room(canvas), size);
        let (board, panel) = sheet.draw_beside(canvas, size(k));
        let tiling =
            Tiling::new(Area { w: board.w - 1, h: board.h - 1, ..board }, (4 * k + 4, 2 * k));
        canvas.target_cells(tiling);
        draw_grid(canvas, tiling);

        let (grid, line) = (scene.view.board.grid(), scene.view.board.winning_cells());
        for place in tiling.cells() {
            let inside = tiling.at(place).after(1).below(1);
            let Some(cell) = cell_at(place) else { continue };
            if let Some(seat) = grid[place] {
                let (won, latest) = (line.contains(&place), scene.last == Some(cell));
                if won || latest {
                    canvas.fill(inside, if won { Tone::Focus } else { Tone::Raised });
                    canvas.flank(
                        inside,
                        if won { ["★", "★"] } else { ["►", "◄"] },
                        canvas.ink(Tone::Text),
                    );
                }
                let reach = if latest { scene.progress } else { 1.0 };
                let area = inside.centred(2 * inside.h - 1, inside.h);
                draw_mark(
                    canvas,
                    area,
                    scene.labels.mark(seat),
                    Self::tone(seat, scene.labels),
                    reach,
                );
            } else if scene.hint == Some(cell) {
                canvas.centre(inside, &format!("★ {cell} ★"), canvas.bold(Tone::Good));
            } else {
                canvas.centre(inside, &cell.to_string(), canvas.ink(Tone::Dim));
            }
            if let Some((value, words)) =
                scene.value_of(cell).and_then(|v| Some((v, worth(v, canvas.language)?)))
            {
                canvas.centre(inside.shifted(0, 1), &words, canvas.ink(value_tone(value)));
            }
            if scene.active && place == cursor.0 {
                canvas.cursor(inside.inset(1, 0));
            }
        }
        draw_marks_at(canvas, scene.marks, |cell| {
            Some(tiling.at(cell).after(1).below(1).inset(2, 0))
        });
        panel
    }

    fn legend(_: &Scene<'_, Self>) -> Legend {
        vec![(ARROWS, "key-move"), (&[Command::Confirm], "key-mark")]
    }

    fn command(_: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Cell> {
        match command {
            Command::Go(way) => cursor.0 = stepped(cursor.0, way, (3, 3)),
            Command::Confirm => return Reply::maybe(cell_at(cursor.0)),
            Command::Digit(digit) => return Reply::maybe(digit.to_string().parse().ok()),
            _ => {}
        }
        Reply::Nothing
    }

    fn point(
        _: &Scene<'_, Self>,
        cursor: &mut Cursor,
        place: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Cell> {
        cursor.0 = place;
        Reply::maybe(cell_at(place).filter(|_| pointer == Pointer::Click))
    }

    fn aim(cursor: &mut Cursor, cell: Cell) {
        cursor.0 = cell.coordinates();
    }
}

fn draw_grid(canvas: &mut Canvas<'_>, tiling: Tiling) {
    const CROSSINGS: [[&str; 4]; 4] =
        [["┌", "┬", "┬", "┐"], ["├", "┼", "┼", "┤"], ["├", "┼", "┼", "┤"], ["└", "┴", "┴", "┘"]];
    let style = canvas.ink(Tone::Line);
    for cell in tiling.cells().map(|place| tiling.at(place)) {
        canvas.sides(Area { w: cell.w + 1, h: cell.h + 1, ..cell }, ['─', '│'], style);
    }
    for (row, crossings) in CROSSINGS.iter().enumerate() {
        for (column, crossing) in crossings.iter().enumerate() {
            let corner = tiling.at((row, column));
            canvas.put(corner.x, corner.y, crossing, style);
        }
    }
}

/// Draws a mark from the top down, as far as `reach`, from 0 to 1.
fn draw_mark(canvas: &mut Canvas<'_>, area: Area, mark: char, tone: Tone, reach: f32) {
    canvas.shape(area, canvas.theme.blocks(tone), |x, y| {
        let stroke = match mark {
            'X' => (x.abs() - y.abs()).abs() < 0.24 && y.abs() < 0.8,
            _ => (0.5..0.88).contains(&x.hypot(y)),
        };
        stroke && y + 1.0 <= 2.0 * reach
    });
    let letter = if mark == 'X' { canvas.theme.fill(tone) } else { canvas.ink(tone) };
    if reach >= 1.0 {
        canvas.centre(area, &mark.to_string(), letter.bold());
    }
}
