//! `boardgames train connect4-order`: fits the weights of the solver's move order.

use std::io::{self, Write};

use boardgames_core::games::connect4::OrderTrainer;
use boardgames_core::games::connect4::sized::Board;
use clap::{Args, value_parser};

use super::weights::progress;
use crate::failure::Result;
use crate::position::empty_board;

#[derive(Args)]
pub struct FitOrder {
    /// The board to sample. 7x6 makes the built-in weights for even heights, and 7x5 those for odd ones
    #[arg(long = "size", value_name = "WxH", default_value = "7x6", value_parser = empty_board)]
    empty: Board,
    /// Follow this many proofs
    #[arg(long, value_name = "N", default_value_t = OrderTrainer::USUAL_WALKS, value_parser = value_parser!(u32).range(1..=100_000))]
    walks: u32,
    /// Fixes all chance; 0 makes the built-in weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl FitOrder {
    pub fn run(self) -> Result {
        let mut trainer = OrderTrainer::new(&self.empty, self.walks, self.seed);
        let bar = progress(trainer.len() as u64, "proofs");
        trainer.by_ref().for_each(|()| bar.inc(1));
        bar.finish_and_clear();
        Ok(write!(io::stdout(), "{trainer}")?)
    }
}
