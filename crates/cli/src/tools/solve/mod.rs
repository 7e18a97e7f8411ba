//! `boardgames solve`: a subcommand and a file for each game that has a solver.

mod connect4;
mod input;
mod morris;
mod pipes;

use std::ffi::OsString;

use boardgames_host::Machine;
use clap::{Args, Command, FromArgMatches, Subcommand};

use crate::failure::{Failure, Result};

#[derive(Args)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
pub struct Solve {
    #[command(subcommand)]
    game: Solver,
}

/// A variant is named as its game is in the catalogue.
#[derive(Subcommand)]
enum Solver {
    /// Score Connect Four positions, each given as a board or as its moves: 4453, or - for none
    Connect4(connect4::SolveConnect4),
    /// Solve Pipes puzzles, each given as a game ID of Simon Tatham's Net: 3x1:1a1
    Pipes(pipes::SolvePipes),
    /// Say who wins Morris positions, each given as a board: 'WW.BB...W..........B.... w 0 0'
    Morris(morris::SolveMorris),
    /// An alias, a name in capitals, or a mistake.
    #[command(external_subcommand)]
    Other(Vec<OsString>),
}

impl Solve {
    pub fn run(self, machine: &Machine) -> Result {
        self.game.run(machine)
    }
}

impl Solver {
    fn run(self, machine: &Machine) -> Result {
        match self {
            Self::Connect4(tool) => tool.run(),
            Self::Pipes(tool) => tool.run(),
            Self::Morris(tool) => tool.run(machine),
            Self::Other(words) => Self::by_any_name(words, machine)?.run(machine),
        }
    }

    /// Reads the arguments again, with the game's own name in place of the one that was typed.
    fn by_any_name(mut words: Vec<OsString>, machine: &Machine) -> Result<Self> {
        let game = machine.catalogue.get(&words[0].to_string_lossy())?;
        let command = Self::augment_subcommands(Command::new("solve"));
        let solved: Vec<_> = command.get_subcommands().map(Command::get_name).collect();
        if !solved.contains(&game.name()) {
            return Err(Failure::Usage(format!("{game} has no solver: use {}", solved.join(", "))));
        }
        words[0] = game.name().into();
        let matches =
            command.bin_name("boardgames solve").no_binary_name(true).get_matches_from(words);
        Self::from_arg_matches(&matches).map_err(Failure::usage)
    }
}
