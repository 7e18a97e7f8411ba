//! What a Monte Carlo search found out about an action.

use serde::{Deserialize, Serialize};

/// One action of the root after a Monte Carlo search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Visits<A> {
    /// The action.
    pub action: A,
    /// The simulations that began with it.
    pub visits: u32,
    /// Their mean result for the side that plays it, or 0 if there were none.
    pub value: f64,
}

impl<A> Visits<A> {
    /// From each action with its visits and the total of their results. The most visited comes
    /// first, and then the better value.
    pub(super) fn ranked(tallies: impl Iterator<Item = (A, u32, f64)>) -> Vec<Self> {
        let mean = |(action, visits, total): (A, u32, f64)| Self {
            action,
            visits,
            value: total / f64::from(visits.max(1)),
        };
        let mut all: Vec<_> = tallies.map(mean).collect();
        all.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.value.total_cmp(&a.value)));
        all
    }
}
