//! Counts of whole numbers. They add up exactly and in any order, which sums of floats do not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Estimate;

/// How many games gave each value. It serialises as `[value, games]` pairs in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<(u64, u64)>", from = "Vec<(u64, u64)>")]
pub struct Histogram(BTreeMap<u64, u64>);

impl Histogram {
    /// Each value with its number of games, in rising order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> + '_ {
        self.0.iter().map(|(&value, &games)| (value, games))
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.0.values().copied().fold(0, u64::saturating_add)
    }

    /// The mean, unless there is no game. Its interval takes no two games to be the same one.
    pub fn mean(&self) -> Option<Estimate> {
        self.mean_of_repeats(1.0)
    }

    /// The mean, where `repeats` games tell as much as one.
    pub(crate) fn mean_of_repeats(&self, repeats: f64) -> Option<Estimate> {
        let games = Some(self.games()).filter(|&games| games > 0)?;
        let mean = self.sum_of(|value| value) / games as f64;
        let variance = self.sum_of(|value| (value - mean).powi(2)) / (games - 1).max(1) as f64;
        Some(Estimate::mean_of_repeats(mean, variance, games, repeats))
    }

    pub(crate) fn sum_of(&self, term: impl Fn(f64) -> f64) -> f64 {
        self.iter().map(|(value, games)| term(value as f64) * games as f64).sum()
    }

    pub(crate) fn count(&mut self, value: u64) {
        self.count_times(value, 1);
    }

    /// Returns how many games had given `value` before.
    pub(crate) fn count_times(&mut self, value: u64, times: u64) -> u64 {
        let games = self.0.entry(value).or_default();
        std::mem::replace(games, *games + times)
    }

    pub(crate) fn add(&mut self, other: Self) {
        for (value, games) in other.0 {
            *self.0.entry(value).or_default() += games;
        }
    }
}

impl From<Histogram> for Vec<(u64, u64)> {
    fn from(histogram: Histogram) -> Self {
        histogram.0.into_iter().collect()
    }
}

impl From<Vec<(u64, u64)>> for Histogram {
    fn from(pairs: Vec<(u64, u64)>) -> Self {
        Self(pairs.into_iter().filter(|&(_, games)| games > 0).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_has_students_interval() {
        let mean = Histogram::from(vec![(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)]).mean().unwrap();
        assert_eq!(mean.value, 5.0);
        assert!((mean.high - 6.787).abs() < 0.002 && (mean.low - 3.213).abs() < 0.002, "{mean:?}");
        assert_eq!(Histogram::from(vec![(3, 1)]).mean().unwrap().high, f64::INFINITY);
        assert_eq!(Histogram::default().mean(), None);
    }
}
