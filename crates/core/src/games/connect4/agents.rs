//! Connect Four's entry in the catalogue.

use super::casual::Casual;
use super::{Board, Connect4, Engine, reading};
use crate::ladder::{self, Ladder};
use crate::notation::words;
use crate::search::{AlphaBeta, Mcts};
use crate::{
    Agent, Analyst, Listed, OptionKind, ParseError, Random, ReadError, ReadOptions, Resources,
    RuleOption,
};

impl Listed for Connect4 {
    const ALIASES: &'static [&'static str] = &["connect-four", "four-in-a-row", "c4"];
    const OPTIONS: &'static [RuleOption] = &[RuleOption::new(
        "board",
        OptionKind::Text("BOARD"),
        "Start from these six rows of X, O and ., top first, joined by /",
    )];
    const LADDER: Option<&'static Ladder> = Some(&super::ladder::LADDER);

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Casual::easy(seed),
        "medium" => Casual::medium(seed),
        "hard" => AlphaBeta::new(seed).depth(10).nodes(500_000),
        "best" => Engine::new(seed),
        "mcts" => Mcts::new(seed),
        _ => ladder::agent,
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Engine::new(0)))
    }

    fn agent_with(
        name: &str,
        seed: u64,
        resources: &dyn Resources,
    ) -> Option<Box<dyn Agent<Self>>> {
        match (name == "best").then(|| resources.connect4_solver()).flatten() {
            Some(solver) => Some(Box::new(Engine::with_solver(seed, solver))),
            None => Self::agent(name, seed),
        }
    }

    fn analyst_with(resources: &dyn Resources) -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Engine::with_solver(0, resources.connect4_solver().unwrap_or_default())))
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
        reading::moves(self.board(), text, options)
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(Board::default(), text)?.to_string())
    }
}
