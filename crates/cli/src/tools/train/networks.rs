//! `boardgames train 2048-value`, `2048-networks` and `2048-endgame`, which write binary files.

use std::io::{self, IsTerminal, Write};

use boardgames_core::games::twenty48::formation::{Task, distil};
use boardgames_core::games::twenty48::{EndgameTrainer, ValueTrainer};
use boardgames_host::Machine;
use clap::Args;
use rayon::prelude::*;

use super::weights::{Training, progress};
use crate::failure::{Failure, Result};

pub fn value(training: &Training) -> Result {
    print("network.weights", || {
        let mut trainer = ValueTrainer::new(training.seed, |jobs| {
            jobs.into_par_iter().with_max_len(1).for_each(|job| job());
        });
        training.drive(&mut trainer);
        Ok(trainer.to_bytes())
    })
}

pub fn endgame(training: &Training) -> Result {
    print("endgame.weights", || {
        let mut trainer = EndgameTrainer::new(training.seed);
        training.drive(&mut trainer);
        Ok(trainer.to_bytes())
    })
}

#[derive(Args)]
pub struct FitNetworks {
    /// Fixes all chance; 0 makes the built-in weights
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl FitNetworks {
    pub fn run(self, machine: &Machine) -> Result {
        print("networks.weights", || self.fit(machine))
    }

    fn fit(self, machine: &Machine) -> Result<Vec<u8>> {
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
        Ok(weights)
    }
}

/// Writes what `train` makes to stdout. A terminal is refused before the work begins.
fn print(file: &str, train: impl FnOnce() -> Result<Vec<u8>>) -> Result {
    let mut stdout = io::stdout();
    if stdout.is_terminal() {
        return Err(Failure::usage(format!("these weights are not text: add `> {file}`")));
    }
    stdout.write_all(&train()?)?;
    Ok(stdout.flush()?)
}
