//! Connect Four's entry in the catalogue.

use super::casual::Casual;
use super::{Connect4, Engine, reading};
use crate::notation::words;
use crate::search::{AlphaBeta, Mcts};
use crate::{Analyst, Listed, OptionKind, ParseError, Random, ReadError, ReadOptions, RuleOption};

impl Listed for Connect4 {
    const ALIASES: &'static [&'static str] = &["connect-four", "four-in-a-row", "c4"];
    const OPTIONS: &'static [RuleOption] = &[RuleOption::new(
        "board",
        OptionKind::Text("BOARD"),
        "Start from these six rows of X, O and ., top first, joined by /",
    )];

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Casual::easy(seed),
        "medium" => Casual::medium(seed),
        "hard" => AlphaBeta::new(seed).depth(10).nodes(500_000),
        "best" => Engine::new(seed),
        "mcts" => Mcts::new(seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Engine::new(0)))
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

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        reading::moves(self, text, options)
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
