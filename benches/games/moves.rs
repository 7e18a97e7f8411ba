//! Move generation: `perft/GAME` and `random-game/GAME` through the full rules of every game, and
//! `playout/GAME` on the bare positions that search uses.

use std::hint::black_box;

use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::morris::Morris;
use boardgames_core::games::tictactoe::TicTacToe;
use boardgames_core::search::{Searchable, playout};
use boardgames_core::{Chance, Game, GameId, Seat, Status, with_game};
use criterion::{Criterion, Throughput};

use crate::group;

/// Perft goes to the first depth that has this many sequences.
const PERFT_LEAVES: u64 = 100_000;
const MAX_PERFT_DEPTH: u32 = 9;
/// A random player never finishes some games.
const MAX_MOVES: usize = 1_000;

pub fn bench(criterion: &mut Criterion) {
    for &id in GameId::ALL {
        with_game!(id, G => {
            perft::<G>(criterion);
            random_game::<G>(criterion);
        });
    }
    playouts::<TicTacToe>(criterion);
    playouts::<Connect4>(criterion);
    playouts::<Morris>(criterion);
}

fn start<G: Game>(seed: u64) -> G {
    G::new(&G::Config::default(), seed).expect("the default rules allow a game")
}

fn perft<G: Game>(criterion: &mut Criterion) {
    let game = start::<G>(1);
    let depth = (1..MAX_PERFT_DEPTH).find(|&depth| game.perft(depth) >= PERFT_LEAVES);
    let depth = depth.unwrap_or(MAX_PERFT_DEPTH);
    group(criterion, "perft")
        .throughput(Throughput::Elements(game.perft(depth)))
        .bench_function(G::NAME, |bencher| bencher.iter(|| black_box(&game).perft(depth)));
}

fn random_game<G: Game>(criterion: &mut Criterion) {
    let mut chance = Chance::new(1);
    let mut play = || {
        let mut game = start::<G>(chance.bits());
        for _ in 0..MAX_MOVES {
            let Status::ToMove(seat) = game.status() else { break };
            let legal = G::legal(&game.view(seat));
            game.apply(legal[chance.below(legal.len())]).expect("the move is legal");
        }
        game
    };
    group(criterion, "random-game")
        .throughput(Throughput::Elements(1))
        .bench_function(G::NAME, |bencher| bencher.iter(&mut play));
}

fn playouts<G: Searchable>(criterion: &mut Criterion) {
    let position = G::position(&start::<G>(1).view(Seat::First));
    let mut chance = Chance::new(1);
    group(criterion, "playout")
        .throughput(Throughput::Elements(1))
        .bench_function(G::NAME, |bencher| {
            bencher.iter(|| playout(black_box(position), &mut chance))
        });
}
