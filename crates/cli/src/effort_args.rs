//! The flags that limit an agent's thinking.

use boardgames_bench::Effort;
use clap::{Args, value_parser};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Args)]
#[group(multiple = false)]
pub struct EffortArgs {
    /// Think for at most this many milliseconds a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=DAY_MS))]
    move_ms: Option<u64>,
    /// Search at most this many nodes a move, with the same result on any machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl EffortArgs {
    /// The limit that was given, if one was.
    pub fn given(&self) -> Option<Effort> {
        self.move_ms.map(Effort::MoveMs).or(self.nodes.map(Effort::Nodes))
    }
}
