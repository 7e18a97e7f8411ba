//! The Nine Men's Morris screen.

mod board;
mod values;

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::games::morris::{Action, Illegal, Morris, Point};
use boardgames_core::{Game, Seat};
use boardgames_session::Labels;
use boardgames_session::presented::Presented;
use boardgames_session::tr;

use self::board::{MARGIN, draw_board, draw_mills, draw_stone, mills};
use self::values::draw_values;
use super::{ARROWS, Drawn, Pointer, Reply, Scene, draw_marks, scale};
use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Tiling, Tone};
use crate::terminal::Glyphs;

const SIDE: i32 = 7;

/// The name of a point starts a typed move.
const FILES: KeyTable = &[
    (Command::Letter('a'), "a"),
    (Command::Letter('b'), "b"),
    (Command::Letter('c'), "c"),
    (Command::Letter('d'), "d"),
    (Command::Letter('e'), "e"),
    (Command::Letter('f'), "f"),
    (Command::Letter('g'), "g"),
];

/// The point that Enter acts on, and the stone that has been picked up.
#[derive(Default)]
pub struct Cursor {
    place: (usize, usize),
    picked: Option<Point>,
}

impl Cursor {
    /// The picked stone, unless the position has changed under it.
    fn picked(&self, scene: &Scene<'_, Morris>) -> Option<Point> {
        let board = scene.view.board;
        let sliding = scene.active && board.in_hand(board.to_move()) == 0;
        self.picked.filter(|&point| sliding && board.stone(point) == Some(board.to_move()))
    }
}

impl Drawn for Morris {
    type Cursor = Cursor;
    const KEYS: &'static [KeyTable] = &[FILES];
    const ANIMATION: Duration = Duration::from_millis(240);
    const SHOWS_VALUES: bool = true;

    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area {
        let cell = |k: i32| (4 * k + 3, 2 * k + 1);
        let size = |k| (SIDE * cell(k).0 + 2 * MARGIN, SIDE * cell(k).1);
        let k = scale(Sheet::board_room(canvas), size);
        let mut sheet = sheet.clone();
        sheet.figures.extend(Seat::BOTH.into_iter().filter_map(|seat| stones_in_hand(scene, seat)));
        let (board, panel) = sheet.draw_beside(canvas, size(k));
        let tiling = Tiling::new(board.inset(MARGIN, 0), cell(k));
        canvas.target_cells(tiling);
        draw_board(canvas, tiling);
        let mills = mills(|point| stone_on(scene, point));
        draw_mills(canvas, tiling, &mills);

        let (marked, mark) = choices(scene, cursor);
        for point in Point::all() {
            let mark = match () {
                () if marked.contains(&point) => Some(mark),
                () if cursor.picked(scene) == Some(point) => Some(Mark::Picked),
                () => mills.as_flattened().contains(&point).then_some(Mark::Mill),
            };
            let is_aimed = scene.active && cursor.place == point.coordinates();
            draw_point(canvas, scene, point, tiling.at(point.coordinates()), mark, is_aimed);
        }
        if let Some(step) = scene.last.filter(|_| scene.progress < 1.0) {
            let to = tiling.at(step.to.coordinates());
            let from = step.from.map_or(to.shifted(0, -1), |from| tiling.at(from.coordinates()));
            let mover = scene.view.board.to_move().other();
            draw_stone(canvas, from.towards(to, scene.progress), mover, &letter(scene, mover));
        }
        for point in
            scene.hint.iter().flat_map(|hint| [hint.from, Some(hint.to), hint.take]).flatten()
        {
            let style = canvas.theme.fill(Tone::Good).bold();
            canvas.flank(tiling.at(point.coordinates()), ["★", "★"], style);
        }
        draw_marks(canvas, scene.marks, tiling);
        draw_values(canvas, scene, tiling, cursor.picked(scene));
        if scene.active {
            canvas.corners(tiling.at(cursor.place), "┏┓┗┛", canvas.bold(Tone::Ebony));
        }
        panel
    }

    fn legend(scene: &Scene<'_, Self>) -> Legend {
        let mut legend: Legend = vec![(ARROWS, "key-move"), (&[Command::Confirm], "key-choose")];
        legend.extend(scene.partial.map(|_| (&[Command::Cancel][..], "key-cancel")));
        legend
    }

    fn command(scene: &Scene<'_, Self>, cursor: &mut Cursor, command: Command) -> Reply<Action> {
        match command {
            Command::Go(way) => cursor.place = next_point(cursor.place, way),
            Command::Cancel => cursor.picked = None,
            Command::Confirm => return choose(scene, cursor),
            Command::Letter(file) => return Reply::Prompt(file.into()),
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
        let Some(point) = Point::at(place.0, place.1) else { return Reply::Nothing };
        cursor.place = place;
        let dragged =
            pointer == Pointer::Release && cursor.picked(scene).is_some_and(|from| from != point);
        if pointer == Pointer::Click || dragged { choose(scene, cursor) } else { Reply::Nothing }
    }

    fn tone(seat: Seat, _: Labels) -> Tone {
        [Tone::White, Tone::Black][seat.index()]
    }

    fn asks(scene: &Scene<'_, Self>, cursor: &Cursor, task: Option<String>) -> Option<String> {
        match (scene.partial, cursor.picked(scene)) {
            (Some(_), _) => Some(tr!(scene.labels, "morris-remove")),
            (None, Some(from)) => {
                Some(tr!(scene.labels, "morris-where-to", from = from.to_string()))
            }
            (None, None) => task,
        }
    }

    fn aim(cursor: &mut Cursor, step: Action) {
        *cursor = Cursor { place: step.to.coordinates(), picked: step.from };
    }
}

/// Acts on the point under the cursor: picks up, puts down or removes a stone.
fn choose(scene: &Scene<'_, Morris>, cursor: &mut Cursor) -> Reply<Action> {
    let Some(point) = Point::at(cursor.place.0, cursor.place.1) else { return Reply::Nothing };
    if let Some(mill) = scene.partial {
        return Reply::one(Action { take: Some(point), ..mill });
    }
    let (board, from) = (scene.view.board, cursor.picked(scene));
    cursor.picked = None;
    if board.in_hand(board.to_move()) == 0 {
        if board.stone(point) == Some(board.to_move()) {
            if !Morris::legal(&scene.view).iter().any(|step| step.from == Some(point)) {
                return Reply::Refuse(tr!(scene.labels, "morris-stone-blocked"));
            }
            cursor.picked = Some(point).filter(|_| from != Some(point));
            return Reply::Nothing;
        } else if from.is_none() {
            return Reply::Refuse(tr!(scene.labels, "refusal-morris-not-own-stone"));
        }
    }
    let step = Action { from, to: point, take: None };
    if scene.view.check(step) == Err(Illegal::RemovalMissing) {
        Reply::Partial(step)
    } else {
        Reply::one(step)
    }
}

/// The nearest point that lies that way, by preference in line.
fn next_point(from: (usize, usize), way: Direction) -> (usize, usize) {
    let (down, right) = way.offset();
    let remoteness = |to: (usize, usize)| {
        let (rows, columns) = (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
        let (ahead, aside) = (rows * down + columns * right, (rows * right + columns * down).abs());
        (ahead > 0).then_some(((aside, ahead), to))
    };
    Point::all()
        .filter_map(|point| remoteness(point.coordinates()))
        .min()
        .map_or(from, |(_, to)| to)
}

/// What is special about a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// A stone may go there.
    Target,
    /// Its stone may be removed.
    Removal,
    Picked,
    Mill,
}

fn choices(scene: &Scene<'_, Morris>, cursor: &Cursor) -> (Vec<Point>, Mark) {
    let legal = Morris::legal(&scene.view).into_iter().filter(|_| scene.active);
    if let Some(mill) = scene.partial {
        let removals = legal.filter(|step| (step.from, step.to) == (mill.from, mill.to));
        return (removals.filter_map(|step| step.take).collect(), Mark::Removal);
    }
    let from = cursor.picked(scene);
    (legal.filter(|step| step.from == from).map(|step| step.to).collect(), Mark::Target)
}

fn stones_in_hand(scene: &Scene<'_, Morris>, seat: Seat) -> Option<(String, String)> {
    let (board, side) = (scene.view.board, scene.view.side(seat, scene.labels)?);
    Some(match board.in_hand(seat) {
        0 => (tr!(scene.labels, "morris-on-board", side = side), board.on_board(seat).to_string()),
        stones => (tr!(scene.labels, "morris-in-hand", side = side), stones.to_string()),
    })
}

/// The stone that is shown at rest on a point.
fn stone_on(scene: &Scene<'_, Morris>, point: Point) -> Option<Seat> {
    let is_arriving = scene.progress < 1.0 && scene.last.is_some_and(|step| step.to == point);
    // The stone of a mill whose removal is still to be chosen already stands on its new point.
    match scene.partial {
        Some(mill) if mill.to == point => Some(scene.view.board.to_move()),
        Some(mill) if mill.from == Some(point) => None,
        _ => scene.view.board.stone(point).filter(|_| !is_arriving),
    }
}

fn letter(scene: &Scene<'_, Morris>, seat: Seat) -> String {
    scene.view.side(seat, scene.labels).unwrap_or_default().chars().take(1).collect()
}

fn draw_point(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_, Morris>,
    point: Point,
    area: Area,
    mark: Option<Mark>,
    is_aimed: bool,
) {
    let (board, last) = (scene.view.board, scene.last);
    let Some(seat) = stone_on(scene, point) else {
        let (text, tone) = match last {
            _ if mark.is_some() && board.in_hand(board.to_move()) == 0 => {
                (format!("({point})"), Tone::Good)
            }
            Some(step) if step.take == Some(point) => (" × ".into(), Tone::Bad),
            _ if is_aimed => (format!(" {point} "), Tone::Wood),
            Some(step) if step.from == Some(point) => (" ○ ".into(), Tone::Wood),
            _ if canvas.theme.glyphs == Glyphs::Ascii => ("+".into(), Tone::Wood),
            _ => ("●".into(), Tone::Wood),
        };
        return canvas.centre(area, &text, canvas.theme.fill(tone));
    };
    let [left, right] = match mark {
        Some(Mark::Removal) => ["×", "×"],
        Some(Mark::Picked) => ["(", ")"],
        _ if last.is_some_and(|step| step.to == point) => ["►", "◄"],
        Some(Mark::Mill) => ["═", "═"],
        _ => [" ", " "],
    };
    match mark {
        Some(Mark::Removal) if canvas.theme.has_colour() => canvas.fill(area, Tone::Bad),
        Some(Mark::Picked) if canvas.theme.has_colour() => canvas.fill(area, Tone::Accent),
        _ => {}
    }
    draw_stone(canvas, area, seat, &format!("{left}{}{right}", letter(scene, seat)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arrows_reach_every_point() {
        let mut reached = vec![(0, 0)];
        for index in 0..Point::all().count() {
            for next in Direction::ALL.map(|way| next_point(reached[index], way)) {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        assert_eq!(reached.len(), 24);
    }
}
