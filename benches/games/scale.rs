//! The real program on some work and on ten times as much. Its rate should not fall.

use std::time::Duration;

use assert_cmd::Command;
use criterion::{BenchmarkId, Criterion, Throughput};

/// A puzzle that turning one tile never solves, so a game of it can be of any length.
const ENDLESS: &str = "3x1:1a1";

pub fn bench(criterion: &mut Criterion) {
    let turns = |count: usize| "cw:a1\n".repeat(count);
    at_two_sizes(criterion, "record", 50_000, |count| {
        let head = format!("boardgames record 1\ngame: pipes\nrule board: {ENDLESS}\nmoves:\n");
        ("replay FILE --json".into(), head + &turns(count))
    });
    at_two_sizes(criterion, "line-mode", 3_000, |count| {
        (format!("pipes --plain --p1 human --board {ENDLESS}"), turns(count))
    });
    at_two_sizes(criterion, "batch", 10_000, |count| {
        ("solve connect4".into(), "4455\n".repeat(count))
    });
    at_two_sizes(criterion, "arena", 5_000, |count| {
        (format!("arena connect4 random random --threads 1 --games {count}"), String::new())
    });
}

/// `job` gives the arguments for a size, and the input, which is both stdin and `FILE`.
fn at_two_sizes(
    criterion: &mut Criterion,
    name: &str,
    size: usize,
    job: impl Fn(usize) -> (String, String),
) {
    let mut group = crate::group(criterion, "scale");
    group.measurement_time(Duration::from_secs(2));
    for count in [size, 10 * size] {
        group.throughput(Throughput::Elements(count as u64));
        group.bench_function(BenchmarkId::new(name, count), |bencher| {
            let (home, (arguments, input)) = (tempfile::tempdir().unwrap(), job(count));
            std::fs::write(home.path().join("FILE"), &input).unwrap();
            let mut program = Command::new(env!("CARGO_BIN_EXE_boardgames"));
            program.args(arguments.split(' ')).write_stdin(input);
            program.current_dir(home.path()).env("BOARDGAMES_HOME", home.path());
            bencher.iter(|| program.assert().success());
        });
    }
}
