//! Writing a trained network in the format of `network.weights`.

use super::super::golomb;
use super::learner::{Learner, nearest};
use super::{UNIT, VERSION, WIDTH};

/// With the other weights of 2048, this stays under 3 MB.
const MOST_BYTES: usize = 950_000;
const COARSEST: f32 = 128.0;

/// The finest rounding that fits. A vector is rounded the more finely, the steeper its slopes were.
pub(super) fn export(learner: &Learner) -> Vec<u8> {
    let steepness: Vec<f32> =
        learner.squares.first.iter().map(|squares| squares.iter().sum::<f32>().sqrt()).collect();
    let mut noise = steepness.iter().sum::<f32>() / steepness.len() as f32 / 64.0 + 1e-9;
    loop {
        let step = |steepness| nearest(f32::clamp(noise / steepness, 1.0, COARSEST)) as u8;
        let steps: Vec<u8> = steepness.iter().map(step).collect();
        let bytes = encode(learner, &steps);
        if bytes.len() <= MOST_BYTES || steps.iter().all(|&step| f32::from(step) == COARSEST) {
            return bytes;
        }
        noise *= 1.1;
    }
}

fn encode(learner: &Learner, steps: &[u8]) -> Vec<u8> {
    let mut head = learner.weights.head.clone();
    let head = head.parts().into_iter().flatten().flat_map(|number| number.to_le_bytes());
    let in_steps = |(vector, &step): (&[f32; WIDTH], &u8)| {
        vector.map(|weight| nearest(UNIT * weight / f32::from(step)))
    };
    let vectors: Vec<_> = learner.weights.first.iter().zip(steps).map(in_steps).collect();
    [VERSION]
        .into_iter()
        .chain(head)
        .chain(steps.to_vec())
        .chain(golomb::encode(&vectors))
        .collect()
}
