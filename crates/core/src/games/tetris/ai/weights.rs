//! What each feature is worth.

use std::sync::LazyLock;

use super::features::{self, DANGER, OF_LANDING, OF_STACK, OF_WELL};
use super::stack::{Cleared, Stack};
use crate::games::tetris::{Falling, Spin};
use crate::training::read_weights;

pub(super) static GUIDELINE: LazyLock<Weights> =
    LazyLock::new(|| Weights(read_weights(include_str!("guideline.weights"))));
pub(super) static TEN_BY_TEN: LazyLock<WellWeights> = LazyLock::new(|| {
    WellWeights::new(&read_weights::<{ SHARED + OF_WELL.len() }>(include_str!(
        "ten_by_ten.weights"
    )))
});

const SHARED: usize = OF_LANDING.len() + OF_STACK.len();

/// A weight for each feature of a landing, then for each of a stack.
#[derive(Debug)]
pub(super) struct Weights([i32; SHARED]);

impl Weights {
    pub(super) fn new(values: &[i32]) -> Self {
        Self(std::array::from_fn(|index| values[index]))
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
