//! The values of moves, laid over the Morris board.

use std::cmp::Reverse;

use boardgames_core::games::morris::{Action, Morris, Point};
use boardgames_core::{Value, Verdict};
use boardgames_session::words::brief;

use crate::games::drawn::{Scene, value_style};
use crate::paint::{Canvas, Tiling};

/// Writes each value at the point that is to be chosen next. Of the moves that go through a point
/// the best counts, but two slides to one point are both shown, each with its arrow.
pub fn draw_values(
    canvas: &mut Canvas<'_>,
    scene: &Scene<'_, Morris>,
    tiling: Tiling,
    picked: Option<Point>,
) {
    let Some(analysis) = scene.values else { return };
    let mut moves: Vec<(Action, Value)> = (analysis.moves.iter())
        .filter_map(|entry| Some((entry.action.parse().ok()?, entry.value)))
        .collect();
    moves.sort_by_key(|&(_, value)| Reverse(rank(value)));
    let flies = scene.view.state().flies();
    let mut shown = Vec::new();
    for (step, value) in moves {
        let (point, arrow) = match (scene.partial, step.from) {
            (Some(mill), _) if (mill.from, mill.to) == (step.from, step.to) => (step.take, ""),
            (Some(_), _) => continue,
            _ if picked.is_some() => (Some(step.to).filter(|_| step.from == picked), ""),
            (_, Some(from)) if flies => (Some(from), ""),
            (_, from) => (Some(step.to), from.map_or("", |from| arrow(from, step.to))),
        };
        let Some(point) = point.filter(|&point| !shown.contains(&(point, arrow))) else { continue };
        let earlier = shown.iter().filter(|&&(other, _)| other == point).count();
        shown.push((point, arrow));
        let area = tiling.at(point.coordinates());
        // Under the point's name, over it, and then further out where the cells are larger.
        let Some(rows) = [1, -1, 2, -2].get(earlier).filter(|rows| 2 * i32::abs(**rows) < area.h)
        else {
            continue;
        };
        let text = format!("{arrow}{}", brief(value, canvas.language));
        canvas.centre(area.shifted(0, *rows), &text, value_style(canvas, value));
    }
}

/// The order of values: a quick win, a slow one, the estimates with a draw as 0, a slow loss.
fn rank(value: Value) -> (Verdict, i64) {
    let length = |plies: Option<u32>| i64::from(plies.unwrap_or(u32::MAX));
    match value {
        Value::Proven { verdict: Verdict::Win, plies } => (Verdict::Win, -length(plies)),
        Value::Proven { verdict: Verdict::Loss, plies } => (Verdict::Loss, length(plies)),
        Value::Estimate(points) => (Verdict::Draw, points.into()),
        _ => (Verdict::Draw, 0),
    }
}

fn arrow(from: Point, to: Point) -> &'static str {
    let way = crate::games::geometry::way_to(from.coordinates(), to.coordinates());
    way.map_or("", |way| ["←", "→", "↑", "↓"][way as usize])
}
