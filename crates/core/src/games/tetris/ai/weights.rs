//! What each feature is worth.

use std::sync::LazyLock;

use super::features::{self, DANGER, OF_GARBAGE, OF_LANDING, OF_STACK, OF_WELL};
use super::stack::{Cleared, Stack};
use crate::games::tetris::{Falling, Spin, View};
use crate::training::read_weights;

pub(super) static GUIDELINE: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(&read_weights::<SHARED>(include_str!("guideline.weights"))));
static DIG: LazyLock<Weights> = LazyLock::new(|| {
    Weights::digging(&read_weights::<{ SHARED + OF_GARBAGE.len() }>(include_str!("dig.weights")))
});
pub(super) static TEN_BY_TEN: LazyLock<WellWeights> = LazyLock::new(|| {
    WellWeights::new(&read_weights::<{ SHARED + OF_WELL.len() }>(include_str!(
        "ten_by_ten.weights"
    )))
});

const SHARED: usize = OF_LANDING.len() + OF_STACK.len();

/// A weight for each feature of a landing, then for each of a stack; and for each of garbage.
#[derive(Debug)]
pub(super) struct Weights([i32; SHARED], [i32; OF_GARBAGE.len()]);

impl Weights {
    pub(super) fn new(values: &[i32]) -> Self {
        Self(std::array::from_fn(|index| values[index]), [0; _])
    }

    pub(super) fn digging(values: &[i32]) -> Self {
        Self(Self::new(values).0, std::array::from_fn(|index| values[SHARED + index]))
    }

    /// The weights to play a view by: those for digging while there is garbage.
    pub(super) fn of(view: &View) -> &'static Self {
        if view.garbage > 0 { &DIG } else { &GUIDELINE }
    }

    /// What clearing so many garbage rows earns.
    #[inline(always)]
    pub(super) fn dig_reward(&self, rows: u32) -> i32 {
        self.1[0] * 8 * rows as i32
    }

    /// How near a stack is to clearing the garbage in its lowest `rows`.
    #[inline(always)]
    pub(super) fn cover_value(&self, stack: &Stack, rows: u32) -> i32 {
        dot(&self.1[1..], &features::covers(stack, rows))
    }

    /// What a landing earns, whatever follows it.
    #[inline(always)]
    pub(super) fn reward(&self, piece: Falling, spin: Option<Spin>, cleared: Cleared) -> i32 {
        dot(&self.0, &features::of_landing(piece, spin, cleared))
    }

    /// How good a stack is to go on from.
    #[inline(always)]
    pub(super) fn stack_value(&self, stack: &Stack) -> i32 {
        dot(&self.0[OF_LANDING.len()..], &features::of_stack(stack))
    }
}

/// [`Weights`], then a weight for each feature of a low well.
#[derive(Debug)]
pub(super) struct WellWeights {
    pub(super) shared: Weights,
    of_well: [i32; OF_WELL.len()],
}

impl WellWeights {
    pub(super) fn new(values: &[i32]) -> Self {
        // No stack in the well that trains them is high enough to teach this one.
        let mut shared = Weights::new(values);
        shared.0[OF_LANDING.len() + DANGER] = 0;
        Self { shared, of_well: std::array::from_fn(|index| values[SHARED + index]) }
    }

    /// How good a stack is to go on from, in a well of that `height`.
    #[inline(always)]
    pub(super) fn stack_value(&self, stack: &Stack, height: i8) -> i32 {
        self.shared.stack_value(stack) + dot(&self.of_well, &features::of_well(stack, height))
    }
}

#[inline(always)]
fn dot(weights: &[i32], values: &[i32]) -> i32 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
