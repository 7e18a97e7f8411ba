//! `boardgames train`: makes again the weights and the book that the program is built with.

mod book;
mod ten_by_ten;
mod weights;

use boardgames_core::games::tetris;
use clap::{Args, Subcommand};

use crate::failure::Result;

#[derive(Args)]
pub struct Train {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(Subcommand)]
enum Subject {
    /// The Connect Four opening book
    Connect4(book::MakeBook),
    /// The weights of the Tetris agents
    Tetris(weights::Training),
    /// The weights for the 10x10 Tetris task of learning research, or their result on it
    #[command(name = "tetris-10x10")]
    TenByTen(ten_by_ten::TenByTen),
}

impl Train {
    pub fn run(self) -> Result {
        match self.subject {
            Subject::Connect4(book) => book.run(),
            Subject::Tetris(training) => training.run(tetris::trainer),
            Subject::TenByTen(task) => task.run(),
        }
    }
}
