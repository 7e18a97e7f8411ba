//! The value network, learnt by self-play: how much of a game's chance to go on a board has lost,
//! beside the best boards of the same sum.
//!
//! Its first layer adds up a vector for what each pair of neighbouring cells holds, as in the NNUE
//! of chess programs. Two small layers follow.

mod export;
mod learner;
mod self_play;
mod trainer;

use std::array::from_fn;
use std::cell::Cell;
use std::sync::LazyLock;

pub use trainer::ValueTrainer;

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
/// Training also has a vector for what each single cell holds, so that a rare pair is judged too.
const ALL_VECTORS: usize = VECTORS + 16 * 16;
const MEMO_BITS: u32 = 15;

static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::read(include_bytes!("network.weights")).expect("training writes this format")
});

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Vector([i16; WIDTH]);

/// A fully connected layer.
#[derive(Clone)]
struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    weights: Box<[[f32; OUTPUTS]; INPUTS]>,
    bias: [f32; OUTPUTS],
}

/// The layers after the first.
#[derive(Clone)]
struct Head {
    second: Dense<WIDTH, 32>,
    third: Dense<32, 32>,
    output: Dense<32, 1>,
}

struct Network {
    first: Box<[Vector; VECTORS]>,
    head: Head,
}

/// Visits the places of the inputs above zero, which are few.
#[inline(always)]
fn for_active<T: Copy + Default + PartialOrd>(inputs: &[T], mut visit: impl FnMut(usize)) {
    for (chunk, inputs) in inputs.chunks(64).enumerate() {
        let mut active = 0;
        for (at, eight) in inputs.as_chunks::<8>().0.iter().enumerate() {
            // The product gathers the lowest bit of each byte into the highest byte.
            let bytes = u64::from_le_bytes(from_fn(|at| u8::from(eight[at] > T::default())));
            active |= bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * at);
        }
        for at in Bits(active) {
            visit(64 * chunk + usize::from(at));
        }
    }
}

impl<const INPUTS: usize, const OUTPUTS: usize> Dense<INPUTS, OUTPUTS> {
    fn zeros() -> Self {
        Self { weights: Box::new([[0.0; OUTPUTS]; INPUTS]), bias: [0.0; OUTPUTS] }
    }

    /// The outputs for the inputs once they are rectified.
    #[inline(always)]
    fn run<T: Copy + Default + PartialOrd + Into<f32>>(
        &self,
        inputs: &[T; INPUTS],
    ) -> [f32; OUTPUTS] {
        let mut outputs = self.bias;
        for_active(
            inputs,
            #[inline(always)]
            |at| add_times(&mut outputs, inputs[at].into(), &self.weights[at]),
        );
        outputs
    }
}

#[inline(always)]
fn add_times<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

impl Head {
    fn zeros() -> Self {
        Self { second: Dense::zeros(), third: Dense::zeros(), output: Dense::zeros() }
    }

    /// All its numbers, in the order of the file.
    fn parts(&mut self) -> [&mut [f32]; 6] {
        let Self { second, third, output } = self;
        [
            second.weights.as_flattened_mut(),
            &mut second.bias,
            third.weights.as_flattened_mut(),
            &mut third.bias,
            output.weights.as_flattened_mut(),
            &mut output.bias,
        ]
    }
}

impl Network {
    /// Adds each single cell's vectors to those of one pair that has the cell.
    fn new(mut first: Vec<Vector>, mut head: Head) -> Self {
        let cells = first.split_off(VECTORS);
        for (cell, held) in (0..16).flat_map(|cell| (0..256).map(move |held| (cell, held))) {
            let pair = &mut first[256 * (cell / 4 * 3 + (cell & 2)) + held];
            pair.add(&cells[16 * cell + if cell % 2 == 0 { held / 16 } else { held % 16 }]);
        }
        head.second.weights.as_flattened_mut().iter_mut().for_each(|weight| *weight /= UNIT);
        let first = first.try_into().unwrap_or_else(|_| unreachable!("it was cut to that length"));
        Self { first, head }
    }

    /// After the version come the head, a step for each vector, and the vectors in their steps.
    fn read(bytes: &[u8]) -> Option<Self> {
        let (bytes, mut head) = (&mut bytes.strip_prefix(&[VERSION])?, Head::zeros());
        for number in head.parts().into_iter().flatten() {
            *number = f32::from_le_bytes(*bytes.split_off(..4)?.first_chunk()?);
        }
        let steps = bytes.split_off(..ALL_VECTORS)?;
        let scaled = |(vector, &step): ([i16; WIDTH], &u8)| {
            Vector(vector.map(|weight| weight * i16::from(step)))
        };
        let first = golomb::decode(bytes, ALL_VECTORS).into_iter().zip(steps).map(scaled);
        Some(Self::new(first.collect(), head))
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
        let [inputs @ .., last] = inputs(upright(board));
        let mut hidden = network.first[last];
        for input in inputs {
            hidden.add(&network.first[input]);
        }
        let Head { second, third, output } = &network.head;
        logistic(-output.run(&third.run(&second.run(&hidden.0)))[0])
    }
}

/// Which vectors an upright board adds up.
#[inline(always)]
fn inputs(board: Packed) -> [usize; PAIRS + 2] {
    let (ranks, sum) = (board.ranks().map(usize::from), board.sum() as usize);
    let mut inputs = [256 * PAIRS + sum % 1024 / 8; PAIRS + 2];
    inputs[PAIRS] = 256 * PAIRS + 128 + (sum / 1024).min(63);
    for pair in 0..PAIRS / 2 {
        let (left, down) = (pair / 3 * 4 + pair % 3, PAIRS / 2 + pair);
        inputs[pair] = 256 * pair + 16 * ranks[left] + ranks[left + 1];
        inputs[down] = 256 * down + 16 * ranks[pair] + ranks[pair + 4];
    }
    inputs
}

/// With (1 + x / n) ^ n for `exp`, whose bits vary by platform.
#[inline(always)]
fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (0..10).fold(1.0 - x.clamp(-20.0, 20.0) / 1024.0, |x, _| x * x))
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
