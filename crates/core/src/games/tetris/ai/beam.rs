//! A beam search through the preview.

use multiversion::multiversion;

use super::reach::{CollisionMap, Covered, Gravity, Reached};
use super::stack::Stack;
use super::weights::Weights;
use crate::Budget;
use crate::games::tetris::{Action, Board, Falling, Piece, Spin, View};

/// What a top-out costs for each piece of the search that it leaves unplaced.
const TOP_OUT: i32 = -10_000_000;

/// What a dig that is done earns for each piece of the search that it did not need.
const DUG_OUT: i32 = 5_000;

/// Where to put a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Landing {
    /// Whether to hold first, and place the piece that then comes into play.
    pub hold: bool,
    /// Where the piece locks.
    pub piece: Falling,
    /// The T-spin that it locks with.
    pub spin: Option<Spin>,
}

impl Landing {
    /// The first key on the way there, if there still is a way.
    pub(super) fn first_key(self, view: &View, reached: &mut Vec<Reached>) -> Option<Action> {
        if self.hold && view.can_hold {
            return Some(Action::Hold);
        }
        let piece = view.piece.filter(|&piece| view.board.fits(piece))?;
        let collisions = CollisionMap::new(&Stack::of(&view.board), piece.piece, view.half_turn);
        collisions.landings((piece, view.spin), Gravity::at(view.level), reached);
        let place =
            reached.iter().find(|place| (place.piece, place.spin) == (self.piece, self.spin))?;
        Some(place.first_key)
    }
}

/// Where a sequence of landings leads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// The landing that it starts with.
    pub(super) first: Landing,
    /// The rewards of its landings plus the value of its stack.
    pub(super) value: i32,
    rewards: i32,
    stack: Stack,
    hold: Option<Piece>,
    /// The pieces that it has taken from the preview.
    dealt: usize,
    /// How many of its stack's lowest rows are garbage. Those that will rise are not foreseen.
    garbage: u32,
}

/// How far and wide a search goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeamSize {
    /// The pieces to place.
    pub(super) depth: u32,
    /// The plans kept after each piece.
    pub(super) width: usize,
}

/// A beam search from one view. A node is a landing judged.
pub(super) struct Beam<'a> {
    view: &'a View,
    weights: &'a Weights,
    /// The best plans of the latest depth, best first.
    plans: Vec<Plan>,
    width: usize,
    reached: Vec<Reached>,
}

/// The piece that a plan places next.
#[derive(Clone, Copy)]
enum Next {
    /// It is in play, with the spin that it has.
    InPlay(Falling, Option<Spin>),
    /// It is still to appear.
    Entering(Piece),
}

impl<'a> Beam<'a> {
    pub(super) fn new(view: &'a View, weights: &'a Weights) -> Self {
        Self { view, weights, plans: Vec::new(), width: 0, reached: Vec::with_capacity(128) }
    }

    /// The best `width` ways to place one piece, best first. This much is done on any budget.
    pub(super) fn first_plans(&mut self, width: usize, budget: &mut Budget<'_>) -> Vec<Plan> {
        let view = self.view;
        let Some(piece) = view.piece.filter(|&piece| view.board.fits(piece)) else {
            return Vec::new();
        };
        let first = Landing { hold: false, piece, spin: None };
        let (stack, hold, garbage) = (Stack::of(&view.board), view.hold, view.garbage_in_well());
        let mut start = Plan { first, value: 0, rewards: 0, stack, hold, dealt: 0, garbage };
        self.width = width;
        let mut nodes = extend(self, &start, Next::InPlay(piece, view.spin), true);
        if let (true, Some(swapped)) = (view.can_hold, self.swap(&mut start, piece.piece)) {
            start.first.hold = true;
            nodes += extend(self, &start, Next::Entering(swapped), true);
        }
        // If this exhausts the budget, the next `spend` reports it.
        let _ = budget.spend(nodes);
        std::mem::take(&mut self.plans)
    }

    /// The best plan that goes on from `plans`, which have placed one piece and are sorted.
    pub(super) fn deepen(
        &mut self,
        mut plans: Vec<Plan>,
        beam_size: BeamSize,
        budget: &mut Budget<'_>,
    ) -> Option<Plan> {
        self.width = beam_size.width;
        for unplaced in (1..beam_size.depth).rev() {
            self.plans.clear();
            for plan in &plans {
                let Some(nodes) = self.continue_plan(*plan) else { return plans.first().copied() };
                if budget.spend(nodes).is_err() {
                    return plans.first().copied();
                }
            }
            if self.plans.is_empty() {
                let cost = TOP_OUT * unplaced as i32;
                return plans.first().map(|&plan| Plan { value: plan.value + cost, ..plan });
            }
            std::mem::swap(&mut plans, &mut self.plans);
        }
        plans.first().copied()
    }

    /// Expands a plan by every way to place one more piece, and counts them. `None` past the
    /// preview.
    fn continue_plan(&mut self, mut plan: Plan) -> Option<u64> {
        let piece = self.deal(&mut plan)?;
        if plan.value <= TOP_OUT / 2 {
            return Some(0);
        }
        let mut nodes = extend(self, &plan, Next::Entering(piece), false);
        // A piece that has no room to appear ends the game before it can be held.
        if let (1.., Some(swapped)) = (nodes, self.swap(&mut plan, piece))
            && swapped != piece
        {
            nodes += extend(self, &plan, Next::Entering(swapped), false);
        }
        Some(nodes)
    }

    fn deal(&self, plan: &mut Plan) -> Option<Piece> {
        plan.dealt += 1;
        self.view.queue.pieces().get(plan.dealt - 1).copied()
    }

    /// Holds `piece`, and returns the one that takes its place.
    fn swap(&self, plan: &mut Plan, piece: Piece) -> Option<Piece> {
        plan.hold.replace(piece).or_else(|| self.deal(plan))
    }

    /// Adds a plan to the beam. It replaces a worse plan with the same position, or else the worst.
    fn keep(&mut self, plan: Plan) {
        let stack_value = |plan: &Plan| plan.value - plan.rewards;
        let is_twin = |kept: &Plan| {
            stack_value(kept) == stack_value(&plan)
                && kept.stack == plan.stack
                && kept.hold == plan.hold
        };
        match self.plans.iter().position(is_twin) {
            Some(twin) if self.plans[twin].value >= plan.value => return,
            Some(twin) => drop(self.plans.remove(twin)),
            None => self.plans.truncate(self.width - 1),
        }
        let rank = self.plans.partition_point(|kept| kept.value >= plan.value);
        self.plans.insert(rank, plan);
    }
}

/// Evaluates each landing of `next` after `plan`, adds the good ones to the beam, and counts them.
#[multiversion(targets = "simd")]
fn extend(beam: &mut Beam<'_>, plan: &Plan, next: Next, is_first: bool) -> u64 {
    let (Next::Entering(kind) | Next::InPlay(Falling { piece: kind, .. }, _)) = next;
    let collisions = CollisionMap::new(&plan.stack, kind, beam.view.half_turn);
    let start = match (next, collisions.entered(kind)) {
        (Next::InPlay(piece, spin), _) => (piece, spin),
        (_, Some(piece)) => (piece, None),
        (_, None) => return 0,
    };
    collisions.landings(start, Gravity::at(beam.view.level), &mut beam.reached);
    let (mut covered, mut nodes) = (Covered::default(), 0);
    for index in 0..beam.reached.len() {
        let Reached { piece, spin, .. } = beam.reached[index];
        if kind != Piece::T && !covered.insert(piece) {
            continue;
        }
        nodes += 1;
        let mut stack = plan.stack;
        let mut rewards = plan.rewards + beam.weights.reward(piece, spin, stack.lock(piece));
        if piece.bottom() >= Board::HEIGHT as i8 {
            rewards += TOP_OUT;
        }
        let (mut garbage, mut stack_value) = (plan.garbage, beam.weights.stack_value(&stack));
        if beam.view.garbage > 0 {
            // A garbage row has one gap, so a cell that locks in it clears it.
            let dug = piece.cells().iter().filter(|cell| (cell.1 as u32) < garbage).count() as u32;
            garbage -= dug;
            rewards += beam.weights.dig_reward(dug) + if garbage == 0 { DUG_OUT } else { 0 };
            stack_value += beam.weights.cover_value(&stack, garbage);
        }
        let value = rewards + stack_value;
        if beam.plans.get(beam.width - 1).is_none_or(|worst| value > worst.value) {
            let first = if is_first { Landing { piece, spin, ..plan.first } } else { plan.first };
            beam.keep(Plan { first, value, rewards, stack, garbage, ..*plan });
        }
    }
    nodes
}

/// The landing that starts the best plan.
pub(super) fn best_landing(
    view: &View,
    weights: &Weights,
    beam_size: BeamSize,
    budget: &mut Budget<'_>,
) -> Option<Landing> {
    let mut beam = Beam::new(view, weights);
    let first_plans = beam.first_plans(beam_size.width, budget);
    beam.deepen(first_plans, beam_size, budget).map(|plan| plan.first)
}
