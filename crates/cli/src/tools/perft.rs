//! `boardgames perft`.

use std::io::{self, Write};

use boardgames_host::Machine;
use clap::{Args, value_parser};

use crate::failure::Result;
use crate::position::PositionArgs;

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    position: PositionArgs,
    /// The number of moves, up to 200
    #[arg(allow_negative_numbers = true, value_parser = value_parser!(u32).range(..=200))]
    depth: u32,
}

impl Perft {
    pub fn run(self, machine: &Machine) -> Result {
        let (_, game) = self.position.play(&machine.catalogue)?;
        Ok(writeln!(io::stdout(), "{}", game.perft(self.depth))?)
    }
}
