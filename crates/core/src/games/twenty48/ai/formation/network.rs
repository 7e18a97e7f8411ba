//! What `best` knows of the tables before they are built: for each a small neural network that
//! estimates its risks, and that search then corrects.
//!
//! The first layer is a sum of vectors, one for what each of some tuples of cells holds, as in the
//! NNUE of chess programs. The output adds half of the rectified sums and subtracts the others.

use std::sync::OnceLock;

use super::super::golomb;
use super::super::packed::{Packed, Slider};
use super::super::search::{Evaluator, LOST, Pruning};
use super::task::{Outcome, Task};

/// The units of the hidden layer.
pub(super) const WIDTH: usize = 32;
/// The vectors that a position adds up: one for each tuple, and one for its sum.
pub(super) const INPUTS: usize = TUPLES.len() + 1;
/// The output when all weights are 0.
pub(super) const BIAS: f32 = 0.7;
/// What 1 stands for in a stored weight.
pub(super) const STEP: f32 = 1.0 / 1024.0;

const TUPLES: [[usize; 4]; 9] = [
    [8, 9, 10, 11],
    [12, 13, 14, 15],
    [3, 7, 11, 15],
    [8, 9, 12, 13],
    [9, 10, 13, 14],
    [10, 11, 14, 15],
    [3, 7, 10, 11],
    [7, 9, 10, 14],
    [6, 7, 8, 10],
];

/// The number of vectors in the network of a task.
pub(super) fn vectors(task: Task) -> usize {
    TUPLES.len() * usize::from(task.rank() + 1).pow(4) + task.most() as usize / 2 + 1
}

/// Which vectors the free cells add up. `None` past the task's greatest sum.
#[inline(always)]
pub(super) fn inputs(task: Task, free: Packed) -> Option<[usize; INPUTS]> {
    let (radix, sum) = (usize::from(task.rank() + 1), free.sum());
    let mut inputs = [TUPLES.len() * radix.pow(4) + sum as usize / 2; INPUTS];
    for (tuple, cells) in TUPLES.into_iter().enumerate() {
        inputs[tuple] =
            cells.into_iter().fold(tuple, |at, cell| at * radix + usize::from(free.rank(cell)));
    }
    (sum <= task.most()).then_some(inputs)
}

/// A network's output is the fourth root of the risk, so that small risks are told apart as well as
/// large ones.
pub(super) fn output_for(risk: f32) -> f32 {
    risk.sqrt().sqrt()
}

pub(super) struct Network {
    task: Task,
    vectors: Vec<[i16; WIDTH]>,
}

impl Network {
    pub(super) fn shipped(task: Task) -> &'static Self {
        static ALL: [OnceLock<Network>; Task::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[task.index()].get_or_init(|| {
            let mut rest: &[u8] = include_bytes!("networks.weights");
            let mut parts = std::iter::from_fn(|| {
                let length = u32::from_le_bytes(*rest.split_off(..4)?.first_chunk()?);
                rest.split_off(..length as usize)
            });
            Self::new(task, parts.nth(task.index()).expect("training writes every network"))
        })
    }

    pub(super) fn new(task: Task, bytes: &[u8]) -> Self {
        Self { task, vectors: golomb::decode(bytes, vectors(task)) }
    }

    /// The risk of free cells that have just slid.
    #[inline(always)]
    pub(super) fn risk(&self, free: Packed) -> f32 {
        let Some(inputs) = inputs(self.task, free) else { return 1.0 };
        let mut hidden = [0_i16; WIDTH];
        for input in inputs {
            hidden.iter_mut().zip(&self.vectors[input]).for_each(|(sum, weight)| *sum += weight);
        }
        let (added, taken) = hidden.split_at(WIDTH / 2);
        let total: i32 =
            added.iter().zip(taken).map(|(&a, &b)| i32::from(a.max(0) - b.max(0))).sum();
        let root = (BIAS + STEP * total as f32).clamp(0.0, 1.0);
        (root * root) * (root * root)
    }
}

/// Judges the boards of a task for the search, which then keeps to moves that leave the walls.
pub(in super::super) struct Estimator {
    open: &'static Network,
    next: Option<&'static Network>,
    slider: Slider,
}

impl Estimator {
    pub(in super::super) const PRUNING: Pruning =
        Pruning { margin: LOST / 2000, share: 1.0, reduction_cells: u32::MAX };

    pub(in super::super) fn of(task: Task) -> Self {
        let next = task.next().map(Network::shipped);
        Self { open: Network::shipped(task), next, slider: Slider::new() }
    }

    fn made(&self, free: Packed) -> i32 {
        self.next.map_or(0, |next| (LOST as f32 * next.risk(free)) as i32)
    }
}

impl Evaluator for Estimator {
    const NODES_PER_MOVE: u64 = 3;

    fn loss(&self, _root: Packed) -> i32 {
        LOST
    }

    #[inline(always)]
    fn moves(&self, board: Packed) -> [(Packed, i32); 4] {
        let mut moves = [(board, LOST); 4];
        for (entry, slid) in moves.iter_mut().zip(self.slider.slid(board)) {
            match self.open.task.outcome(slid) {
                _ if slid == board => {}
                Outcome::Open(free) => *entry = (slid, (LOST as f32 * self.open.risk(free)) as i32),
                Outcome::Made(free) => *entry = (slid, self.made(free)),
                Outcome::Broken => {}
            }
        }
        moves
    }

    #[inline(always)]
    fn final_cost(&self, board: Packed) -> Option<i32> {
        match self.open.task.outcome(board) {
            Outcome::Made(free) => Some(self.made(free)),
            _ => (Task::free(board).sum() > self.open.task.most()).then_some(LOST),
        }
    }
}
