//! What each feature is worth.

use std::sync::LazyLock;

use super::features::{self, OF_LANDING, OF_STACK};
use super::stack::{Cleared, Stack};
use crate::games::tetris::{Falling, Spin};
use crate::training::read_weights;

pub(super) static GUIDELINE: LazyLock<Weights> =
    LazyLock::new(|| Weights(read_weights(include_str!("guideline.weights"))));
pub(super) static TEN_BY_TEN: LazyLock<Weights> =
    LazyLock::new(|| Weights(read_weights(include_str!("ten_by_ten.weights"))));

/// A weight for each feature of a landing, then for each of a stack.
#[derive(Debug)]
pub(super) struct Weights([i32; OF_LANDING.len() + OF_STACK.len()]);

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
    pub(super) fn promise(&self, stack: &Stack) -> i32 {
        dot(&self.0[OF_LANDING.len()..], &features::of_stack(stack))
    }
}

#[inline(always)]
fn dot(weights: &[i32], values: &[i32]) -> i32 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
