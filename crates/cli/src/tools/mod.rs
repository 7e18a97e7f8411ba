//! The commands that do not play: a file for each.

mod analyze;
mod perft;
mod show;
mod solve;

use clap::Subcommand;

use crate::failure::Result;

#[derive(Subcommand)]
pub enum Tool {
    /// Print a position: its board, whose turn it is and the legal moves
    Show(show::Show),
    /// Count the move sequences of an exact length
    Perft(perft::Perft),
    /// Print the value of every move in a position
    Analyze(analyze::Analyze),
    /// Solve positions exactly, one a line
    Solve(solve::Solve),
}

impl Tool {
    pub fn run(self) -> Result {
        match self {
            Self::Show(tool) => tool.run(),
            Self::Perft(tool) => tool.run(),
            Self::Analyze(tool) => tool.run(),
            Self::Solve(tool) => tool.run(),
        }
    }
}
