//! Steering a snake of any shape onto the [lanes](super::lanes).

use rand::RngExt;

use super::Board;
use super::lanes::{Place, Trail};
use crate::Budget;
use crate::rng::AgentRng;

/// The steps to try, for each cell of the snake.
const STEPS_PER_CELL: usize = 100;
/// How often a free choice goes towards the food.
const TOWARDS_FOOD: f64 = 0.75;

/// Randomised depth-first search for a path that brings the whole snake onto the lanes. It extends
/// `trail`, the part that is on them already, and avoids the rest of the body.
pub(super) fn join(
    mut trail: Trail<'_>,
    board: &Board,
    rng: &mut AgentRng,
    budget: &mut Budget<'_>,
) -> Option<Vec<Place>> {
    let (lanes, food, length) = (trail.lanes, board.food()?, board.body().len());
    let (start, neck) = (trail.places.len(), board.body().nth(1)?);
    let vacated = super::safety::vacated(board.size(), board.body().rev());
    let food_distance = |place: Place| {
        let (row, column) = lanes.cell(place, food);
        row.abs_diff(food.0) + column.abs_diff(food.1)
    };
    let mut eaten_at = None;
    for _ in 0..STEPS_PER_CELL * length {
        budget.spend(1).ok()?;
        let (taken, grown) = (trail.places.len() - start, usize::from(eaten_at.is_some()));
        if trail.places.len() >= length + grown {
            return Some(trail.places.split_off(start));
        }
        let is_open = |&(place, gate): &(Place, usize)| {
            let cell = lanes.cell(place, food);
            gate == 0 && vacated[cell] + grown <= taken + 1 && (taken > 0 || cell != neck)
        };
        let mut steps = trail.steps(trail.head());
        steps.sort_by_key(|&(place, _)| food_distance(place));
        if !rng.random_bool(if eaten_at.is_none() { TOWARDS_FOOD } else { 0.5 }) {
            steps.reverse();
        }
        if let Some((place, _)) = steps.into_iter().find(is_open) {
            trail.push(place);
            eaten_at = eaten_at.or((place == lanes.place(food)).then_some(taken));
        } else {
            // Back up, mostly by a little.
            let most = rng.random_range(1..=taken.max(1));
            let kept = taken.checked_sub(rng.random_range(1..=most))?;
            trail.truncate(start + kept);
            eaten_at = eaten_at.filter(|&step| step < kept);
        }
    }
    None
}
