//! Morris's entry in the catalogue.

use super::{Engine, Morris, reading};
use crate::ladder::{self, Ladder, Level};
use crate::search::{AlphaBeta, Mcts};
use crate::{
    Agent, Analyst, Listed, OptionKind, ParseError, Random, ReadError, ReadOptions, Resources,
    RuleOption,
};

impl Listed for Morris {
    const ALIASES: &'static [&'static str] =
        &["nine-mens-morris", "nine-stone", "mill", "mills", "merels"];
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "flying",
            OptionKind::Flag,
            "A side with three stones may move to any free point",
        ),
        RuleOption::new("take-from-mills", OptionKind::Flag, "Mills do not protect their stones"),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from this position, such as 'WB...................... w 8 8'",
        ),
    ];
    const LADDER: Option<&'static Ladder> = Some(&super::ladder::LADDER);

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => AlphaBeta::new(seed).depth(1).noise(600),
        "medium" => AlphaBeta::new(seed).depth(2).noise(60),
        "hard" => AlphaBeta::new(seed).depth(4).nodes(500_000).noise(10),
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
        let is_best = name == "best" || Level::named(name) == Some(Level::TOP);
        match resources.morris_tables().filter(|_| is_best) {
            Some(tables) => Some(Box::new(Engine::new(seed).with_tables(tables))),
            None => Self::agent(name, seed),
        }
    }

    fn analyst_with(resources: &dyn Resources) -> Option<Box<dyn Analyst<Self>>> {
        match resources.morris_tables() {
            Some(tables) => Some(Box::new(Engine::new(0).with_tables(tables))),
            None => Self::analyst(),
        }
    }

    fn read_moves(&self, text: &str, _: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        reading::moves(self, text)
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
