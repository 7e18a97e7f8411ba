//! The path to the food along the [lanes](super::lanes).
//!
//! Randomised hill climbing: each path tried is a variation of the best so far. A path costs its
//! steps, plus how far it leaves the snake from wherever the next food may fall.

use rand::RngExt;

use super::distances::Dijkstra;
use super::lanes::{Place, Trail};
use crate::Budget;
use crate::rng::AgentRng;

/// The cost, in steps, of ending one step further from the average free cell.
const DISTANCE_WEIGHT: f32 = 1.5;
/// The cost, in steps, of each roundabout that the body is on. Fewer means a more compact snake.
const ROUNDABOUT_WEIGHT: f32 = 1.0;
/// How often a path is made from the start, rather than from some point of the best one.
const FRESH_CHANCE: f64 = 0.4;
/// How many steps longer than the shortest a new path may aim to be.
const SLACKS: [i32; 6] = [0, 4, 16, 36, 64, 100];
/// The chances of staying in a block: hugging one side, wandering, or hugging the other.
const BIASES: [f64; 3] = [0.03, 0.5, 0.97];
/// A path that is longer than the best by more than this is dropped unevaluated.
const MAX_EXTRA_STEPS: usize = 30;

pub(super) struct PathSearch<'a> {
    trail: Trail<'a>,
    /// The snake's length, which is also where the path begins in the trail.
    length: usize,
    food: Place,
    /// For each place, the last step on which a snake may be there and not be late for the food.
    deadlines: Vec<i32>,
    /// The fewest steps in which the food could be reached, if the snake could wait at gates.
    fewest: i32,
    dijkstra: Dijkstra,
}

impl<'a> PathSearch<'a> {
    /// A search for the snake whose whole body is `trail`.
    pub fn new(trail: Trail<'a>, food: Place) -> Self {
        let length = trail.places.len();
        let mut dijkstra = Dijkstra::default();
        let fewest = dijkstra.arrivals(&trail, 0)[usize::from(food)];
        let deadlines = dijkstra.deadlines(&trail, food, fewest);
        Self { trail, length, food, deadlines, fewest, dijkstra }
    }

    /// The best of up to `tries` paths, and of at least one.
    pub fn best_path(
        mut self,
        tries: usize,
        rng: &mut AgentRng,
        budget: &mut Budget<'_>,
    ) -> Vec<Place> {
        self.complete(0, 0.5, rng);
        let mut best = self.trail.places[self.length..].to_vec();
        let mut least = self.cost();
        for _ in 1..tries {
            if budget.spend(self.trail.lanes.places() as u64).is_err() {
                break;
            }
            let kept =
                if rng.random_bool(FRESH_CHANCE) { 0 } else { rng.random_range(0..best.len()) };
            self.trail.truncate(self.length);
            best[..kept].iter().for_each(|&place| self.trail.push(place));
            let late = kept as i32 - self.deadlines[usize::from(self.trail.head())];
            let slack =
                late.clamp(0, MAX_EXTRA_STEPS as i32) + SLACKS[rng.random_range(0..SLACKS.len())];
            self.complete(slack, BIASES[rng.random_range(0..BIASES.len())], rng);
            let way = &self.trail.places[self.length..];
            if way == best || way.len() > best.len() + MAX_EXTRA_STEPS {
                continue;
            }
            let cost = self.cost();
            if cost < least {
                (least, best) = (cost, self.trail.places[self.length..].to_vec());
            }
        }
        best
    }

    /// Extends the trail to the food. Where either step arrives at most `slack` steps late, it
    /// stays in the block with the chance `bias`.
    fn complete(&mut self, slack: i32, bias: f64, rng: &mut AgentRng) {
        // Past this many steps the tail is taken to stand still. The lanes then form one cycle
        // through every place, so the food is sure to be reached.
        let patience = 2 * (self.fewest + slack) as usize + 16;
        loop {
            let taken = self.trail.places.len() - self.length;
            let [(stay, stay_gate), (leave, leave_gate)] = self.trail.steps(self.trail.head());
            let spare = |place: Place| {
                (self.deadlines[usize::from(place)] + slack - taken as i32 - 1).min(0)
            };
            let stays = if stay_gate.max(leave_gate) > taken.min(patience) {
                stay_gate < leave_gate
            } else if spare(stay) == spare(leave) {
                rng.random_bool(bias)
            } else {
                spare(stay) > spare(leave)
            };
            self.trail.push(if stays { stay } else { leave });
            if self.trail.head() == self.food {
                return;
            }
        }
    }

    /// The cost of the path that the trail ends with.
    fn cost(&mut self) -> f32 {
        let steps = self.trail.places.len() - self.length;
        // The tail stays where it is on the step that eats.
        let left = steps - 1;
        let times = self.dijkstra.arrivals(&self.trail, left);
        let everywhere: i64 = times.iter().map(|&time| i64::from(time)).sum();
        let body = self.trail.places[left..].iter();
        let on_body: i64 = body.map(|&place| i64::from(times[usize::from(place)])).sum();
        let free = times.len().saturating_sub(self.length + 1).max(1);
        let distance = (everywhere - on_body) as f32 / free as f32;
        steps as f32
            + DISTANCE_WEIGHT * distance
            + ROUNDABOUT_WEIGHT * self.trail.roundabouts_in_use(left) as f32
    }
}
