//! `boardgames train tetris-10x10`.

use std::io::{self, Write};

use boardgames_bench::Estimate;
use boardgames_core::Chance;
use boardgames_core::games::tetris::{play_ten_by_ten, ten_by_ten_trainer};
use clap::{Args, value_parser};
use rayon::prelude::*;

use super::weights::{Training, progress};
use crate::failure::Result;

#[derive(Args)]
pub struct TenByTen {
    #[command(flatten)]
    training: Training,
    /// Train nothing: play this many games with the built-in weights, and print the mean lines
    #[arg(long, value_name = "GAMES", conflicts_with = "rounds")]
    #[arg(allow_negative_numbers = true, value_parser = value_parser!(u64).range(2..=1_000_000))]
    play: Option<u64>,
    /// Judge the best drops again by the seven pieces that could follow
    #[arg(long, requires = "play")]
    look_ahead: bool,
}

impl TenByTen {
    pub fn run(self) -> Result {
        let Some(games) = self.play else { return self.training.run(ten_by_ten_trainer) };
        let bar = progress(games, "games");
        let play =
            |game| play_ten_by_ten(Chance::derive(self.training.seed, game), self.look_ahead);
        let lines: Vec<u64> =
            (0..games).into_par_iter().map(play).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();

        let mean = lines.iter().sum::<u64>() as f64 / games as f64;
        let squares: f64 = lines.iter().map(|&lines| (lines as f64 - mean).powi(2)).sum();
        let Estimate { low, high, .. } = Estimate::mean(mean, squares / (games - 1) as f64, games);
        let interval = format!("95% interval {:.0} to {high:.0}", low.max(0.0));
        Ok(writeln!(io::stdout(), "{mean:.0} lines a game in {games} games ({interval})")?)
    }
}
