//! The ladder under a set-up, and the curve of a rating under the scores.

use boardgames_core::ladder::Level;
use boardgames_session::Setup;

use crate::paint::{Area, Canvas, Target, Tone, width};

/// The rows that the levels take.
pub const LEVEL_ROWS: i32 = 2;
/// The columns that each of them takes.
const PITCH: i32 = 3;
/// The columns for the ratings beside a curve.
const SCALE: i32 = 6;
/// The least span of ratings that a curve's height stands for, so that a steady one looks steady.
const LEAST_SPAN: f64 = 100.0;

/// Draws the numbers of the levels, with those of the players in brackets and the named levels
/// underneath. A click on level N is on the item `first_item + N - 1`.
pub fn draw_levels(canvas: &mut Canvas<'_>, area: Area, setup: &Setup, first_item: usize) {
    let strip = area.centred(PITCH * i32::from(Level::TOP.number()) + 1, area.h);
    // A level's last digit.
    let column = |level: Level| strip.x + PITCH * i32::from(level.number()) - 1;
    for (level, item) in Level::all().zip(first_item..) {
        let cell = Area::new(column(level) - 1, strip.y, PITCH, 1);
        canvas.put(cell.x, cell.y, &format!("{:2}", level.number()), canvas.ink(Tone::Dim));
        canvas.target(cell, Target::Item(item));
    }
    for level in (0..2).filter_map(|side| setup.level(side)) {
        let text = format!("[{}]", level.number());
        canvas.put(column(level) + 2 - width(&text), strip.y, &text, canvas.bold(Tone::Accent));
    }
    for (name, level) in setup.named_levels() {
        let x = (column(level) - width(&name) / 2).clamp(area.x, area.right() - width(&name));
        canvas.put(x, strip.y + 1, &name, canvas.ink(Tone::Dim));
    }
}

/// Draws `ratings`, oldest first, as a line across `area`, with its top and bottom at the left.
pub fn draw_curve(canvas: &mut Canvas<'_>, area: Area, ratings: &[f64]) {
    let least = ratings.iter().copied().fold(f64::INFINITY, f64::min);
    let most = ratings.iter().copied().fold(least, f64::max);
    let slack = (LEAST_SPAN - (most - least)).max(0.0) / 2.0;
    let (bottom, top) = (least - slack, most + slack);
    let dim = canvas.ink(Tone::Dim);
    for (row, rating) in [(0, top), (area.h - 1, bottom)] {
        canvas.right(Area { w: SCALE - 1, ..area.row(row) }, &format!("{rating:.0}"), dim);
    }
    canvas.repeat(Area { w: 1, ..area.after(SCALE) }, '│', dim);

    let plot = area.after(SCALE + 1);
    let depth_at = |x: i32| {
        let game = f64::from(x.max(0)) / f64::from(plot.w - 1) * (ratings.len() - 1) as f64;
        let (before, after) = (ratings[game as usize], ratings[game.ceil() as usize]);
        let rating = before + (after - before) * game.fract();
        ((top - rating) / (top - bottom) * f64::from(2 * plot.h - 1)).round() as i32
    };
    // Each column reaches back to the one before it, so that a steep line has no gaps.
    canvas.pixels(plot, canvas.ink(Tone::Accent), |x, y| {
        let (last, this) = (depth_at(x - 1), depth_at(x));
        y == this || (last.min(this) + 1..last.max(this)).contains(&y)
    });
}
