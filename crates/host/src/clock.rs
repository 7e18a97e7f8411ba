//! The clocks and the entropy that the core does without.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::time::Instant;

use boardgames_core::Budget;

/// `budget`, cut short once `stop` says so.
pub fn until<'a>(budget: Budget<'a>, mut stop: impl FnMut() -> bool + 'a) -> Budget<'a> {
    budget.with_callback(
        move |_| if stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
    )
}

/// A seed that differs at every call, and is short enough to copy by hand.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(Instant::now()) % 1_000_000_000
}
