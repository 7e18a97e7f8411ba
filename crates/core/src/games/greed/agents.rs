//! Greed's entry in the catalogue.

use super::Greed;
use crate::{Agent, Listed, OptionKind, Random, RuleOption};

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
    const AGENTS: &'static [&'static str] = &["random"];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        match name {
            "random" => Some(Box::new(Random::new(seed))),
            _ => None,
        }
    }
}
