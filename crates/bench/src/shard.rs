//! Parts of a run.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use boardgames_core::ParseError;
use serde::{Deserialize, Serialize};

/// One of the parts that a run is split into, written `I/N` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// The run in one piece.
    pub const WHOLE: Self = Self { index: 1, count: 1 };
    /// The most parts that a run can have.
    pub const MAX_COUNT: u64 = 100_000;

    /// Part `index` of `count`, if there is such a part.
    pub const fn new(index: u64, count: u64) -> Option<Self> {
        let exists = 1 <= index && index <= count && count <= Self::MAX_COUNT;
        if exists { Some(Self { index, count }) } else { None }
    }

    /// The `nth` round of this part, both counted from 0. Rounds are dealt to the parts in turn.
    pub(crate) const fn round(self, nth: u64) -> u64 {
        nth * self.count + self.index - 1
    }

    /// How many of the first `rounds` are this part's.
    pub(crate) const fn share_of(self, rounds: u64) -> u64 {
        (rounds + self.count - self.index) / self.count
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl FromStr for Shard {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = |digits: &str| digits.trim().parse().ok();
        let shard = text.split_once('/').and_then(|(i, n)| Self::new(number(i)?, number(n)?));
        shard.ok_or_else(|| {
            let most = Self::MAX_COUNT;
            let fix = format!("write I/N, with I from 1 to N and N up to the limit of {most}");
            ParseError::new(text, "a shard", fix)
        })
    }
}

/// The parts that a report covers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shards {
    pub held: BTreeSet<u64>,
    pub of: u64,
}

impl Shards {
    pub fn is_valid(&self) -> bool {
        !self.held.is_empty() && self.held.iter().all(|&index| Shard::new(index, self.of).is_some())
    }

    pub fn iter(&self) -> impl Iterator<Item = Shard> {
        self.held.iter().map(|&index| Shard { index, count: self.of })
    }

    pub fn missing(&self) -> impl Iterator<Item = Shard> {
        let absent = (1..=self.of).filter(|index| !self.held.contains(index));
        absent.map(|index| Shard { index, count: self.of })
    }

    /// The first part that both cover, of a run that they split alike.
    pub fn shared_with(&self, other: &Self) -> Option<Shard> {
        other.iter().find(|shard| self.held.contains(&shard.index))
    }

    /// Adds the parts of `other`. All the parts together are the run in one piece.
    pub fn add(&mut self, other: Self) {
        self.held.extend(other.held);
        if self.held.len() as u64 == self.of {
            *self = Shard::WHOLE.into();
        }
    }
}

impl From<Shard> for Shards {
    fn from(shard: Shard) -> Self {
        Self { held: [shard.index].into(), of: shard.count }
    }
}
