//! The Snake screen. A cell is twice as wide as high, so the snake looks as fast every way.

use boardgames_core::games::Direction;
use boardgames_core::games::snake::{Action, Board, Snake};

use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks, scale, way_to};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Canvas, Scroll, Tiling, Tone, Weight};

const HEADS: [&str; 4] = ["◄", "►", "▲", "▼"];

impl Drawn for Snake {
    type Cursor = Scroll;
    const KEYS: &'static [KeyTable] = &[WASD];

    fn draw(
        scene: &Scene<'_, Self>,
        scroll: &mut Scroll,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let board = &scene.view.board;
        let (rows, columns) = board.grid().dim();
        let room = Sheet::board_room(canvas);
        let size = |k: i32| (2 * k * columns as i32 + 2, k * rows as i32 + 2);
        let k = scale(room, size);
        let (area, panel) =
            sheet.draw_beside(canvas, (size(k).0.min(room.w), size(k).1.min(room.h)));
        let tiling =
            scroll.follow(area.inset(1, 1), (rows, columns), (2 * k, k), board.head(), usize::MAX);
        canvas.target_cells(tiling);
        canvas.fill(tiling.area, Tone::Raised);
        canvas.walls(tiling, (rows, columns), board.wraps());

        draw_body(canvas, tiling, board);
        if let Some(food) = board.food() {
            draw_food(canvas, tiling, food);
        }
        let (tone, face) = match scene.view.crash {
            Some(_) => (Tone::Bad, "×"),
            None => (Tone::Yellow, HEADS[board.heading() as usize]),
        };
        canvas.fill(tiling.at(board.head()), tone);
        canvas.centre(tiling.at(board.head()), face, canvas.theme.fill(tone).bold());

        let advised = scene
            .hint
            .map(|hint| if let Action::Turn(way) = hint { way } else { scene.view.next_step() });
        if let Some((way, cell)) =
            advised.and_then(|way| Some((way, board.neighbour(board.head(), way)?)))
            && tiling.shows(cell)
        {
            canvas.centre(
                tiling.at(cell),
                ["←", "→", "↑", "↓"][way as usize],
                canvas.bold(Tone::Accent),
            );
        }
        draw_marks(canvas, scene.marks, tiling);
        panel
    }

    fn legend(_: &Scene<'_, Self>) -> Legend {
        vec![(ARROWS, "key-steer")]
    }

    fn command(_: &Scene<'_, Self>, _: &mut Scroll, command: Command) -> Reply<Action> {
        if let Command::Go(way) = command { Reply::one(Action::Turn(way)) } else { Reply::Nothing }
    }

    /// A click turns the snake to the side that it is on.
    fn point(
        scene: &Scene<'_, Self>,
        _: &mut Scroll,
        place: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Action> {
        let head = scene.view.board.head();
        let sides = [way_to(head, (head.0, place.1)), way_to(head, (place.0, head.1))];
        let turn = sides.into_iter().flatten().find(|&way| scene.view.accepts(way));
        Reply::maybe(turn.filter(|_| pointer == Pointer::Click).map(Action::Turn))
    }
}

/// A line runs along the body, so that its coils can be followed.
fn draw_body(canvas: &mut Canvas<'_>, tiling: Tiling, board: &Board) {
    let body: Vec<_> = board.body().collect();
    for (index, &cell) in body.iter().enumerate().skip(1).filter(|(_, cell)| tiling.shows(**cell)) {
        let joins = |way: &Direction| {
            let next = board.neighbour(cell, *way);
            next.is_some() && [Some(body[index - 1]), body.get(index + 1).copied()].contains(&next)
        };
        canvas.fill(tiling.at(cell), Tone::Green);
        let arms = Direction::ALL.into_iter().filter(joins).collect();
        canvas.lines(tiling.at(cell), arms, Weight::Thin, canvas.theme.fill(Tone::Green));
    }
}

/// Food that is out of the window is pointed to from its edge.
fn draw_food(canvas: &mut Canvas<'_>, tiling: Tiling, food: (usize, usize)) {
    let (area, edge) = (tiling.at(food), tiling.area.inset(-1, -1));
    if !tiling.shows(food) {
        let (x, y) =
            (area.x.clamp(edge.x, edge.right() - 1), area.y.clamp(edge.y, edge.bottom() - 1));
        canvas.put(x, y, "●", canvas.bold(Tone::Red));
    } else if area.h >= 3 {
        canvas.disc(area, Tone::Red, "()", false);
    } else {
        canvas.fill(area, Tone::Red);
        canvas.centre(area, "()", canvas.theme.fill(Tone::Red).bold());
    }
}
