//! Fitting a task's network to its table, by gradient descent on the positions that the network's
//! own play meets.

use std::sync::Arc;

use super::super::golomb;
use super::super::packed::{Packed, Slider};
use super::layer::{Layer, Tables};
use super::network::{BIAS, INPUTS, STEP, WIDTH, inputs, output_for, vectors};
use super::task::{Outcome, Task};
use crate::Chance;

/// The first learning rate, which falls evenly to 0.
const LEARNING_RATE: f32 = 0.004;
/// The spread of the first weights.
const FIRST_WEIGHTS: f32 = 0.003;
/// The noise on the outputs in play, so that it also meets the positions that a search looks at.
const EXPLORATION: f32 = 0.05;
/// A move whose output is this far above the best is plainly bad, and its exact value matters less.
const PLAINLY_BAD: f32 = 0.1;
const PLAINLY_BAD_WEIGHT: f32 = 0.2;
/// A vector that was met less often than once in this many moves is stored as zeros, to save room.
const RARE: u64 = 400_000;

/// The moves to learn from. The risky tasks need the most.
fn usual_moves(task: Task) -> u64 {
    match task.tile() {
        512 => 110_000_000,
        256 => 45_000_000,
        128 => 18_000_000,
        _ => 10_000_000,
    }
}

/// The network of `task`, as its part of the file that this crate compiles in: its length in four
/// bytes, and its weights. It learns from the usual number of moves divided by `haste`. `None` if
/// `tables` lack a layer. A seed gives the same weights on every platform.
pub fn distil(tables: &dyn Tables, task: Task, seed: u64, haste: u64) -> Option<Vec<u8>> {
    let layers =
        task.sums().rev().map(|sum| tables.layer(task, sum)).collect::<Option<Vec<_>>>()?;
    let weights = fit(task, &layers, &mut Chance::new(seed), usual_moves(task) / haste);
    let bytes = golomb::encode(&weights);
    Some([&(bytes.len() as u32).to_le_bytes()[..], &bytes].concat())
}

crate::simd::vectorised! {
    fn fit(task: Task, layers: &[Arc<Layer>], chance: &mut Chance, moves: u64) -> Vec<[i16; WIDTH]> {
        let first = |chance: &mut Chance| FIRST_WEIGHTS * (2.0 * fraction(chance) - 1.0);
        let mut weights: Vec<[f32; WIDTH]> =
            (0..vectors(task)).map(|_| std::array::from_fn(|_| first(chance))).collect();
        let (mut met, slider, mut board) = (vec![0_u64; weights.len()], Slider::new(), None);
        for played in 0..moves {
            let before = board.take().unwrap_or_else(|| random_start(task, chance));
            let Some(layer) = layers.get(Task::free(before).sum() as usize / 2) else { continue };
            let slid = slider.slid(before);
            let mut lessons = [None; 4];
            for (lesson, slid) in lessons.iter_mut().zip(slid).filter(|&(_, slid)| slid != before) {
                if let Outcome::Open(free) = task.outcome(slid) {
                    *lesson = inputs(task, free).zip(Some(output_for(layer.risk(free).get())));
                }
            }
            let least = lessons.iter().flatten().fold(1.0_f32, |least, lesson| least.min(lesson.1));
            let rate = LEARNING_RATE * (1.0 - played as f32 / moves as f32);
            let mut chosen = (f32::MAX, before);
            for (lesson, slid) in lessons.into_iter().zip(slid) {
                let Some((inputs, wanted)) = lesson else { continue };
                let output = learn(&mut weights, &inputs, wanted, least, rate);
                inputs.iter().for_each(|&input| met[input] += 1);
                let noisy = output + EXPLORATION * fraction(chance);
                chosen = if noisy < chosen.0 { (noisy, slid) } else { chosen };
            }
            // Where the tile can be made, play goes on half the time, as a search may.
            let can_end = slid.iter().any(|&slid| matches!(task.outcome(slid), Outcome::Made(_)));
            let ends = least == 1.0 || (can_end && chance.below(2) == 0);
            board = (!ends).then(|| chosen.1.with_new_tile(chance));
        }
        let stored = |(vector, met): ([f32; WIDTH], u64)| {
            vector.map(|weight| if met * RARE < moves { 0 } else { (weight / STEP).round() as i16 })
        };
        weights.into_iter().zip(met).map(stored).collect()
    }
}

/// One step of gradient descent on the squared error. Returns the output before it.
#[inline(always)]
fn learn(
    weights: &mut [[f32; WIDTH]],
    inputs: &[usize; INPUTS],
    wanted: f32,
    least: f32,
    rate: f32,
) -> f32 {
    let mut hidden = [0.0_f32; WIDTH];
    for &input in inputs {
        hidden.iter_mut().zip(&weights[input]).for_each(|(sum, weight)| *sum += weight);
    }
    let mut lanes = [0.0_f32; 8];
    for unit in 0..WIDTH / 2 {
        lanes[unit % 8] += hidden[unit].max(0.0) - hidden[unit + WIDTH / 2].max(0.0);
    }
    let output = BIAS + lanes.iter().sum::<f32>();
    let weight = if wanted.min(output) > least + PLAINLY_BAD { PLAINLY_BAD_WEIGHT } else { 1.0 };
    // Beyond 0 and 1 the output is cut off, so it may lie there.
    let is_cut = (wanted == 1.0 && output > 1.0) || (wanted == 0.0 && output < 0.0);
    let step = if is_cut { 0.0 } else { (wanted - output) * rate * weight };
    let signed = |unit: usize| if unit < WIDTH / 2 { step } else { -step };
    let steps: [f32; WIDTH] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { signed(unit) } else { 0.0 });
    for &input in inputs {
        weights[input].iter_mut().zip(&steps).for_each(|(weight, step)| *weight += step);
    }
    output
}

fn fraction(chance: &mut Chance) -> f32 {
    chance.below(1 << 16) as f32 / (1 << 16) as f32
}

/// A few small tiles in the free cells, as a merge of the walls leaves them.
pub(in super::super) fn random_start(task: Task, chance: &mut Chance) -> Packed {
    const RANKS: [u8; 18] = [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
    let fill = 2 + chance.below(7);
    let mut cell = || if chance.below(10) < fill { RANKS[chance.below(RANKS.len())] } else { 0 };
    let board =
        Packed(task.empty().0 | Task::free(Packed::from_ranks(std::array::from_fn(|_| cell()))).0);
    if matches!(task.outcome(board), Outcome::Open(_)) { board } else { random_start(task, chance) }
}
