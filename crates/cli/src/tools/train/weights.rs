//! Running a trainer.

use std::fmt::Display;
use std::io::{self, Write};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::Result;

#[derive(Args)]
pub struct Training {
    /// Fixes all chance; 0 makes the built-in weights
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub seed: u64,
    /// Stop early, after this many rounds
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    rounds: Option<u32>,
}

impl Training {
    /// Prints the weights that the trainer ends with.
    pub fn run<T: ExactSizeIterator<Item = f64> + Display>(self, trainer: fn(u64) -> T) -> Result {
        let mut trainer = trainer(self.seed);
        self.drive(&mut trainer);
        Ok(write!(io::stdout(), "{trainer}")?)
    }

    /// Runs a trainer's rounds, and shows the fitness that each yields.
    pub fn drive(&self, rounds: impl ExactSizeIterator<Item = f64>) {
        let rounds = rounds.take(self.rounds.map_or(usize::MAX, |most| most as usize));
        let bar = progress(rounds.len() as u64, "rounds");
        for fitness in rounds {
            bar.set_message(format!("fitness {fitness:.1}"));
            bar.inc(1);
        }
        bar.finish_and_clear();
    }
}

/// A bar on stderr that counts `steps`.
pub fn progress(steps: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:30}} {{pos}}/{{len}} {unit} {{msg}}"));
    let bar = ProgressBar::new(steps).with_style(style.expect("the template is valid"));
    bar.tick();
    bar
}
