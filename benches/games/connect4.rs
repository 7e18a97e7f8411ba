//! The Connect Four solver from an empty table, and perft with every move played.

use std::hint::black_box;

use boardgames_core::Budget;
use boardgames_core::games::connect4::{Board, Solver};
use boardgames_core::search::Position;
use criterion::{BatchSize, Criterion, Throughput};

use crate::group;

const POSITIONS: [(&str, &str); 2] = [("9-discs", "444444333"), ("7-discs", "4444443")];
const PERFT_DEPTH: u32 = 7;

pub fn bench(criterion: &mut Criterion) {
    let mut solving = group(criterion, "solve/connect4");
    for (name, moves) in POSITIONS {
        let board = Board::from_moves(moves).expect("the moves are legal");
        let score = |solver: &mut Solver| solver.score(&board, &mut Budget::unlimited());
        solving.bench_function(name, |bencher| {
            bencher.iter_batched_ref(Solver::new, score, BatchSize::PerIteration);
        });
    }
    solving.finish();

    let start = Board::default();
    group(criterion, "perft")
        .throughput(Throughput::Elements(played(&start, PERFT_DEPTH)))
        .bench_function("connect4-played", |bencher| bencher.iter(|| played(&start, PERFT_DEPTH)));
}

/// Unlike `Game::perft`, this plays the last moves too.
fn played(board: &Board, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if board.verdict().is_some() => 0,
        _ => board.moves().map(|column| played(&black_box(board.after(column)), depth - 1)).sum(),
    }
}
