//! The commands that do not play: a file for each.

mod advise;
mod analyze;
mod arena;
mod engine;
mod explore;
mod history;
mod manual;
mod perft;
mod puzzles;
mod replay;
mod show;
mod solve;
mod stats;
pub mod tables;
mod train;

use clap::{Command, Subcommand};

use crate::failure::Result;
use crate::look::Frontends;
use crate::network;
use crate::serve_args::ServeArgs;

#[derive(Subcommand)]
pub enum Tool {
    /// Solve puzzles that follow your rating, or those of one theme
    Puzzles(puzzles::Puzzles),
    /// Learn a motif: its idea, an example and three puzzles
    Lessons(puzzles::Lessons),
    /// Step through a recorded game, and play on from any move
    Replay(replay::Replay),
    /// Have the coach find the mistakes in a recorded game
    Review(replay::Review),
    /// Try out variations on an analysis board, with the value of every move
    Explore(explore::Explore),
    /// Print a position: its board, whose turn it is and the legal moves
    Show(show::Show),
    /// Count the move sequences of an exact length
    Perft(perft::Perft),
    /// Print the value of every move in a position
    Analyze(analyze::Analyze),
    /// Name the moves of a game of Battleships or 2048 that you play elsewhere
    Advise(advise::Advise),
    /// Play many games between computer players, and print their results
    Arena(arena::Arena),
    /// Play as an engine, speaking the line protocol on stdin and stdout
    Engine(engine::Engine),
    /// Solve positions exactly, one a line
    Solve(solve::Solve),
    /// Build, verify or list the tables of Morris or 2048
    Tables(tables::Tables),
    /// List your finished games, newest first, each with its record
    History(history::History),
    /// Print your best scores, and your wins, draws and losses
    Stats(stats::Stats),
    /// Let a family or a club play here over SSH
    Serve(ServeArgs),
    /// Make an AI's weights or opening book again
    Train(train::Train),
    /// Print the completions for a shell
    Completions(manual::Completions),
    /// Print the man page
    Man,
}

impl Tool {
    /// `definition` gives the whole command line, for the tools that describe it.
    pub fn run(self, frontends: &Frontends, definition: impl FnOnce() -> Command) -> Result {
        let machine = &frontends.machine;
        match self {
            Self::Completions(tool) => tool.run(definition()),
            Self::Man => manual::man(definition()),
            Self::Puzzles(tool) => tool.run(frontends),
            Self::Lessons(tool) => tool.run(frontends),
            Self::Replay(tool) => tool.run(frontends),
            Self::Review(tool) => tool.run(frontends),
            Self::Explore(tool) => tool.run(frontends),
            Self::Show(tool) => tool.run(machine),
            Self::Perft(tool) => tool.run(machine),
            Self::Analyze(tool) => tool.run(machine),
            Self::Advise(tool) => tool.run(frontends),
            Self::Arena(tool) => tool.run(machine),
            Self::Engine(tool) => tool.run(machine),
            Self::Solve(tool) => tool.run(machine),
            Self::Tables(tool) => tool.run(machine),
            Self::History(tool) => tool.run(machine),
            Self::Stats(tool) => tool.run(machine),
            Self::Serve(args) => network::serve(&args, machine, &frontends.screens),
            Self::Train(tool) => tool.run(machine),
        }
    }
}
