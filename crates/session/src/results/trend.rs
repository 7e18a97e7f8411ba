//! How results went over time, in a few characters.

use boardgames_core::Verdict;

use super::summary::{Curve, Pairing, Solo};

/// The characters of a plot, from the lowest.
pub type Levels = [char];

/// The levels in Unicode.
pub const BLOCKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The levels in ASCII.
pub const ASCII: [char; 5] = ['_', '.', '-', '=', '#'];
const MOST_POINTS: usize = 12;

/// The results of one row of the scores, over time.
#[derive(Clone, Debug)]
pub struct Trend {
    /// The mean of each of some equal stretches of games, oldest first.
    pub means: Vec<f64>,
    worst: f64,
    best: f64,
}

impl Trend {
    /// Scaled from the player's worst stretch to the best.
    pub fn of_solo(solo: &Solo) -> Self {
        let means = stretch_means(&solo.merits, |merit| merit.value() as f64);
        let least = means.iter().copied().fold(f64::INFINITY, f64::min);
        let most = means.iter().copied().fold(0.0, f64::max);
        let rises = solo.merits.first().is_some_and(|merit| merit.more_is_better());
        let (worst, best) = if rises { (least, most) } else { (most, least) };
        Self { means, worst, best }
    }

    /// Scaled from the lowest stretch to the highest.
    pub fn of_curve(curve: &Curve) -> Self {
        let means = stretch_means(&curve.values, |&value| value);
        let worst = means.iter().copied().fold(f64::INFINITY, f64::min);
        Self { best: means.iter().copied().fold(worst, f64::max), worst, means }
    }

    /// Scaled from losing every game to winning every game.
    pub fn of_pairing(pairing: &Pairing) -> Self {
        let points = |verdict: &Verdict| match verdict {
            Verdict::Loss => 0.0,
            Verdict::Draw => 0.5,
            Verdict::Win => 1.0,
        };
        Self { means: stretch_means(&pairing.verdicts, points), worst: 0.0, best: 1.0 }
    }

    /// A character for each stretch, where higher is better.
    pub fn plot(&self, levels: &Levels) -> String {
        let range = self.best - self.worst;
        let level = |mean: &f64| {
            let height = if range == 0.0 { 0.5 } else { (mean - self.worst) / range };
            levels[(height * (levels.len() - 1) as f64).round() as usize]
        };
        self.means.iter().map(level).collect()
    }
}

fn stretch_means<T>(games: &[T], value: impl Fn(&T) -> f64) -> Vec<f64> {
    let points = games.len().min(MOST_POINTS);
    let mean = |point: usize| {
        let stretch = &games[point * games.len() / points..(point + 1) * games.len() / points];
        stretch.iter().map(&value).sum::<f64>() / stretch.len() as f64
    };
    (0..points).map(mean).collect()
}
