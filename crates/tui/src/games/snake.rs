//! The Snake screen. A cell is twice as wide as high, so the snake looks as fast every way.

use std::ops::RangeInclusive;

use boardgames_core::games::Direction;
use boardgames_core::games::snake::{Action, Board, Snake, Square};

use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks, scale, way_to};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable, WASD};
use crate::paint::{Area, Arms, Canvas, Scroll, Tiling, Tone, Weight};

/// The eyes and the tongue in the smallest cells, by the way that the snake is heading.
const EYES: [&str; 4] = [": ", " :", "''", ".."];
const TONGUES: [&str; 4] = [">-", "-<", "Y ", "| "];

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

        if let Some(food) = board.food() {
            draw_food(canvas, tiling, food);
        }
        draw_snake(canvas, tiling, board, scene.view.crash.is_some());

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

/// Whether a cell has the room and the colours for a picture.
fn is_large(canvas: &Canvas<'_>, cell: Area) -> bool {
    cell.h > 1 && canvas.theme.has_pixels()
}

fn draw_snake(canvas: &mut Canvas<'_>, tiling: Tiling, board: &Board, has_crashed: bool) {
    let body: Vec<_> = board.body().collect();
    for (index, &cell) in body.iter().enumerate().filter(|(_, cell)| tiling.shows(**cell)) {
        let beside = [index.wrapping_sub(1), index + 1].map(|index| body.get(index).copied());
        let joins = |way: &Direction| {
            board.neighbour(cell, *way).is_some_and(|next| beside.contains(&Some(next)))
        };
        let arms = Direction::ALL.into_iter().filter(joins).collect();
        draw_segment(
            canvas,
            tiling.at(cell),
            arms,
            if index % 3 == 2 { Tone::Moss } else { Tone::Green },
        );
    }
    let (head, way) = (tiling.at(board.head()), board.heading());
    let tone = if has_crashed { Tone::Bad } else { Tone::Green };
    let is_free = |cell: &(usize, usize)| board.grid()[*cell] == Square::Empty && !has_crashed;
    let ahead = board.neighbour(board.head(), way).filter(is_free);
    if is_large(canvas, head) {
        return draw_head(canvas, tiling.area, head, way, tone, ahead.is_some());
    }
    canvas.fill(head, tone);
    let eyes = if has_crashed { "××" } else { EYES[way as usize] };
    canvas.centre(head, eyes, canvas.theme.fill(tone).bold());
    if let Some(cell) = ahead.filter(|&cell| tiling.shows(cell)) {
        canvas.centre(tiling.at(cell), TONGUES[way as usize], canvas.bold(Tone::Red));
    }
}

/// The pixels across a large cell that the body takes. The rest keeps its coils apart.
fn girth(cell: Area) -> RangeInclusive<i32> {
    let gap = (cell.w / 4).max(1);
    gap / 2..=cell.w - 1 - (gap + 1) / 2
}

/// In a small cell a line runs along the body, so that its coils can be followed.
fn draw_segment(canvas: &mut Canvas<'_>, cell: Area, arms: Arms, tone: Tone) {
    use Direction::*;
    if !is_large(canvas, cell) {
        canvas.fill(cell, tone);
        let spine = canvas.theme.blocks(if tone == Tone::Moss { Tone::Green } else { Tone::Moss });
        return canvas.lines(cell, arms, Weight::Round, spine);
    }
    let (near, far) = girth(cell).into_inner();
    // How far a pixel is inside the body along one axis, where an arm has no end.
    let depth = |at: i32, [back, on]: [Direction; 2]| {
        let from = |way, depth| if arms.has(way) { cell.w } else { depth };
        from(back, at - near).min(from(on, far - at))
    };
    canvas.paint(cell, |x, y| {
        let (across, down) = (depth(x, [Left, Right]), depth(y, [Up, Down]));
        let is_in_line = girth(cell).contains(&x) || girth(cell).contains(&y);
        (is_in_line && across.min(down) >= 0 && across + down > 0).then_some(tone)
    });
}

/// A head in a large cell of `field`: a pixel wider all round than the body, with eyes and a tongue.
fn draw_head(
    canvas: &mut Canvas<'_>,
    field: Area,
    cell: Area,
    way: Direction,
    tone: Tone,
    has_tongue: bool,
) {
    let (area, (near, far)) = (cell.inset(-4, -2).within(field), girth(cell).into_inner());
    let (down, right) = (way.offset().0 as i32, way.offset().1 as i32);
    // Distances from the middle of the head are doubled, to keep them whole.
    let (body, edge) = (far - near, far - near + 2);
    canvas.paint(area, |x, y| {
        let [x, y] = [x + area.x - cell.x, y + 2 * (area.y - cell.y)].map(|at| 2 * at - near - far);
        let (ahead, aside) = (x * right + y * down, (x * down + y * right).abs());
        match () {
            () if aside == body && (1..=2).contains(&ahead) => Some(Tone::Ebony),
            () if ahead.abs().max(aside) <= edge => {
                (ahead.abs() + aside < 2 * edge).then_some(tone)
            }
            () => {
                (has_tongue && aside <= 1 && (0..=edge + 4).contains(&ahead)).then_some(Tone::Red)
            }
        }
    });
}

/// An apple. One that is out of the window is pointed to from its edge.
fn draw_food(canvas: &mut Canvas<'_>, tiling: Tiling, food: (usize, usize)) {
    let (cell, edge) = (tiling.at(food), tiling.area.inset(-1, -1));
    if !tiling.shows(food) {
        let (x, y) =
            (cell.x.clamp(edge.x, edge.right() - 1), cell.y.clamp(edge.y, edge.bottom() - 1));
        canvas.put(x, y, "●", canvas.bold(Tone::Red));
    } else if canvas.theme.has_pixels() {
        let from_middle = |at: i32| (2 * at + 1 - cell.w) as f32;
        let shine = (cell.w / 4, cell.w / 4);
        canvas.paint(cell, |x, y| {
            let tone = if (x, y) == shine && cell.h > 1 { Tone::Pink } else { Tone::Red };
            (from_middle(x).hypot(from_middle(y)) <= cell.w as f32).then_some(tone)
        });
        if cell.y > tiling.area.y {
            let leaf = Area::new(cell.x + cell.w / 2, cell.y - 1, 1, 1);
            canvas.paint(leaf, |_, y| (y == 1).then_some(Tone::Moss));
        }
    } else {
        canvas.fill(cell, Tone::Red);
        canvas.centre(cell, "()", canvas.theme.fill(Tone::Red).bold());
    }
}
