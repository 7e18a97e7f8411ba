//! The commands that do not play: a file for each.

mod advise;
mod analyze;
mod arena;
mod engine;
mod manual;
mod perft;
mod puzzles;
mod replay;
mod show;
mod solve;
mod stats;
pub mod tables;
mod train;

use clap::Subcommand;

use crate::failure::Result;

#[derive(Subcommand)]
pub enum Tool {
    /// Solve "win in N" puzzles, harder each time
    Puzzles(puzzles::Puzzles),
    /// Step through a recorded game, and play on from any move
    Replay(replay::Replay),
    /// Have the coach find the mistakes in a recorded game
    Review(replay::Review),
    /// Print a position: its board, whose turn it is and the legal moves
    Show(show::Show),
    /// Count the move sequences of an exact length
    Perft(perft::Perft),
    /// Print the value of every move in a position
    Analyze(analyze::Analyze),
    /// Call the shots of a Battleships game on paper, from the results that you type
    Advise(advise::Advise),
    /// Play many games between computer players, and print their results
    Arena(arena::Arena),
    /// Play as an engine, speaking the line protocol on stdin and stdout
    Engine(engine::Engine),
    /// Solve positions exactly, one a line
    Solve(solve::Solve),
    /// Build, verify or list the tables that solve Morris
    Tables(tables::Tables),
    /// Print your best scores, and your wins, draws and losses
    Stats(stats::Stats),
    /// Make an AI's weights or opening book again
    Train(train::Train),
    /// Print the completions for a shell
    Completions(manual::Completions),
    /// Print the man page
    Man,
}

impl Tool {
    pub fn run(self) -> Result {
        match self {
            Self::Completions(tool) => tool.run(),
            Self::Man => manual::man(),
            Self::Puzzles(tool) => tool.run(),
            Self::Replay(tool) => tool.run(),
            Self::Review(tool) => tool.run(),
            Self::Show(tool) => tool.run(),
            Self::Perft(tool) => tool.run(),
            Self::Analyze(tool) => tool.run(),
            Self::Advise(tool) => tool.run(),
            Self::Arena(tool) => tool.run(),
            Self::Engine(tool) => tool.run(),
            Self::Solve(tool) => tool.run(),
            Self::Tables(tool) => tool.run(),
            Self::Stats(tool) => tool.run(),
            Self::Train(tool) => tool.run(),
        }
    }
}
