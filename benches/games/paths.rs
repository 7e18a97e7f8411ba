//! Pipes, Snake and Greed: making and solving puzzles, hints, and whole games.

use std::process::Command;
use std::time::{Duration, Instant};

use boardgames_core::games::greed::Greed;
use boardgames_core::games::pipes::net::Board;
use boardgames_core::games::pipes::{Difficulty, Pipes};
use boardgames_core::games::snake::Snake;
use boardgames_core::{Budget, Listed, Seat, Size};
use criterion::{BatchSize, Criterion};
use serde_json::{Value, json};

use crate::group;

const PUZZLE_SIZE: Size = Size::new(25, 25).unwrap();
/// Where Simon Tatham's Net may be installed, to compare with.
const NET_PROGRAMS: [&str; 2] = ["sgt-net", "/usr/games/sgt-net"];

pub fn bench(criterion: &mut Criterion) {
    puzzles(criterion);
    hint::<Pipes>(criterion, "pipes-net", json!({"size": PUZZLE_SIZE}), 100);
    hint::<Pipes>(criterion, "pipes-flow", json!({"mode": "flow"}), 10);
    hint::<Snake>(criterion, "snake", json!({}), 10_000);
    hint::<Greed>(criterion, "greed", json!({}), 50);
    whole_game::<Snake>(criterion, "best", json!({"size": "20x20"}));
    whole_game::<Greed>(criterion, "hard", json!({}));
}

fn puzzles(criterion: &mut Criterion) {
    let generate = |difficulty, seed| {
        Board::generate(PUZZLE_SIZE, false, difficulty, seed).expect("a fair size")
    };
    let mut group = group(criterion, "pipes");
    for &difficulty in Difficulty::ALL {
        let mut seeds = 0..;
        group.bench_function(format!("generate-{PUZZLE_SIZE}/{difficulty}"), |bencher| {
            bencher.iter(|| seeds.next().map(|seed| generate(difficulty, seed)));
        });
    }
    if let Some(net) = NET_PROGRAMS.into_iter().find(|net| time_net(net, 1).is_some()) {
        group.bench_function(format!("generate-{PUZZLE_SIZE}/sgt-net"), |bencher| {
            bencher.iter_custom(|count| {
                // The time that it takes to start is not the generator's.
                let [many, one] =
                    [count + 1, 1].map(|count| time_net(net, count).expect("it ran before"));
                many.saturating_sub(one).max(Duration::from_nanos(1))
            });
        });
    }
    let puzzles: Vec<_> = (0..32).map(|seed| generate(Difficulty::Hard, seed)).collect();
    let mut puzzles = puzzles.iter().cycle();
    group.bench_function(format!("solve-{PUZZLE_SIZE}"), |bencher| {
        bencher.iter(|| puzzles.next().map(|puzzle| puzzle.solve(&mut Budget::default())));
    });
}

/// The time that `program` takes to generate `count` puzzles, if it runs.
fn time_net(program: &str, count: u64) -> Option<Duration> {
    let start = Instant::now();
    let args = ["--generate".to_owned(), count.to_string(), PUZZLE_SIZE.to_string()];
    Command::new(program).args(args).output().ok()?.status.success().then(|| start.elapsed())
}

/// The game after an `agent` has made up to that many `moves`.
fn played<G: Listed>(agent: &str, rules: &Value, moves: usize) -> G {
    let config = serde_json::from_value(rules.clone()).expect("the game has these rules");
    let mut game = G::new(&config, 1).expect("the rules allow a game");
    let mut agent = G::agent(agent, 1).expect("the catalogue lists it");
    for _ in 0..moves {
        let Ok(action) = agent.choose(&game.view(Seat::First), &mut Budget::default()) else {
            break;
        };
        game.apply(action).expect("the move is legal");
    }
    game
}

/// A hint from an analyst that has not seen the game before.
fn hint<G: Listed>(criterion: &mut Criterion, name: &str, rules: Value, moves: usize) {
    let view = played::<G>("hard", &rules, moves).view(Seat::First);
    group(criterion, "hint").bench_function(name, |bencher| {
        bencher.iter_batched_ref(
            || G::analyst().expect("the game has one"),
            |analyst| analyst.analyze(&view, &mut Budget::default()).expect("the game goes on"),
            BatchSize::PerIteration,
        );
    });
}

fn whole_game<G: Listed>(criterion: &mut Criterion, agent: &str, rules: Value) {
    group(criterion, "whole-game").bench_function(format!("{}/{agent}", G::NAME), |bencher| {
        bencher.iter(|| played::<G>(agent, &rules, usize::MAX));
    });
}
