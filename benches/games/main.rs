//! All benchmarks, a module for each topic. `cargo bench -- heatmap` runs those with that word in
//! their name.

mod agents;
mod batch;
mod battleships;
mod connect4;
mod morris;
mod moves;
mod paths;
mod puzzles;
mod scale;
#[cfg(unix)]
mod terminal;
mod tiles;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};

/// A group that takes as few rounds of a slow workload as criterion allows.
fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// Short samples, because there are about a hundred benchmarks. Flags override them.
fn quick() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .nresamples(10_000)
}

criterion_group! {
    name = benches;
    config = quick();
    targets =
        moves::bench,
        batch::bench,
        agents::bench,
        paths::bench,
        connect4::bench,
        tiles::bench,
        battleships::bench,
        morris::bench,
        puzzles::bench,
        scale::bench,
}
#[cfg(unix)]
criterion_group! {
    name = on_unix;
    config = quick();
    targets = terminal::bench,
}
#[cfg(unix)]
criterion_main!(benches, on_unix);
#[cfg(not(unix))]
criterion_main!(benches);
