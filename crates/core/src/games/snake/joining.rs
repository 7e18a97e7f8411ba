//! Bringing a snake that lies anyhow onto the [lanes](super::lanes).

use rand::RngExt;

use super::Board;
use super::lanes::{Place, Trail};
use crate::Budget;
use crate::rng::AgentRng;

/// The steps to try, for each cell of the snake.
const EFFORT: usize = 100;
/// How often a free choice goes towards the food.
const APPETITE: f64 = 0.75;

/// A way on from the `trail`, which is the part of the snake that is on the lanes already, that
/// avoids the rest of it until the tail has come onto them too.
pub(super) fn join(
    mut trail: Trail<'_>,
    board: &Board,
    rng: &mut AgentRng,
    budget: &mut Budget<'_>,
) -> Option<Vec<Place>> {
    let (lanes, food, length) = (trail.lanes, board.food()?, board.body().len());
    let (start, neck) = (trail.places.len(), board.body().nth(1)?);
    let vacated = super::prospect::vacated(board.size(), board.body().rev());
    let hunger = |place: Place| {
        let (row, column) = lanes.cell(place, food);
        row.abs_diff(food.0) + column.abs_diff(food.1)
    };
    let mut meal = None;
    for _ in 0..EFFORT * length {
        budget.spend(1).ok()?;
        let (taken, grown) = (trail.places.len() - start, usize::from(meal.is_some()));
        if trail.places.len() >= length + grown {
            return Some(trail.places.split_off(start));
        }
        let is_open = |&(place, gate): &(Place, usize)| {
            let cell = lanes.cell(place, food);
            gate == 0 && vacated[cell] + grown <= taken + 1 && (taken > 0 || cell != neck)
        };
        let mut steps = trail.steps(trail.head());
        steps.sort_by_key(|&(place, _)| hunger(place));
        if !rng.random_bool(if meal.is_none() { APPETITE } else { 0.5 }) {
            steps.reverse();
        }
        if let Some((place, _)) = steps.into_iter().find(is_open) {
            trail.push(place);
            meal = meal.or((place == lanes.place(food)).then_some(taken));
        } else {
            // Back up, mostly by a little.
            let most = rng.random_range(1..=taken.max(1));
            let kept = taken.checked_sub(rng.random_range(1..=most))?;
            trail.truncate(start + kept);
            meal = meal.filter(|&step| step < kept);
        }
    }
    None
}
