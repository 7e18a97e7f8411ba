//! Pipes' entry in the catalogue.

use super::player::Player;
use super::{Pipes, reading};
use crate::{Analyst, Listed, OptionKind, ParseError, Random, ReadError, ReadOptions, RuleOption};

impl Listed for Pipes {
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new(
            "mode",
            OptionKind::Text("MODE"),
            "net (turn tiles until all are joined) or flow (lay pipe ahead of the water) [default: net]",
        ),
        RuleOption::new(
            "difficulty",
            OptionKind::Text("LEVEL"),
            "easy, medium or hard: the reasoning that net needs, or flow's speed [default: medium]",
        ),
        RuleOption::new(
            "size",
            OptionKind::Text("WxH"),
            "The board's size [default: 9x7 in net, 10x7 in flow]",
        ),
        RuleOption::new("wrap", OptionKind::Flag, "Each side of the board joins the opposite one"),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from this game ID of Simon Tatham's Net, or in flow from these rows joined by /",
        ),
    ];

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Player::EASY.agent(),
        "medium" => Player::MEDIUM.agent(),
        "hard" => Player::HARD.agent(),
        "best" => Player::BEST.agent(),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Player::BEST))
    }

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        reading::moves(self, text, options)
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
