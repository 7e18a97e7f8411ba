//! Estimates with their 95% intervals.

/// The normal quantile for 95%.
const Z: f64 = 1.959_964;

/// A measured value and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The value that was seen.
    pub value: f64,
    /// The interval's lower end, which is infinite if the games do not bound it.
    pub low: f64,
    /// Its upper end, likewise.
    pub high: f64,
}

impl Estimate {
    /// The mean of `count` values with this sample `variance`, by Student's t.
    pub fn mean(value: f64, variance: f64, count: u64) -> Self {
        let margin = match count {
            0 | 1 => f64::INFINITY,
            _ => student(count - 1) * (variance / count as f64).sqrt(),
        };
        Self { value, low: value - margin, high: value + margin }
    }

    /// The same, where `repeats` values tell only as much as one.
    pub(crate) fn mean_of_repeats(value: f64, variance: f64, count: u64, repeats: f64) -> Self {
        Self::mean(value, variance, (count as f64 / repeats).round() as u64)
    }

    /// A share of `trials`, by Wilson's interval, which holds at 0 and 1 too.
    pub(crate) fn share(value: f64, trials: f64) -> Self {
        let pull = Z * Z / trials;
        let centre = value + pull / 2.0;
        let margin = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt();
        let low = if value == 0.0 { 0.0 } else { (centre - margin) / (1.0 + pull) };
        let high = if value == 1.0 { 1.0 } else { (centre + margin) / (1.0 + pull) };
        Self { value, low, high }
    }

    /// The share `value` of the points in `games`, whose `pairs` scored 0, ½, 1, 1½ and 2.
    ///
    /// The two games of a pair share an opening, so the spread is that of pairs. One lost and one
    /// won pair are added to it, or a run of equal results would claim to be certain.
    pub(crate) fn points(value: f64, games: f64, pairs: [f64; 5]) -> Self {
        let mut weights = pairs;
        weights[0] += 1.0;
        weights[4] += 1.0;
        let total: f64 = weights.iter().sum();
        let moment = |power: i32| {
            let terms = weights.iter().zip(0..).map(|(w, i)| w * (f64::from(i) / 4.0).powi(power));
            terms.sum::<f64>() / total
        };
        let (mean, variance) = (moment(1), moment(2) - moment(1).powi(2));
        // The number of coin tosses that would spread as much.
        Self::share(value, games / 2.0 * mean * (1.0 - mean) / variance)
    }

    /// A share of the points as a difference in Elo. It is infinite at none or all of them.
    #[must_use]
    pub fn elo(self) -> Self {
        self.map(|share| 400.0 * (share / (1.0 - share)).log10())
    }

    pub(crate) fn map(self, rising: impl Fn(f64) -> f64) -> Self {
        Self { value: rising(self.value), low: rising(self.low), high: rising(self.high) }
    }
}

/// Student's t quantile for 95%, to within 0.2%.
fn student(freedom: u64) -> f64 {
    const FEW: [f64; 6] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
    let n = freedom as f64;
    let series = Z + 2.372 / n + 2.823 / n.powi(2) + 2.556 / n.powi(3);
    FEW.get(freedom as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use boardgames_core::Chance;

    use super::*;

    fn assert_near(found: f64, expected: f64, within: f64) {
        assert!((found - expected).abs() < within, "{found} is not {expected}");
    }

    #[test]
    fn intervals_match_the_textbook() {
        for (freedom, quantile) in [(7, 2.365), (10, 2.228), (30, 2.042), (1000, 1.962)] {
            assert_near(student(freedom), quantile, 0.002);
        }
        let share = Estimate::share(0.8, 100.0);
        assert_near(share.low, 0.7112, 1e-4);
        assert_near(share.high, 0.8666, 1e-4);
        assert_near(Estimate::share(0.75, 100.0).elo().value, 190.85, 0.01);
    }

    #[test]
    fn equal_results_are_not_certain() {
        let wins = Estimate::points(1.0, 20.0, [0.0, 0.0, 0.0, 0.0, 10.0]).elo();
        assert!(wins.low.is_finite() && wins.low > 0.0 && wins.high == f64::INFINITY);
        let draws = Estimate::points(0.5, 20.0, [0.0, 0.0, 10.0, 0.0, 0.0]);
        assert!(draws.low < 0.45 && draws.high > 0.55);
    }

    #[test]
    fn the_interval_of_points_covers_the_truth_95_times_in_100() {
        // A game gives these half-points with equal chances: 65% of the points.
        const HALVES: [usize; 10] = [0, 0, 1, 1, 1, 2, 2, 2, 2, 2];
        let mut chance = Chance::new(1);
        let mut covers = || {
            let mut pairs = [0; 5];
            (0..100).for_each(|_| pairs[HALVES[chance.below(10)] + HALVES[chance.below(10)]] += 1);
            let halves: u64 = pairs.iter().zip(0..).map(|(count, halves)| count * halves).sum();
            let points = Estimate::points(halves as f64 / 400.0, 200.0, pairs.map(|it| it as f64));
            (points.low..=points.high).contains(&0.65)
        };
        let covered = (0..2000).filter(|_| covers()).count();
        assert!((1870..=1950).contains(&covered), "{covered}");
    }
}
