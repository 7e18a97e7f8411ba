//! Tetris's entry in the catalogue.

use super::ai::{KeyAnalyst, Player, Skill};
use super::{Tetris, reading};
use crate::{Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

impl Listed for Tetris {
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "mode",
            OptionKind::Text("MODE"),
            "marathon (endless), sprint (40 lines), ultra (two minutes) or dig (clear the garbage) [default: marathon]",
        ),
        RuleOption::new("level", OptionKind::Number("N"), "The first level, 1 to 20 [default: 1]"),
        RuleOption::new("queue", OptionKind::Text("PIECES"), "The first pieces, such as TIOSZJL"),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from these rows of ten of # and ., top first, joined by /",
        ),
        RuleOption::new(
            "garbage",
            OptionKind::Number("N"),
            "Rows with one gap under the stack, 1 to 100 [default: 10 in a dig, else none]",
        ),
        RuleOption::new(
            "half-turn",
            OptionKind::Flag,
            "Allow the move half, a turn of 180 degrees",
        ),
    ];

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Player::new(Skill::EASY, seed),
        "medium" => Player::new(Skill::MEDIUM, seed),
        "hard" => Player::new(Skill::HARD, seed),
        "best" => Player::new(Skill::BEST, seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(KeyAnalyst))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
