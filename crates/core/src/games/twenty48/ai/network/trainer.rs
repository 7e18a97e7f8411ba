//! Learning the value network by temporal differences.

use std::fmt;

use super::export::export;
use super::learner::{Learner, Lesson};
use super::self_play::{SelfPlay, Teacher};
use crate::Chance;
use crate::games::morris::tables::Job;

const ROUNDS: u32 = 9000;
/// The sets of games, which threads can share out.
const SETS: u64 = 8;
const BATCH: usize = 8192;
/// It falls evenly to 0.
const LEARNING_RATE: f32 = 0.0016;
/// The rate rises over the first rounds, until Adam knows the size of the slopes.
const WARM_UP: u32 = 20;
/// The first and the last. A long trace spreads values quickly, and a short one has less noise.
const TRACES: [f32; 2] = [0.85, 0.5];

/// Learns the value network from its own games. In a round it plays, and meanwhile learns from the
/// round before. It yields each round's moves for one lost game.
///
/// A seed gives the same weights on every platform and with any number of threads.
pub struct ValueTrainer {
    learner: Learner,
    sets: Vec<SelfPlay>,
    chance: Chance,
    round: u32,
    run: fn(Vec<Job<'_>>),
}

impl ValueTrainer {
    /// `run` must call all the jobs of a round, in any order or at once. The first is the longest.
    pub fn new(seed: u64, run: fn(Vec<Job<'_>>)) -> Self {
        let mut chance = Chance::new(seed);
        let sets = (0..SETS).map(|set| SelfPlay::new(Chance::derive(seed, set))).collect();
        Self { learner: Learner::new(&mut chance), sets, chance, round: 0, run }
    }

    /// The network so far, as the file that this crate compiles in.
    pub fn to_bytes(&self) -> Vec<u8> {
        export(&self.learner)
    }
}

impl Iterator for ValueTrainer {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        if self.round == ROUNDS {
            return None;
        }
        let done = self.round as f32 / ROUNDS as f32;
        let rate = LEARNING_RATE * (1.0 - done) * self.round.min(WARM_UP) as f32 / WARM_UP as f32;
        self.round += 1;
        let (network, baseline) = self.learner.weights.snapshot();
        let trace = TRACES[0] + (TRACES[1] - TRACES[0]) * done;
        let teacher = &Teacher { network, baseline, trace };

        let Self { learner, sets, chance, run, .. } = self;
        let mut lessons: Vec<Lesson> =
            sets.iter_mut().flat_map(|set| set.lessons.drain(..)).collect();
        let mut jobs: Vec<Job<'_>> = vec![Box::new(move || {
            chance.shuffle(&mut lessons);
            lessons.chunks(BATCH).for_each(|batch| learner.learn(batch, rate));
        })];
        jobs.extend(sets.iter_mut().map(|set| Box::new(move || set.round(teacher)) as Job<'_>));
        run(jobs);
        let losses: u32 = self.sets.iter().map(|set| set.losses).sum();
        Some((self.sets.len() * SelfPlay::MOVES_A_ROUND) as f64 / f64::from(losses.max(1)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (ROUNDS - self.round) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for ValueTrainer {}

impl fmt::Debug for ValueTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ValueTrainer").field("round", &self.round).finish_non_exhaustive()
    }
}
