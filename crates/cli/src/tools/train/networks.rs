//! `boardgames train 2048-networks`.

use std::io::{self, IsTerminal, Write};

use boardgames_core::games::twenty48::formation::{Task, distil};
use boardgames_host::Machine;
use clap::Args;

use super::weights::progress;
use crate::failure::{Failure, Result};

#[derive(Args)]
pub struct FitNetworks {
    /// Fixes all chance; 0 makes the built-in weights
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl FitNetworks {
    /// Writes the networks' weights to stdout.
    pub fn run(self, machine: &Machine) -> Result {
        if io::stdout().is_terminal() {
            return Err(Failure::usage("these weights are not text: add `> networks.weights`"));
        }
        let lacking = || {
            Failure::Other("it learns from the tables: run `boardgames tables build 2048`".into())
        };
        let tables = machine.tables.formations();
        tables.lack(&Task::ALL).layers.is_empty().then_some(()).ok_or_else(lacking)?;
        let (bar, mut weights) = (progress(Task::ALL.len() as u64, "networks"), Vec::new());
        for task in Task::ALL {
            weights.extend(distil(&*tables, task, self.seed, 1).ok_or_else(lacking)?);
            bar.inc(1);
        }
        bar.finish_and_clear();
        let mut stdout = io::stdout();
        stdout.write_all(&weights)?;
        Ok(stdout.flush()?)
    }
}
