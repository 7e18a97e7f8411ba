//! 2048's entry in the catalogue.

use super::ai::{Expectimax, Skill};
use super::{Twenty48, reading};
use crate::games::direction::moves_or_keys;
use crate::{
    Agent, Analyst, Listed, OptionKind, ParseError, Random, ReadError, ReadOptions, Resources,
    RuleOption,
};

impl Listed for Twenty48 {
    const ALIASES: &'static [&'static str] = &["twenty48", "twenty-forty-eight"];
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "goal",
            OptionKind::Number("TILE"),
            "End the game as won at this tile, such as 2048",
        ),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from these four rows of four tiles, 0 for none, joined by /",
        ),
    ];

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Expectimax::new(Skill::EASY),
        "medium" => Expectimax::new(Skill::MEDIUM),
        "hard" => Expectimax::new(Skill::HARD),
        "best" => Expectimax::best(None),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Expectimax::best(None)))
    }

    fn agent_with(
        name: &str,
        seed: u64,
        resources: &dyn Resources,
    ) -> Option<Box<dyn Agent<Self>>> {
        match name {
            "best" => Some(Box::new(Expectimax::best(resources.twenty48_tables()))),
            _ => Self::agent(name, seed),
        }
    }

    fn analyst_with(resources: &dyn Resources) -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Expectimax::best(resources.twenty48_tables())))
    }

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        moves_or_keys(self, text, options)
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
