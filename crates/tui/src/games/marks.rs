//! The marks of a review on any board. Each has its own sign, so none needs colour.

use boardgames_session::presented::{Mark, Marks};

use crate::paint::{Area, Canvas, Tiling, Tone};

/// The sign and the colour of a mark.
pub const fn look_of(mark: Mark) -> (&'static str, Tone) {
    match mark {
        Mark::Key => ("!", Tone::Accent),
        Mark::Played => ("?", Tone::Bad),
        Mark::Better => ("★", Tone::Good),
    }
}

/// Marks the cells that are in view.
pub fn draw_marks(canvas: &mut Canvas<'_>, marks: &Marks, tiling: Tiling) {
    draw_marks_at(canvas, marks, |cell| tiling.shows(cell).then(|| tiling.at(cell)));
}

/// Marks the cells that `place` finds on the screen. A large cell's middle stays as it is.
pub fn draw_marks_at(
    canvas: &mut Canvas<'_>,
    marks: &Marks,
    place: impl Fn((usize, usize)) -> Option<Area>,
) {
    for &(cell, mark) in &marks.cells {
        let (Some(area), (sign, tone)) = (place(cell), look_of(mark)) else { continue };
        let (style, is_large) = (canvas.theme.fill(tone).bold(), area.h >= 3);
        // Where two moves share a cell, each keeps a side of it.
        let is_shared = mark == Mark::Better && marks.cells.contains(&(cell, Mark::Played));
        let middle = area.row((area.h - 1) / 2);
        match mark {
            Mark::Key if is_large => canvas.corners(area, &sign.repeat(4), style),
            _ if is_shared || mark == Mark::Key => _ = canvas.right(middle, sign, style),
            _ if is_large => canvas.flank(area, [sign, sign], style),
            _ => _ = canvas.left(middle, &sign.repeat(area.w as usize), style),
        }
    }
}
