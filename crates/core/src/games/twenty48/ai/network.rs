//! The value network, learnt by self-play (`crates/core/training`): how much of a game's chance to
//! go on a board has lost, beside the best boards of the same sum.
//!
//! Its first layer adds up a vector for what each pair of neighbouring cells holds, as in the NNUE
//! of chess programs. Two small layers follow.

use std::array::from_fn;
use std::cell::Cell;
use std::sync::LazyLock;

use super::golomb;
use super::packed::{Packed, Slider};
use super::search::{Evaluator, LOST, Pruning};
use crate::bits::Bits;

const VERSION: u8 = 1;
/// The units of the first layer.
const WIDTH: usize = 256;
/// What 1 is in the first layer.
const UNIT: f32 = 1024.0;
/// Twelve along the rows, then twelve down the columns.
const PAIRS: usize = 24;
/// A vector for what each pair holds, and for the low and the high bits of the sum.
const VECTORS: usize = 256 * PAIRS + 128 + 64;
const MEMO_BITS: u32 = 15;

static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::read(include_bytes!("network.weights")).expect("training writes this format")
});

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i16; WIDTH]);

/// A fully connected layer.
struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: Box<[[f32; OUTPUTS]; INPUTS]>,
    bias: [f32; OUTPUTS],
}

struct Network {
    first: Box<[Vector; VECTORS]>,
    second: Dense<WIDTH, 32>,
    third: Dense<32, 32>,
    output: Dense<32, 1>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    fn read(bytes: &mut &[u8], scale: f32) -> Option<Self> {
        let mut row = |scale: f32| {
            let floats = bytes.split_off(..4 * OUTPUTS)?.as_chunks().0;
            Some(from_fn(|at| scale * f32::from_le_bytes(floats[at])))
        };
        let weights: Box<[_]> = (0..INPUTS).map(|_| row(scale)).collect::<Option<_>>()?;
        Some(Self { weights: weights.try_into().ok()?, bias: row(1.0)? })
    }

    /// Rectifies the inputs by skipping those below zero, which most are.
    #[inline(always)]
    fn run<T: Copy + Default + PartialOrd + Into<f32>>(
        &self,
        inputs: &[T; INPUTS],
    ) -> [f32; OUTPUTS] {
        let mut outputs = self.bias;
        for (inputs, weights) in inputs.chunks(64).zip(self.weights.chunks(64)) {
            let mut active = 0;
            for (at, eight) in inputs.as_chunks::<8>().0.iter().enumerate() {
                // The product gathers the lowest bit of each byte into the highest byte.
                let bytes = u64::from_le_bytes(from_fn(|at| u8::from(eight[at] > T::default())));
                active |= bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * at);
            }
            for at in Bits(active) {
                let (input, weights) = (inputs[usize::from(at)].into(), &weights[usize::from(at)]);
                outputs.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
            }
        }
        outputs
    }
}

impl Network {
    /// After the version come the small layers, a step for each vector, and the vectors in their
    /// steps. The last 256 of those are for single cells, and are added here to a pair's.
    fn read(bytes: &[u8]) -> Option<Self> {
        let bytes = &mut bytes.strip_prefix(&[VERSION])?;
        let second = Dense::read(bytes, 1.0 / UNIT)?;
        let (third, output) = (Dense::read(bytes, 1.0)?, Dense::read(bytes, 1.0)?);
        let steps = bytes.split_off(..VECTORS + 256)?;
        let scaled = |(vector, &step): ([i16; WIDTH], &u8)| {
            Vector(vector.map(|weight| weight * i16::from(step)))
        };
        let mut first: Vec<_> =
            golomb::decode(bytes, steps.len()).into_iter().zip(steps).map(scaled).collect();
        let cells = first.split_off(VECTORS);
        for (cell, held) in (0..16).flat_map(|cell| (0..256).map(move |held| (cell, held))) {
            let pair = &mut first[256 * (cell / 4 * 3 + (cell & 2)) + held];
            pair.add(&cells[16 * cell + if cell % 2 == 0 { held / 16 } else { held % 16 }]);
        }
        Some(Self { first: first.try_into().ok()?, second, third, output })
    }
}

impl Vector {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &add)| *sum = sum.saturating_add(add));
    }
}

crate::simd::vectorised! {
    /// The risk of a board that has just slid, from 0 to 1.
    fn risk(network: &Network, board: Packed) -> f32 {
        let board = upright(board);
        let (ranks, sum) = (board.ranks().map(usize::from), board.sum() as usize);
        let mut inputs = [256 * PAIRS + 128 + (sum / 1024).min(63); PAIRS + 1];
        for pair in 0..PAIRS / 2 {
            let (left, down) = (pair / 3 * 4 + pair % 3, PAIRS / 2 + pair);
            inputs[pair] = 256 * pair + 16 * ranks[left] + ranks[left + 1];
            inputs[down] = 256 * down + 16 * ranks[pair] + ranks[pair + 4];
        }
        let mut hidden = network.first[256 * PAIRS + sum % 1024 / 8];
        for input in inputs {
            hidden.add(&network.first[input]);
        }
        let [safety] = network.output.run(&network.third.run(&network.second.run(&hidden.0)));
        // The logistic function, with (1 + x / n) ^ n for `exp`, whose bits vary by platform.
        let odds = (0..10).fold(1.0 + safety.clamp(-20.0, 20.0) / 1024.0, |x, _| x * x);
        1.0 / (1.0 + odds)
    }
}

/// Turned so that the centre of mass is at the top left, and nearer the top than the left.
#[inline(always)]
fn upright(board: Packed) -> Packed {
    let moment = |board: Packed| {
        let row = |index| Packed(board.row(index).into()).sum() as i32;
        3 * (row(3) - row(0)) + row(2) - row(1)
    };
    let (right, down) = (moment(board.transposed()), moment(board));
    let board = board.symmetries()[usize::from(right > 0) + 2 * usize::from(down > 0)];
    if right.abs() > down.abs() { board.transposed() } else { board }
}

/// Judges boards by the network. It remembers the latest costs, which the searches of the next
/// moves mostly need again.
pub(super) struct Judge {
    network: &'static Network,
    slider: Slider,
    memo: Vec<Cell<(Packed, i32)>>,
}

impl Judge {
    pub(super) const PRUNING: Pruning =
        Pruning { margin: LOST / 4000, share: 1.0, reduction_cells: u32::MAX };

    pub(super) fn new() -> Self {
        let memo = vec![Cell::default(); 1 << MEMO_BITS];
        Self { network: &TRAINED, slider: Slider::new(), memo }
    }

    /// The cost of a board that has just slid.
    #[inline(always)]
    pub(super) fn cost(&self, board: Packed) -> i32 {
        let entry = &self.memo[board.hash() & ((1 << MEMO_BITS) - 1)];
        if entry.get().0 != board {
            entry.set((board, (LOST as f32 * risk(self.network, board)) as i32));
        }
        entry.get().1
    }
}

impl Evaluator for Judge {
    const NODES_PER_MOVE: u64 = 16;

    fn loss(&self, _root: Packed) -> i32 {
        LOST
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [(Packed, i32); 4] {
        self.slider.costed(board, LOST, |after| self.cost(after))
    }
}
