//! Fitting the value network to lessons, by gradient descent with Adam.
//!
//! A board's value is the discounted chance that its game goes on. It is learnt as the product of
//! a baseline, which depends on the sum of the tiles alone, and of the board's safety. All moves
//! lead to the same sum, so only the safety is shipped.

use std::array::from_fn;

use super::super::packed::Packed;
use super::{
    ALL_VECTORS, Dense, Head, Network, UNIT, VECTORS, Vector, WIDTH, add_times, for_active, inputs,
    logistic, upright,
};
use crate::Chance;

/// The greatest sum of tiles that has a baseline of its own.
pub(super) const MOST_SUM: u32 = 65535;
/// The distance between the sums at which the baseline is learnt.
const KNOT: u32 = 32;
/// Errors on safe boards weigh more, up to the inverse of this.
const FLOOR: f32 = 0.0005;
/// A slight reward for safety, which makes the baseline the value of the best boards. Their
/// risk is then near 0, where small differences show. With much less, learning is slower.
const PUSH: f32 = 0.01;
/// What Adam keeps, at each step, of the mean of a slope and of the mean of its square.
const MEMORY: [f32; 2] = [0.9, 0.998];
const WEIGHT_DECAY: f32 = 0.01;

/// A board that has just slid, and the value that it should have.
pub(super) type Lesson = (Packed, f32);

/// A number for each weight of the network.
pub(super) struct Weights {
    pub(super) first: Vec<[f32; WIDTH]>,
    pub(super) head: Head,
    baseline: Baseline,
}

/// The log-odds of the baseline at each knot.
#[derive(Clone)]
pub(super) struct Baseline(Vec<f32>);

impl Baseline {
    /// The knots around `sum`, each with its share and its height.
    #[inline(always)]
    fn knots(&self, sum: u32) -> [(usize, f32, f32); 2] {
        let sum = sum.min(MOST_SUM);
        let (below, share) = ((sum / KNOT) as usize, (sum % KNOT) as f32 / KNOT as f32);
        [(below, 1.0 - share), (below + 1, share)].map(|(at, it)| (at, it, logistic(self.0[at])))
    }

    #[inline(always)]
    pub(super) fn at(&self, sum: u32) -> f32 {
        self.knots(sum).into_iter().map(|(_, share, height)| share * height).sum()
    }
}

impl Weights {
    fn zeros() -> Self {
        let baseline = Baseline(vec![0.0; (MOST_SUM / KNOT) as usize + 2]);
        Self { first: vec![[0.0; WIDTH]; ALL_VECTORS], head: Head::zeros(), baseline }
    }

    /// The pairs start at zero, so that a rare one is judged by its cells. Values start high.
    fn random(chance: &mut Chance) -> Self {
        let mut weights = Self::zeros();
        let Head { second, third, output } = &mut weights.head;
        for (part, spread) in [
            (weights.first[VECTORS..].as_flattened_mut(), 0.17),
            (second.weights.as_flattened_mut(), 0.06),
            (third.weights.as_flattened_mut(), 0.18),
            (output.weights.as_flattened_mut(), 0.18),
        ] {
            part.fill_with(|| spread * (chance.below(2001) as f32 / 1000.0 - 1.0));
        }
        output.bias = [2.0];
        weights.baseline.0.fill(2.0);
        weights
    }

    /// The baseline comes first.
    fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        [&mut self.baseline.0, self.first.as_flattened_mut()].into_iter().chain(self.head.parts())
    }

    /// As play needs them.
    pub(super) fn snapshot(&self) -> (Network, Baseline) {
        let whole = |vector: &[f32; WIDTH]| Vector(from_fn(|at| nearest(UNIT * vector[at])));
        let network = Network::new(self.first.iter().map(whole).collect(), self.head.clone());
        (network, self.baseline.clone())
    }
}

/// Rounds without the call that `round` is on some processors.
pub(super) fn nearest(number: f32) -> i16 {
    (number + 0.5_f32.copysign(number)) as i16
}

pub(super) struct Learner {
    pub(super) weights: Weights,
    /// Of the error, summed over the lessons since the last step.
    slopes: Weights,
    means: Weights,
    pub(super) squares: Weights,
}

impl Learner {
    pub(super) fn new(chance: &mut Chance) -> Self {
        let [slopes, means, squares] = from_fn(|_| Weights::zeros());
        Self { weights: Weights::random(chance), slopes, means, squares }
    }

    /// Takes one step on the weighted squared error of `batch`.
    pub(super) fn learn(&mut self, batch: &[Lesson], rate: f32) {
        add_slopes(&self.weights, batch, &mut self.slopes);
        let moments = self.means.parts().zip(self.squares.parts());
        let parts = self.weights.parts().zip(self.slopes.parts()).zip(moments);
        for (index, ((weights, slopes), (means, squares))) in parts.enumerate() {
            let decay = if index == 0 { 0.0 } else { WEIGHT_DECAY };
            adam([weights, slopes, means, squares], rate, decay);
        }
    }
}

crate::simd::vectorised! {
    /// Moves the weights and clears the slopes.
    fn adam(numbers: [&mut [f32]; 4], rate: f32, decay: f32) {
        let [weights, slopes, means, squares] = numbers;
        // Numbers that fade to almost nothing are slow to compute with.
        let cut = |number: f32| if number.abs() < 1e-16 { 0.0 } else { number };
        let moments = means.iter_mut().zip(squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
            let slope = std::mem::take(slope);
            *mean = cut(slope + MEMORY[0] * (*mean - slope));
            *square = cut(slope * slope + MEMORY[1] * (*square - slope * slope));
            *weight = cut(*weight - rate * (*mean / (square.sqrt() + 1e-5) + decay * *weight));
        }
    }
}

crate::simd::vectorised! {
    /// Backpropagation.
    fn add_slopes(weights: &Weights, batch: &[Lesson], slopes: &mut Weights) {
        let Head { second, third, output } = &weights.head;
        for &(board, wanted) in batch {
            let board = upright(board);
            let cells: [_; 16] = from_fn(|at| VECTORS + 16 * at + usize::from(board.rank(at)));
            let (pairs, mut hidden) = (inputs(board), [0.0; WIDTH]);
            for &input in pairs.iter().chain(&cells) {
                add_times(&mut hidden, 1.0, &weights.first[input]);
            }
            let seconds = second.run(&hidden);
            let thirds = third.run(&seconds);
            let safety = logistic(output.run(&thirds)[0]);

            let (baseline, spread) = (weights.baseline.at(board.sum()), safety * (1.0 - safety));
            let error = 2.0 * (baseline * safety - wanted) / (FLOOR + spread);
            for (at, share, height) in weights.baseline.knots(board.sum()) {
                slopes.baseline.0[at] += error * safety * share * height * (1.0 - height);
            }
            let slope = [(error * baseline - PUSH) * spread];
            let slope = output.back(&thirds, &slope, &mut slopes.head.output);
            let slope = third.back(&seconds, &slope, &mut slopes.head.third);
            let slope = second.back(&hidden, &slope, &mut slopes.head.second);
            for &input in pairs.iter().chain(&cells) {
                add_times(&mut slopes.first[input], 1.0, &slope);
            }
        }
    }
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    /// Given the slopes of the outputs, adds to those of the weights and returns those of the inputs.
    #[inline(always)]
    fn back(
        &self,
        inputs: &[f32; INPUTS],
        after: &[f32; OUTPUTS],
        slopes: &mut Self,
    ) -> [f32; INPUTS] {
        let mut before = [0.0; INPUTS];
        add_times(&mut slopes.bias, 1.0, after);
        for_active(
            inputs,
            #[inline(always)]
            |at| {
                add_times(&mut slopes.weights[at], inputs[at], after);
                let mut lanes = [0.0; 8];
                for unit in 0..OUTPUTS {
                    lanes[unit % 8] += self.weights[at][unit] * after[unit];
                }
                before[at] = lanes.iter().sum();
            },
        );
        before
    }
}
