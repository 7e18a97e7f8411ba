//! Greed's entry in the catalogue.

use super::appraiser::Appraiser;
use super::beam::HORIZON;
use super::planner::Planner;
use super::rehearser::Rehearser;
use super::{Greed, reading};
use crate::{Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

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

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Planner::new(1, 2),
        "medium" => Planner::new(6, 8),
        "hard" => Planner::new(100, HORIZON),
        "best" => Rehearser::new(seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(Appraiser))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
