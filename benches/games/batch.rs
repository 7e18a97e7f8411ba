//! `batch/GAME`: steps of 1,024 environments, with observations, masks and restarts. The actions
//! are random legal ones, chosen beforehand so that only the batch is timed.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use boardgames_core::Chance;
use boardgames_core::env::Batch;
use boardgames_core::runtime::{GameKind, Registry, Rules};
use criterion::{Criterion, Throughput};

use crate::group;

const GAMES: usize = 1024;
/// Enough for every game to restart: a Pipes puzzle is truncated after 630.
const STEPS: usize = 640;

pub fn bench(criterion: &mut Criterion) {
    for &kind in Registry::default().games() {
        let recorded = LazyCell::new(|| record(kind));
        group(criterion, "batch")
            .throughput(Throughput::Elements((GAMES * STEPS) as u64))
            .bench_function(kind.name(), |bencher| {
                let (start, actions) = &*recorded;
                bencher.iter_custom(|rounds| (0..rounds).map(|_| replay(start, actions)).sum());
            });
    }
}

fn record(kind: GameKind) -> (Batch, Vec<usize>) {
    let start = kind.batch(&Rules::new(), GAMES, 1).expect("the default rules allow a game");
    let (mut batch, mut arrays) = (start.clone(), start.arrays());
    let (mut actions, mut chance) = (Vec::new(), Chance::new(1));
    for _ in 0..STEPS {
        for mask in arrays.masks.outer_iter() {
            let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action]).collect();
            actions.push(legal[chance.below(legal.len())]);
        }
        batch.step(&actions[actions.len() - GAMES..], arrays.buffers()).expect("they are legal");
    }
    (start, actions)
}

fn replay(start: &Batch, actions: &[usize]) -> Duration {
    let (mut batch, mut arrays) = (start.clone(), start.arrays());
    let began = Instant::now();
    for actions in actions.chunks(GAMES) {
        batch.step(actions, arrays.buffers()).expect("they are legal");
    }
    began.elapsed()
}
