//! `boardgames train`: makes again the weights and the book that the program is built with.

mod book;
mod ladder;
mod morris;
mod move_order;
mod networks;
mod ten_by_ten;
mod weights;

use boardgames_core::games::{battleships, tetris, twenty48};
use boardgames_host::Machine;
use clap::{Args, Subcommand};

use crate::failure::Result;

#[derive(Args)]
pub struct Train {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(Subcommand)]
enum Subject {
    /// The weights by which the best Battleships agent aims
    Battleships(weights::Training),
    /// The Connect Four opening book
    Connect4(book::MakeBook),
    /// The weights by which the Connect Four solver orders its moves
    Connect4Order(move_order::FitOrder),
    /// The weights by which the 2048 agents judge rows and columns
    #[command(name = "2048")]
    Twenty48(weights::Training),
    /// The network by which the best 2048 agent judges a board, as a binary file; it takes an hour on two cores
    #[command(name = "2048-value")]
    Value(weights::Training),
    /// The networks by which it plays formations, fitted to its tables, as a binary file
    #[command(name = "2048-networks")]
    Networks(networks::FitNetworks),
    /// The network by which it judges large tiles along an edge, as a binary file
    #[command(name = "2048-endgame")]
    Endgame(weights::Training),
    /// The settings that space the levels 1 to 19 of a game evenly
    Ladder(ladder::FitLadder),
    /// The weights of the Morris evaluation, fitted to its tables
    Morris(morris::FitMorris),
    /// The margins by which the coach calls a Morris move a mistake, fitted to its tables
    MorrisMargins(morris::FitMargins),
    /// The weights of the Tetris agents
    Tetris(weights::Training),
    /// The weights by which the Tetris agents clear garbage
    TetrisDig(weights::Training),
    /// The weights for the 10x10 Tetris task of learning research, or their result on it
    #[command(name = "tetris-10x10")]
    TenByTen(ten_by_ten::TenByTen),
}

impl Train {
    pub fn run(self, machine: &Machine) -> Result {
        match self.subject {
            Subject::Battleships(training) => training.run(battleships::AimTrainer::new),
            Subject::Connect4(book) => book.run(),
            Subject::Connect4Order(fit) => fit.run(),
            Subject::Twenty48(training) => training.run(twenty48::trainer),
            Subject::Value(training) => networks::value(&training),
            Subject::Networks(fit) => fit.run(machine),
            Subject::Endgame(training) => networks::endgame(&training),
            Subject::Ladder(fit) => fit.run(machine),
            Subject::Morris(fit) => fit.run(machine),
            Subject::MorrisMargins(fit) => fit.run(machine),
            Subject::Tetris(training) => training.run(tetris::trainer),
            Subject::TetrisDig(training) => training.run(tetris::dig_trainer),
            Subject::TenByTen(task) => task.run(),
        }
    }
}
