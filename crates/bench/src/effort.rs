//! How hard an agent thinks about each move.

use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use boardgames_core::Budget;
use serde::{Deserialize, Serialize};

/// The limit on one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effort {
    /// What the agent thinks fit. Ours then play the same on any machine.
    #[default]
    Usual,
    /// So many nodes of search.
    Nodes(u64),
    /// So many milliseconds.
    MoveMs(u64),
}

impl Effort {
    /// The time allowed, if that is the limit.
    pub fn time(self) -> Option<Duration> {
        match self {
            Self::MoveMs(millis) => Some(Duration::from_millis(millis)),
            _ => None,
        }
    }

    /// Whether a move that took `time` overran. An agent notices the limit only once it has passed,
    /// so it has a tenth more, and at least 5 ms.
    pub(crate) fn is_overrun_by(self, time: Duration) -> bool {
        self.time().is_some_and(|limit| time > limit + (limit / 10).max(Duration::from_millis(5)))
    }

    /// The budget for a move that starts now, cut short once `stop` says so.
    pub fn budget<'a>(self, mut stop: impl FnMut() -> bool + 'a) -> Budget<'a> {
        match self {
            Self::Usual => until(Budget::default(), stop),
            Self::Nodes(nodes) => until(Budget::nodes(nodes), stop),
            Self::MoveMs(millis) => {
                let (started, time) = (Instant::now(), Duration::from_millis(millis));
                until(Budget::unlimited(), move || stop() || started.elapsed() >= time)
            }
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usual => f.write_str("usual effort"),
            Self::Nodes(nodes) => write!(f, "{nodes} nodes a move"),
            Self::MoveMs(millis) => write!(f, "{millis} ms a move"),
        }
    }
}

fn until<'a>(budget: Budget<'a>, mut stop: impl FnMut() -> bool + 'a) -> Budget<'a> {
    budget.with_callback(
        move |_| if stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
    )
}
