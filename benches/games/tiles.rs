//! The searches of 2048 and Tetris. `search/...` counts the nodes of a budget as its elements.

use boardgames_core::games::tetris::{self, Tetris};
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::{Budget, Listed, Seat};
use criterion::{Criterion, Throughput};
use serde_json::{Value, json};

use crate::group;

pub fn bench(criterion: &mut Criterion) {
    let by_lines = json!({"board": "2048 1024 256 128/8 16 32 64/4 2 8 0/2 0 0 0"});
    analysis::<Twenty48>(criterion, "2048-lines", by_lines);
    let by_network = json!({"board": "8192 4096 256 128/2048 1024 32 64/4 16 8 0/2 0 0 0"});
    analysis::<Twenty48>(criterion, "2048-endgame", by_network);
    for level in [1, Tetris::MAX_LEVEL] {
        let rules = json!({"level": level, "board": "...##...../#.######../########../#########."});
        analysis::<Tetris>(criterion, &format!("tetris-level-{level}"), rules);
    }
    group(criterion, "tetris-10x10")
        .throughput(Throughput::Elements(tetris::play_ten_by_ten(1, false)))
        .bench_function("lines", |bencher| bencher.iter(|| tetris::play_ten_by_ten(1, false)));
}

/// A hint at the usual effort.
fn analysis<G: Listed>(criterion: &mut Criterion, name: &str, rules: Value) {
    let config = serde_json::from_value(rules).expect("the rules are valid");
    let view = G::new(&config, 1).expect("the rules allow a game").view(Seat::First);
    let mut analyst = G::analyst().expect("the game has an analyst");
    let mut analyze = || {
        let mut budget = Budget::default();
        analyst.analyze(&view, &mut budget).expect("the game goes on");
        budget.spent()
    };
    group(criterion, "search")
        .throughput(Throughput::Elements(analyze()))
        .bench_function(name, |bencher| bencher.iter(&mut analyze));
}
