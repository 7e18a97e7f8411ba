//! `boardgames train morris`.

use std::io::{self, Write};

use boardgames_core::games::morris::Fit;
use boardgames_host::Machine;
use clap::Args;

use crate::failure::{Failure, Result};
use crate::tools::tables::build_command;

const GAMES: u32 = 20_000;

#[derive(Args)]
pub struct FitMorris {
    /// The weights for the game in which a side with three stones may move to any free point
    #[arg(long)]
    flying: bool,
    /// Fixes all chance; 0 makes the built-in weights
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl FitMorris {
    pub fn run(self, machine: &Machine) -> Result {
        let tables = machine.tables.folder(self.flying).open();
        let fit = Fit::new(&tables, GAMES, self.seed).ok_or_else(|| {
            let command = build_command(self.flying, Some(9));
            Failure::Other(format!("the weights are fitted to the sliding phase: run `{command}`"))
        })?;
        Ok(write!(io::stdout(), "{fit}")?)
    }
}
