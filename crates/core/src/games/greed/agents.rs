//! Greed's entry in the catalogue.

use super::appraiser::Appraiser;
use super::beam::HORIZON;
use super::planner::Planner;
use super::rehearser::Rehearser;
use super::{Greed, reading};
use crate::{Agent, Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

impl Listed for Greed {
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new("size", OptionKind::Text("WxH"), "The field's size [default: 79x22]"),
        RuleOption::new("safe", OptionKind::Flag, "Refuse a fatal move instead of losing by it"),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from these rows of digits, @ and . (eaten), joined by /",
        ),
    ];
    const AGENTS: &'static [&'static str] = &["random", "easy", "medium", "hard", "best"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        Some(match name {
            "random" => Box::new(Random::new(seed)),
            "easy" => Box::new(Planner::new(1, 2)),
            "medium" => Box::new(Planner::new(6, 8)),
            "hard" => Box::new(Planner::new(100, HORIZON)),
            "best" => Box::new(Rehearser::new(seed)),
            _ => return None,
        })
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Appraiser))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
