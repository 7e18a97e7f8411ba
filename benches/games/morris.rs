//! Morris: the solver, look-ups in its tables, and the engine's search.

use boardgames_core::games::morris::tables::{OneThread, Scope, Tables};
use boardgames_core::games::morris::{Config, Engine, Morris};
use boardgames_core::{Agent, Budget, Chance, Game, Seat};
use criterion::{Criterion, Throughput};

use crate::group;

const NODES: u64 = 500_000;

pub fn bench(criterion: &mut Criterion) {
    let solve = || {
        let mut tables = Tables::new(false);
        tables.solve_endgames(3, &mut OneThread).expect("one thread never stops");
        tables
    };
    let subspace = Scope::Endgames(3).subspaces()[0];
    let mut group = group(criterion, "morris");
    group.throughput(Throughput::Elements(subspace.entries()));
    group.bench_function("solve-3-3", |bencher| bencher.iter(solve));

    group.throughput(Throughput::Elements(1));
    group.bench_function("look-up", |bencher| {
        let (tables, mut chance) = (solve(), Chance::new(1));
        let boards: Vec<_> = (0..1000).map(|_| subspace.sample(&mut chance)).collect();
        let mut boards = boards.iter().cycle();
        bencher.iter(|| tables.value(boards.next()?));
    });

    group.throughput(Throughput::Elements(NODES));
    for (name, board) in [
        ("search-placing", "....W.....B..W.....B.... w 7 7"),
        ("search-sliding", "WB.BW.W.BWB..WB.BW.B.W.. w 0 0"),
    ] {
        let mut config = Config::default();
        config.board = board.parse().expect("the board is valid");
        let view = Morris::new(&config, 0).expect("the board is valid").view(Seat::First);
        group.bench_function(name, |bencher| {
            bencher.iter(|| Engine::new(1).choose(&view, &mut Budget::nodes(NODES)))
        });
    }
}
