//! What solo games are ranked by.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a solo game achieved. A time or a count is ranked only in a game that was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Merit {
    /// Points: the most is best.
    Points(u64),
    /// Milliseconds: the fewest is best.
    Millis(u64),
    /// Shots: the fewest is best.
    Shots(u64),
}

impl Merit {
    /// The number, in whichever unit.
    pub const fn value(self) -> u64 {
        let (Self::Points(value) | Self::Millis(value) | Self::Shots(value)) = self;
        value
    }

    /// The unit's name in the log and in JSON.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Points(_) => "points",
            Self::Millis(_) => "millis",
            Self::Shots(_) => "shots",
        }
    }

    /// Another number in the same unit.
    #[must_use]
    pub const fn with_value(self, value: u64) -> Self {
        match self {
            Self::Points(_) => Self::Points(value),
            Self::Millis(_) => Self::Millis(value),
            Self::Shots(_) => Self::Shots(value),
        }
    }

    /// Whether a greater number is a better one.
    pub const fn more_is_better(self) -> bool {
        matches!(self, Self::Points(_))
    }

    /// Whether this is strictly better than `other`, which has the same unit.
    pub const fn beats(self, other: Self) -> bool {
        if self.more_is_better() {
            self.value() > other.value()
        } else {
            self.value() < other.value()
        }
    }

    /// A value in the [`unit`](Self::unit) of that name.
    pub fn with_unit(value: u64, unit: &str) -> Option<Self> {
        let merits = [Self::Points(value), Self::Millis(value), Self::Shots(value)];
        merits.into_iter().find(|merit| merit.unit() == unit)
    }
}

/// The bare number, or a time as `1:02.35`, which reads the same in every language.
impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Millis(ms) => {
                write!(f, "{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
            }
            other => write!(f, "{}", other.value()),
        }
    }
}
