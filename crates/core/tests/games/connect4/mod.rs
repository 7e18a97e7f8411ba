//! Connect Four against a plain reference model.

mod book;
mod effort;
mod levels;
mod order;
mod perfect;
mod reference;
mod rules;
mod sizes;
mod solver;

use boardgames_core::Chance;
use boardgames_core::games::connect4::{Board, Config, Connect4, View};
use boardgames_core::search::{Position, legal_moves};
use boardgames_core::{Game, Seat};
use proptest::test_runner::{Config as Cases, RngSeed};

/// The same cases in every run.
fn cases(cases: u32) -> Cases {
    Cases { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Cases::default() }
}

fn board(moves: &str) -> Board {
    Board::from_moves(moves).unwrap()
}

fn view(board: Board) -> View {
    let mut config = Config::default();
    config.board = board;
    Connect4::new(&config, 0).unwrap().view(Seat::First)
}

/// An unfinished position of `discs` from random moves.
fn random_position(chance: &mut Chance, discs: u32) -> Board {
    let mut board = Board::default();
    while board.discs() < discs {
        let after = board.after(board.random_move(chance));
        board = if after.verdict().is_none() { after } else { Board::default() };
    }
    board
}

/// A position of `discs` from random moves that give no win in one, which would be no test.
fn quiet_position(seed: u64, discs: u32) -> Board {
    let mut chance = Chance::new(seed);
    let is_quiet =
        |board: &Board| board.moves().all(|reply| board.after(reply).verdict().is_none());
    let mut board = Board::default();
    while board.discs() < discs {
        let children = legal_moves(&board).into_iter().map(|column| board.after(column));
        let quiet: Vec<_> = children.filter(is_quiet).collect();
        board = quiet.get(chance.below(quiet.len())).copied().unwrap_or_default();
    }
    board
}
