//! Connect Four's entry in the catalogue.

use super::Connect4;
use crate::notation::words;
use crate::search::{AlphaBeta, Mcts};
use crate::{Agent, Analyst, Listed, OptionKind, Random, RuleOption};

impl Listed for Connect4 {
    const ALIASES: &'static [&'static str] = &["connect-four", "four-in-a-row", "c4"];
    const OPTIONS: &'static [RuleOption] = &[RuleOption::new(
        "board",
        OptionKind::Text("BOARD"),
        "Start from these six rows of X, O and ., top first, joined by /",
    )];
    const AGENTS: &'static [&'static str] = &["random", "easy", "medium", "hard", "best", "mcts"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        let search = AlphaBeta::new(seed);
        Some(match name {
            "random" => Box::new(Random::new(seed)),
            "easy" => Box::new(search.depth(2).lapses(35, 1).noise(25)),
            "medium" => Box::new(search.depth(4).lapses(15, 2).noise(10)),
            "hard" => Box::new(search.depth(10).nodes(500_000)),
            "best" => Box::new(search),
            "mcts" => Box::new(Mcts::new(seed)),
            _ => return None,
        })
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(AlphaBeta::new(0)))
    }

    /// Columns may be run together, as in `4453`.
    fn split_moves(text: &str) -> Vec<&str> {
        let all_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        words(text)
            .flat_map(|word| {
                word.split_inclusive({
                    let split = all_digits(word);
                    move |_| split
                })
            })
            .collect()
    }
}
