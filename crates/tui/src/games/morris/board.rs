//! The Morris board, its stones and its mills.

use boardgames_core::Seat;
use boardgames_core::games::Direction;
use boardgames_core::games::morris::Point;

use crate::paint::{Area, Canvas, Tiling, Tone, Weight};

/// The columns of wood on each side of the cells.
pub const MARGIN: i32 = 2;

/// The stretch of the screen from one point to another that is right of it or below it.
fn span(tiling: Tiling, from: Point, to: Point) -> Area {
    let [(x, y), (to_x, to_y)] = [from, to].map(|point| tiling.at(point.coordinates()).middle());
    Area::new(x, y, to_x - x + 1, to_y - y + 1)
}

fn draw_line(canvas: &mut Canvas<'_>, span: Area, weight: Weight) {
    use Direction::*;
    let ways = if span.h == 1 { [Left, Right] } else { [Up, Down] };
    canvas.lines(span, ways.into_iter().collect(), weight, canvas.theme.fill(Tone::Wood));
}

/// The wood, its lines, and the names of the ranks and files.
pub fn draw_board(canvas: &mut Canvas<'_>, tiling: Tiling) {
    let (wood, style) = (tiling.area.inset(-MARGIN, 0), canvas.theme.fill(Tone::Wood));
    canvas.fill(wood, Tone::Wood);
    for point in Point::all() {
        let (name, (x, y)) = (point.to_string(), tiling.at(point.coordinates()).middle());
        canvas.put(x, wood.bottom() - 1, &name[..1], style);
        canvas.put(wood.x + 1, y, &name[1..], style);
        for other in point.neighbours().filter(|other| other.coordinates() > point.coordinates()) {
            draw_line(canvas, span(tiling, point, other), Weight::Thin);
        }
    }
}

/// The lines of three stones of one side, each from its left or its top.
pub fn mills(stone: impl Fn(Point) -> Option<Seat>) -> Vec<[Point; 3]> {
    let through = |middle: Point, is_across: bool| {
        let line = |point: Point| {
            let (row, column) = point.coordinates();
            if is_across { row } else { column }
        };
        let is_joined = |&end: &Point| line(end) == line(middle) && stone(end) == stone(middle);
        let mut ends: Vec<_> = middle.neighbours().filter(is_joined).collect();
        ends.sort_by_key(|end| end.coordinates());
        Some([*ends.first()?, middle, *ends.get(1)?])
    };
    let middles = Point::all().filter(|&point| stone(point).is_some());
    middles.flat_map(|middle| [true, false].map(|it| through(middle, it))).flatten().collect()
}

/// A band along each mill, for the stones to lie on.
pub fn draw_mills(canvas: &mut Canvas<'_>, tiling: Tiling, mills: &[[Point; 3]]) {
    for &[first, _, last] in mills {
        let span = span(tiling, first, last);
        if canvas.theme.has_pixels() {
            canvas.paint(span.inset(-i32::from(span.w == 1), 0), |_, _| Some(Tone::Yellow));
        } else {
            draw_line(canvas, span, Weight::Double);
        }
    }
}

/// A stone with `face` on it, a third smaller than its cell. Without colours Black's is a ring.
pub fn draw_stone(canvas: &mut Canvas<'_>, cell: Area, seat: Seat, face: &str) {
    let (tone, radius) = ([Tone::Ivory, Tone::Ebony][seat.index()], (2 * cell.h + 1) / 3);
    let distance = |x: i32, y: i32| {
        let (across, down) = ((x - cell.w / 2) as f32, (y - cell.h) as f32 + 0.5);
        (across / (radius as f32 + 0.5)).hypot(down / radius as f32)
    };
    let is_ring = seat == Seat::Second && !canvas.theme.has_colour();
    canvas.paint(cell, |x, y| (distance(x, y) < 1.03).then_some(tone));
    if is_ring {
        canvas.fill(cell.centred(2 * radius - 1, (radius - 2) | 1), Tone::Page);
    }
    canvas.centre(cell, face, canvas.theme.fill(if is_ring { Tone::Page } else { tone }).bold());
}
