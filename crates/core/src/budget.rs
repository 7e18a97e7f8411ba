//! How long a search may run, without the search knowing of clocks.

use std::fmt;
use std::ops::ControlFlow;

/// Nodes between two calls of the callback: well under a millisecond of any search here.
const POLL_INTERVAL: u64 = 1024;

type Callback<'a> = Box<dyn FnMut(u64) -> ControlFlow<()> + 'a>;

/// A limit on thinking: a count of nodes, and a callback through which the caller keeps the clock,
/// shows progress and cancels.
///
/// The default sets no limit and leaves the effort to the agent, which then takes well under a
/// second. Without a callback, the same seed and budget give the same move on any machine.
///
/// ```
/// use boardgames_core::Budget;
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_millis(50);
/// let mut budget = Budget::unlimited().with_callback(|_nodes| {
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// while budget.spend(1).is_ok() {}
/// ```
#[derive(Default)]
pub struct Budget<'a> {
    spent: u64,
    limit: Option<u64>,
    /// `spend` does nothing but count until `spent` passes this.
    next_check: u64,
    cancelled: bool,
    callback: Option<Callback<'a>>,
}

/// The [`Budget`] has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the budget ran out")]
pub struct Exhausted;

impl<'a> Budget<'a> {
    /// At most `limit` nodes.
    pub fn nodes(limit: u64) -> Self {
        Self { limit: Some(limit), ..Self::default() }
    }

    /// As much as the agent can use. Add a callback, or the strongest agents may never answer.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// Calls `callback` with the nodes spent, about every thousand nodes, until it breaks.
    #[must_use]
    pub fn with_callback(mut self, callback: impl FnMut(u64) -> ControlFlow<()> + 'a) -> Self {
        self.callback = Some(Box::new(callback));
        self
    }

    /// The node limit; `None` leaves the effort to the agent.
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// The nodes counted so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts `nodes` of work.
    ///
    /// # Errors
    /// Once the limit is passed or the callback has broken, and from then on.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Result<(), Exhausted> {
        self.spent = self.spent.saturating_add(nodes);
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    /// Asks the limit and the callback now. An agent that waits instead of searching calls this.
    ///
    /// # Errors
    /// As for [`spend`](Self::spend).
    #[cold]
    pub fn check(&mut self) -> Result<(), Exhausted> {
        let limit = self.limit.unwrap_or(u64::MAX);
        if let (Some(callback), false) = (&mut self.callback, self.cancelled) {
            self.cancelled = callback(self.spent).is_break();
        }
        if self.cancelled || self.spent > limit {
            self.next_check = 0;
            return Err(Exhausted);
        }
        self.next_check = self.spent.saturating_add(POLL_INTERVAL).min(limit.saturating_add(1));
        Ok(())
    }

    /// Runs `work` on at most `nodes` of what is left.
    pub fn at_most<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = Some(self.spent.saturating_add(nodes).min(outer.unwrap_or(u64::MAX)));
        self.next_check = 0;
        let result = work(self);
        self.limit = outer;
        result
    }

    /// Runs `work` under the caller's limit or, if none was set, on at most `usual` nodes.
    pub fn or_usual<T>(&mut self, usual: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.at_most(if self.limit.is_some() { u64::MAX } else { usual }, work)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("spent", &self.spent)
            .field("limit", &self.limit)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(budget: &mut Budget<'_>) -> usize {
        std::iter::from_fn(|| budget.spend(1).ok()).count()
    }

    #[test]
    fn a_node_limit_is_exact() {
        for limit in [0, 1, 1023, 1024, 5000] {
            assert_eq!(drain(&mut Budget::nodes(limit)), limit as usize);
        }
    }

    #[test]
    fn an_inner_cap_leaves_the_rest_to_spend() {
        let mut budget = Budget::nodes(100);
        assert_eq!(budget.at_most(30, drain), 30);
        assert_eq!(budget.at_most(1000, drain), 69);
    }

    #[test]
    fn the_usual_effort_yields_to_the_callers_limit() {
        assert_eq!(Budget::default().or_usual(10, drain), 10);
        assert_eq!(Budget::nodes(50).or_usual(10, drain), 50);
    }

    #[test]
    fn cancelling_is_final() {
        let mut answers = [ControlFlow::Continue(()), ControlFlow::Break(())].into_iter().cycle();
        let mut budget = Budget::unlimited().with_callback(|_| answers.next().unwrap());
        assert_eq!(drain(&mut budget), POLL_INTERVAL as usize);
        assert_eq!(budget.at_most(10, drain), 0);
    }
}
