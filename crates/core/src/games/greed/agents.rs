//! Greed's entry in the catalogue.

use super::analyst::BeamAnalyst;
use super::beam::HORIZON;
use super::beam_agent::{BeamAgent, BeamSize};
use super::rollout::RolloutAgent;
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
        "easy" => BeamAgent::new(BeamSize { width: 1, horizon: 2 }),
        "medium" => BeamAgent::new(BeamSize { width: 6, horizon: 8 }),
        "hard" => BeamAgent::new(BeamSize { width: 100, horizon: HORIZON }),
        "best" => RolloutAgent::new(seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(BeamAnalyst))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(reading::board(text)?.to_string())
    }
}
