//! `boardgames train morris` and `boardgames train morris-margins`.

use std::io::{self, Write};

use boardgames_core::games::morris::{Fit, MarginFit};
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

#[derive(Args)]
pub struct FitMargins {
    /// The games between the levels from which positions are sampled
    #[arg(long, value_name = "N", default_value_t = 150, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The effort for the estimates of each position
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    nodes: u64,
    /// Fixes all chance; 0 makes the built-in margins
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl FitMargins {
    pub fn run(self, machine: &Machine) -> Result {
        let tables = machine.tables.folder(false).open();
        let fit = MarginFit::new(&tables, self.games, self.nodes, self.seed).ok_or_else(|| {
            let command = build_command(false, None);
            Failure::Other(format!("the margins are fitted to the full tables: run `{command}`"))
        })?;
        Ok(write!(io::stdout(), "{fit}")?)
    }
}
