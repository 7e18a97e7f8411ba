//! Learning an agent's weights from its own play, by the cross-entropy method.

use std::fmt;

use crate::Chance;

/// What a game asks a [`Trainer`] to learn.
#[derive(Debug)]
pub(crate) struct TrainingConfig {
    /// Each weight's name, and the value that it starts from.
    pub(crate) start: Vec<(&'static str, i32)>,
    /// The standard deviation of each weight at the start.
    pub(crate) spread: f64,
    pub(crate) generations: u32,
    /// The candidates of a generation.
    pub(crate) candidates: usize,
    /// How well `weights` play; more is better. Later generations can afford longer trials.
    pub(crate) fitness: fn(weights: &[i32], generation: u32, chance: &mut Chance) -> f64,
}

/// The cross-entropy method. Each generation draws candidate weights around a mean, lets all play
/// the same seeded games, and moves the mean to the best fifth. A seed gives the same weights on
/// every platform; seed 0 gives those in this crate.
///
/// As an iterator it runs a generation at a time, and yields the mean fitness of that best fifth.
/// It displays as the weights so far, in the text that this crate compiles in: a line for each,
/// with its name and its value.
///
/// ```
/// use boardgames_core::games::tetris;
///
/// let mut trainer = tetris::trainer(0);
/// trainer.next();
/// assert!(trainer.to_string().starts_with("landing-height "));
/// ```
#[derive(Debug)]
pub struct Trainer {
    training: TrainingConfig,
    chance: Chance,
    generation: u32,
    mean: Vec<f64>,
    variance: Vec<f64>,
}

impl Trainer {
    pub(crate) fn new(training: TrainingConfig, seed: u64) -> Self {
        let mean: Vec<f64> = training.start.iter().map(|&(_, value)| value.into()).collect();
        let variance = vec![training.spread * training.spread; mean.len()];
        Self { training, chance: Chance::new(seed), generation: 0, mean, variance }
    }

    fn draw(&mut self) -> Vec<i32> {
        let around = |(mean, variance): (&f64, &f64)| {
            // Irwin-Hall: a sum of twelve uniform numbers is nearly normal, and needs no `ln`,
            // whose bits vary by platform.
            let sum: f64 = (0..12).map(|_| self.chance.bits() as f64 / u64::MAX as f64).sum();
            (mean + (sum - 6.0) * variance.sqrt()).round() as i32
        };
        self.mean.iter().zip(&self.variance).map(around).collect()
    }
}

impl Iterator for Trainer {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        if self.generation == self.training.generations {
            return None;
        }
        self.generation += 1;
        let seed = self.chance.bits();
        let mut elite = Vec::new();
        for _ in 0..self.training.candidates {
            let weights = self.draw();
            let fitness =
                (self.training.fitness)(&weights, self.generation, &mut Chance::new(seed));
            elite.push((fitness, weights));
        }
        elite.sort_by(|a, b| b.0.total_cmp(&a.0));
        elite.truncate(self.training.candidates / 5);

        let count = elite.len() as f64;
        // Without some added noise, the spread shrinks to nothing long before the mean is good.
        let noise =
            self.training.spread * self.training.spread / f64::from(4 + 3 * self.generation);
        for (index, (mean, variance)) in self.mean.iter_mut().zip(&mut self.variance).enumerate() {
            let values = elite.iter().map(|(_, weights)| f64::from(weights[index]));
            *mean = values.clone().sum::<f64>() / count;
            let squares = values.map(|value| (value - *mean) * (value - *mean));
            *variance = squares.sum::<f64>() / count + noise;
        }
        Some(elite.iter().map(|(fitness, _)| fitness).sum::<f64>() / count)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.training.generations - self.generation) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Trainer {}

impl fmt::Display for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.training.start.iter().zip(&self.mean);
        lines.try_for_each(|((name, _), mean)| writeln!(f, "{name} {}", mean.round() as i32))
    }
}

/// The values of a text that a [`Trainer`] wrote and this crate compiles in.
pub(crate) fn read_weights<const N: usize>(text: &str) -> [i32; N] {
    let values: Vec<i32> = text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    values.try_into().expect("training writes a value for each weight")
}

/// Solves linear equations by Gauss-Jordan elimination. A row is an equation's coefficients and then
/// its right side, which becomes its unknown. Rows are not exchanged, so the matrix needs a ridge.
pub(crate) fn eliminate<const COLUMNS: usize>(system: &mut [[f64; COLUMNS]]) {
    for pivot in 0..system.len() {
        let unit = system[pivot].map(|cell| cell / system[pivot][pivot]);
        for row in &mut *system {
            let factor = row[pivot];
            row.iter_mut().zip(unit).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        system[pivot] = unit;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_top_of_a_hill() {
        let training = TrainingConfig {
            start: vec![("x", 0), ("y", 0)],
            spread: 10.0,
            generations: 30,
            candidates: 100,
            fitness: |at, _, _| -f64::from((at[0] - 30).abs() + (at[1] + 7).abs()),
        };
        let mut trainer = Trainer::new(training, 1);
        assert_eq!((trainer.len(), trainer.by_ref().count()), (30, 30));
        assert_eq!(read_weights(&trainer.to_string()), [30, -7]);
    }
}
