//! The sequential probability ratio test, on pairs of games.

use std::fmt;

use serde::Serialize;

/// The widest hypothesis, at which the stronger player takes 99.7% of the points.
pub(crate) const MAX_ELO: f64 = 1000.0;
/// What a result that was never seen counts as, so that no hypothesis is impossible.
const UNSEEN: f64 = 1e-3;

pub(crate) fn are_sprt_bounds([elo0, elo1]: [f64; 2]) -> bool {
    -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO
}

/// Where a sequential test of the first player against the second stands.
///
/// It is the generalised test on the five results of a pair of games (pentanomial), in logistic
/// Elo. Repeated games count for less, as in the intervals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sprt {
    /// The first player's lead under [`Hypothesis::H0`].
    pub elo0: f64,
    /// Its lead under [`Hypothesis::H1`].
    pub elo1: f64,
    /// The log-likelihood ratio of H1 to H0.
    pub llr: f64,
    /// The decision, once `llr` has reached [`BOUND`](Self::BOUND) or its negative.
    pub accepted: Option<Hypothesis>,
}

/// One of the two claims that an [`Sprt`] decides between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    /// The first player leads by `elo0` or less.
    H0,
    /// It leads by `elo1` or more.
    H1,
}

impl Sprt {
    /// ln(0.95 / 0.05), which makes each kind of error 5%.
    pub const BOUND: f64 = 2.944_438_979_166_44;

    /// The test after so many `pairs` that scored 0, ½, 1, 1½ and 2.
    pub(crate) fn new([elo0, elo1]: [f64; 2], pairs: [f64; 5]) -> Self {
        let counts = pairs.map(|count| count.max(UNSEEN));
        let llr = if pairs == [0.0; 5] { 0.0 } else { misfit(counts, elo0) - misfit(counts, elo1) };
        let leaning = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        Self { elo0, elo1, llr, accepted: (llr.abs() >= Self::BOUND).then_some(leaning) }
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLR {:+.2} ({:+.2}, {:+.2})", self.llr, -Self::BOUND, Self::BOUND)
    }
}

fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// The log-likelihood that `counts` lose when their distribution must have the mean of `elo`.
///
/// The likeliest such distribution divides each frequency by `1 + θ·gap`, where the gap is that
/// result's distance from the mean and θ is the Lagrange multiplier.
fn misfit(counts: [f64; 5], elo: f64) -> f64 {
    let mean = share_at(elo);
    let gaps = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share - mean);
    let (mut low, mut theta, mut high) = (-1.0 / gaps[4], 0.0, -1.0 / gaps[0]);
    // Newton's method, with bisection wherever a step would leave the bracket.
    for _ in 0..100 {
        let (mut excess, mut slope) = (0.0, 0.0);
        for (count, gap) in counts.into_iter().zip(gaps) {
            let term = gap / (1.0 + theta * gap);
            excess += count * term;
            slope += count * term * term;
        }
        if excess * excess < 1e-12 * slope {
            break;
        }
        *(if excess > 0.0 { &mut low } else { &mut high }) = theta;
        let next = theta + excess / slope;
        theta = if low < next && next < high { next } else { low.midpoint(high) };
    }
    counts.into_iter().zip(gaps).map(|(count, gap)| count * (theta * gap).ln_1p()).sum()
}

#[cfg(test)]
mod tests {
    use boardgames_core::Chance;

    use super::*;
    use crate::Estimate;

    #[test]
    fn with_two_results_it_is_walds_test() {
        let (p0, p1) = (share_at(0.0), share_at(50.0));
        let wald = 60.0 * (p1 / p0).ln() + 40.0 * ((1.0 - p1) / (1.0 - p0)).ln();
        assert!((Sprt::new([0.0, 50.0], [40.0, 0.0, 0.0, 0.0, 60.0]).llr - wald).abs() < 0.001);
        assert_eq!(Sprt::new([0.0, 50.0], [0.0; 5]).llr, 0.0);
    }

    #[test]
    fn one_pair_decides_nothing_and_any_counts_give_a_number() {
        for result in 0..5 {
            let pairs = |count| std::array::from_fn(|at| if at == result { count } else { 0.0 });
            assert_eq!(Sprt::new([0.0, 100.0], pairs(1.0)).accepted, None);
            assert!(Sprt::new([-MAX_ELO, MAX_ELO], pairs(5e8)).llr.is_finite());
        }
    }

    /// Runs `tests` of `bounds` at each bound as the truth, and gives the share of wrong decisions
    /// and the mean number of games. `draws` is their share, and an opening gives its first mover
    /// up to `bias` more or less of the points.
    fn simulate(bounds: [f64; 2], draws: f64, bias: f64, tests: u32) -> [(Estimate, f64); 2] {
        let mut chance = Chance::new(2026);
        let mut uniform = move || chance.bits() as f64 / u64::MAX as f64;
        [(bounds[0], Hypothesis::H1), (bounds[1], Hypothesis::H0)].map(|(truth, wrong)| {
            let (mut errors, mut games) = (0, 0);
            for _ in 0..tests {
                let mut pairs = [0.0; 5];
                let accepted = loop {
                    let edge = bias * (2.0 * uniform() - 1.0);
                    let halves = [edge, -edge].map(|edge| {
                        let (wins, roll) = (share_at(truth) + edge - draws / 2.0, uniform());
                        usize::from(roll < wins) + usize::from(roll < wins + draws)
                    });
                    pairs[halves[0] + halves[1]] += 1.0;
                    games += 2;
                    if let Some(accepted) = Sprt::new(bounds, pairs).accepted {
                        break accepted;
                    }
                };
                errors += u32::from(accepted == wrong);
            }
            let tests = f64::from(tests);
            (Estimate::share(f64::from(errors) / tests, tests), games as f64 / tests)
        })
    }

    #[test]
    fn it_errs_five_times_in_a_hundred() {
        for (errors, _) in simulate([0.0, 40.0], 0.3, 0.25, 1000) {
            assert!(errors.low < 0.05 && errors.value > 0.03, "{errors:?}");
        }
    }

    #[test]
    #[ignore = "slow; prints the table of docs/figures.md"]
    fn error_rates() {
        for (bounds, draws, bias) in [
            ([0.0, 10.0], 0.3, 0.25),
            ([-5.0, 5.0], 0.8, 0.05),
            ([0.0, 20.0], 0.0, 0.0),
            ([0.0, 100.0], 0.1, 0.25),
        ] {
            let cells = simulate(bounds, draws, bias, 10_000).map(|(errors, games)| {
                let Estimate { value, low, high } = errors.map(|share| 100.0 * share);
                format!("{value:.1}% ({low:.1} to {high:.1}) | {games:.0}")
            });
            println!("| {},{} | {draws} | {bias} | {} |", bounds[0], bounds[1], cells.join(" | "));
        }
    }
}
