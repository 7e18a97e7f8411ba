//! Training the endgame's network from scratch, by temporal-difference learning.

use std::fmt;

use super::endgame::{TUPLES, WEIGHTS, WON, is_won, tuples};
use super::packed::{Packed, Slider};
use super::sparse;
use crate::Chance;

const ROUNDS: usize = 40;
const MOVES_PER_ROUND: usize = 1_000_000;
/// The boards that games start from. A hex digit is a rank: `a` is 1024 and `d` is 8192.
const TOP_ROWS: [u64; 2] = [0xdcb0, 0xdcba];
/// Games that go on from the middle of the one before, which gives the late boards more practice.
const RESTARTS: usize = 2;
/// The discount for each move. The target decays towards half a win, which rewards staying alive,
/// so there is something to learn long before the first win.
const DISCOUNT: f32 = 0.002;
/// The share of an error that one update can take away.
const LEARNING_RATE: f32 = 0.5;
/// Smaller weights are stored as 0. They are most of the table, and matter little.
const LEAST_WEIGHT: f32 = 3.5;

/// Plays the endgame by its own values, with no search, and after each game moves the value of
/// every board towards that of those after it. A seed gives the same weights on every platform;
/// seed 0 gives those in this crate.
///
/// As an iterator it plays a million moves at a time, and yields the percentage of games won.
pub struct EndgameTrainer {
    weights: Vec<f32>,
    /// Temporal coherence: for each weight, the sum of its errors and of their sizes. Their ratio
    /// is its learning rate, so it settles once its errors cancel out.
    errors: Vec<[f32; 2]>,
    chance: Chance,
    rounds_left: usize,
}

impl EndgameTrainer {
    /// A trainer that knows nothing yet.
    pub fn new(seed: u64) -> Self {
        let (weights, errors) = (vec![0.0; WEIGHTS], vec![[0.0; 2]; WEIGHTS]);
        Self { weights, errors, chance: Chance::new(seed), rounds_left: ROUNDS }
    }

    /// The weights so far, as the file that this crate compiles in.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored =
            |&weight: &f32| if weight.abs() < LEAST_WEIGHT { 0 } else { weight.round() as i16 };
        sparse::encode(&self.weights.iter().map(stored).collect::<Vec<_>>())
    }

    fn value(&self, tuples: &[usize; TUPLES]) -> f32 {
        let sum = |tuples: &[usize]| tuples.iter().map(|&at| self.weights[at]).sum::<f32>();
        tuples.chunks_exact(4).map(sum).sum()
    }

    /// Plays on from a board, and returns it as it was after each slide, and whether it won.
    fn play(&mut self, mut board: Packed) -> (Vec<Packed>, bool) {
        let mut boards = Vec::new();
        loop {
            board = board.with_new_tile(&mut self.chance);
            let legal = Slider::new().slid(board).into_iter().filter(|&after| after != board);
            let value = |after| if is_won(after) { f32::MAX } else { self.value(&tuples(after)) };
            match legal.map(|after| (after, value(after))).max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((after, _)) if !is_won(after) => board = after,
                end => return (boards, end.is_some()),
            }
            boards.push(board);
        }
    }

    fn learn(&mut self, boards: &[Packed], won: bool) {
        let mut target = if won { WON as f32 } else { 0.0 };
        for &board in boards.iter().rev() {
            let tuples = tuples(board);
            let error = target - self.value(&tuples);
            for at in tuples.into_iter().filter(|_| error != 0.0) {
                let [sum, sizes] = &mut self.errors[at];
                (*sum, *sizes) = (*sum + error, *sizes + error.abs());
                self.weights[at] += sum.abs() / *sizes * error * (LEARNING_RATE / TUPLES as f32);
            }
            // TD(λ): the target of the board before blends the result with this board's value.
            target -= 0.375 * error;
            target += DISCOUNT * (WON as f32 / 2.0 - target);
        }
    }
}

impl Iterator for EndgameTrainer {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        let (mut moves, mut games, mut wins) = (0, 0, 0);
        while moves < MOVES_PER_ROUND {
            let mut start = Packed(TOP_ROWS[self.chance.below(TOP_ROWS.len())]);
            for _ in 0..=RESTARTS {
                let (boards, won) = self.play(start);
                self.learn(&boards, won);
                start = boards.get(boards.len() / 2).copied().unwrap_or(start);
                (moves, games, wins) = (moves + boards.len(), games + 1, wins + u32::from(won));
            }
        }
        Some(100.0 * f64::from(wins) / f64::from(games))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rounds_left, Some(self.rounds_left))
    }
}

impl ExactSizeIterator for EndgameTrainer {}

impl fmt::Debug for EndgameTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EndgameTrainer")
            .field("rounds_left", &self.rounds_left)
            .finish_non_exhaustive()
    }
}
