//! Tetris's entry in the catalogue.

use super::ai::{Advisor, Player, Skill};
use super::{Tetris, reading};
use crate::{Agent, Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

impl Listed for Tetris {
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "mode",
            OptionKind::Text("MODE"),
            "marathon (endless), sprint (40 lines) or ultra (two minutes) [default: marathon]",
        ),
        RuleOption::new("level", OptionKind::Number("N"), "The first level, 1 to 20 [default: 1]"),
        RuleOption::new("queue", OptionKind::Text("PIECES"), "The first pieces, such as TIOSZJL"),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from these rows of ten of # and ., top first, joined by /",
        ),
    ];
    const AGENTS: &'static [&'static str] = &["random", "easy", "medium", "hard", "best"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        let skill = match name {
            "random" => return Some(Box::new(Random::new(seed))),
            "easy" => Skill::EASY,
            "medium" => Skill::MEDIUM,
            "hard" => Skill::HARD,
            "best" => Skill::BEST,
            _ => return None,
        };
        Some(Box::new(Player::new(skill, seed)))
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Advisor))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
