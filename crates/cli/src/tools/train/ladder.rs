//! `boardgames train ladder`.

use std::io::{self, Write};

use boardgames_core::ladder::LadderFit;
use boardgames_host::Machine;
use clap::{Args, value_parser};

use crate::failure::{Failure, Result};

#[derive(Args)]
pub struct FitLadder {
    /// connect4 or morris
    game: String,
    /// The most games in a match between two neighbouring settings
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// End a match early once it has taken this many nodes
    #[arg(long, value_name = "N", default_value_t = 300_000_000)]
    nodes: u64,
    /// Fixes all chance; 0 makes the built-in settings
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

impl FitLadder {
    pub fn run(self, machine: &Machine) -> Result {
        let game = machine.catalogue.get(&self.game)?;
        let ladder = game.ladder().ok_or_else(|| {
            Failure::usage(format!("{game} has no numbered levels: use connect4 or morris"))
        })?;
        let fit = LadderFit { ladder, games: self.games, nodes: self.nodes, seed: self.seed };
        let (mut out, mut results) = (io::stdout(), Vec::new());
        for [high, low] in fit.matches() {
            let [won, drawn, lost] = fit.play([high, low]);
            writeln!(out, "{high} against {low}: {won} won, {drawn} drawn, {lost} lost")?;
            results.push([won, drawn, lost]);
        }
        let (settings, step) = fit.settings(&results);
        Ok(writeln!(out, "settings, {step:.0} Elo apart: {settings:?}")?)
    }
}
