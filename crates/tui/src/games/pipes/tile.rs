//! A piece of pipe. Water runs in it as a double line, and a loop is marked `!`.

use boardgames_core::games::Direction;

use crate::paint::{Area, Arms, Canvas, Tone, Weight};
use crate::terminal::Glyphs;

/// What is in a pipe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Air,
    Water,
    /// It is part of a closed loop.
    Loop,
}

impl Content {
    fn tone(self) -> Tone {
        match self {
            Self::Air => Tone::Steel,
            Self::Water => Tone::Cyan,
            Self::Loop => Tone::Red,
        }
    }
}

/// Whether a tile has the room and the blocks for a pipe with a body. Without colours only one that
/// holds something gets a body.
fn has_body(canvas: &Canvas<'_>, tile: Area, content: Content) -> bool {
    let stands_out = canvas.theme.has_colour() || content != Content::Air;
    tile.w >= 5 && canvas.theme.glyphs != Glyphs::Ascii && stands_out
}

/// A pipe from the middle of `tile` to some of its sides.
pub fn draw_pipe(
    canvas: &mut Canvas<'_>,
    tile: Area,
    sides: impl Iterator<Item = Direction>,
    content: Content,
) {
    let (arms, tone): (Arms, _) = (sides.collect(), content.tone());
    let style = if has_body(canvas, tile, content) {
        if tile.h == 3 {
            draw_slim(canvas, tile, arms, tone)
        } else {
            draw_thick(canvas, tile, arms, tone)
        }
        canvas.theme.fill(tone)
    } else if content == Content::Air {
        return canvas.lines(tile, arms, Weight::Round, canvas.ink(Tone::Text));
    } else {
        canvas.ink(tone)
    };
    match content {
        Content::Air => {}
        Content::Water => canvas.lines(tile, arms, Weight::Double, style),
        Content::Loop if tile.h == 1 => {
            canvas.lines(tile, arms, Weight::Round, style.bold().underlined())
        }
        Content::Loop => {
            if !has_body(canvas, tile, content) {
                canvas.lines(tile, arms, Weight::Round, style);
            }
            canvas.centre(tile, "!", style.bold());
        }
    }
}

/// A pipe one row thick across, and as thick down by the help of half columns.
fn draw_slim(canvas: &mut Canvas<'_>, tile: Area, arms: Arms, tone: Tone) {
    let ((x, y), style) = (tile.middle(), canvas.theme.blocks(tone));
    for (row, way) in [(y - 1, Some(Direction::Up)), (y, None), (y + 1, Some(Direction::Down))] {
        if way.is_none_or(|way| arms.has(way)) {
            canvas.put(x - 1, row, "▐█▌", style);
        }
    }
    for (way, start) in [(Direction::Left, tile.x), (Direction::Right, x + 1)] {
        if arms.has(way) {
            canvas.repeat(Area::new(start, y, tile.w / 2, 1), '█', style);
        }
    }
}

/// A pipe with a rounded elbow, and in a large tile a flange at the end of each arm.
fn draw_thick(canvas: &mut Canvas<'_>, tile: Area, arms: Arms, tone: Tone) {
    let radius = tile.h / 3;
    canvas.paint(tile, |x, y| {
        let (right, down) = (x - tile.w / 2, y - (tile.h - 1));
        let in_arm = |way: Direction| {
            let (along_y, along_x) = (way.offset().0 as i32, way.offset().1 as i32);
            let (along, across) =
                (right * along_x + down * along_y, right * along_y + down * along_x);
            let flange = i32::from(tile.h > 5 && along >= tile.h - 1);
            arms.has(way) && along >= 0 && across.abs() <= radius + flange
        };
        let in_elbow =
            right.abs().max(down.abs()) <= radius && right.abs() + down.abs() < 2 * radius;
        (in_elbow || Direction::ALL.into_iter().any(in_arm)).then_some(tone)
    });
}

/// A tank in the middle of a tile, wider than the pipe.
fn draw_tank(canvas: &mut Canvas<'_>, tile: Area, glyph: &str, tone: Tone) {
    let radius = tile.h / 3 + 1;
    canvas.paint(tile, |x, y| {
        let (across, down) = ((x - tile.w / 2).abs(), y - (tile.h - 1));
        let is_inside = match tile.h {
            3 => across <= 1 && (0..=1).contains(&down),
            _ => across.max(down.abs()) <= radius && across + down.abs() < 2 * radius,
        };
        is_inside.then_some(tone)
    });
    canvas.centre(tile, glyph, canvas.theme.fill(tone).bold());
}

pub fn draw_source(canvas: &mut Canvas<'_>, tile: Area) {
    match has_body(canvas, tile, Content::Water) {
        true => draw_tank(canvas, tile, "★", Tone::Yellow),
        false => draw_middle(canvas, tile, "★", Tone::Yellow),
    }
}

/// The end of a pipe that reaches only `side`.
pub fn draw_end(canvas: &mut Canvas<'_>, tile: Area, side: Direction, content: Content) {
    let (tone, glyph, stubs) = match content {
        Content::Air => (Tone::Orange, "○", ["╴", "╶", "╵", "╷"]),
        _ => (Tone::Cyan, "●", ["╸", "╺", "╹", "╻"]),
    };
    if has_body(canvas, tile, content) {
        draw_tank(canvas, tile, glyph, tone);
    } else {
        draw_middle(canvas, tile, if tile.h > 1 { glyph } else { stubs[side as usize] }, tone);
    }
}

pub fn draw_middle(canvas: &mut Canvas<'_>, tile: Area, glyph: &str, tone: Tone) {
    canvas.put(tile.middle().0, tile.middle().1, glyph, canvas.bold(tone));
}
