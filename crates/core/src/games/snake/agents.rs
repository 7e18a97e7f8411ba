//! Snake's entry in the catalogue.

use super::Snake;
use crate::{Agent, Listed, OptionKind, Random, RuleOption};

impl Listed for Snake {
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new("speed", OptionKind::Number("N"), "From 1, slow, to 9 [default: 4]"),
        RuleOption::new("size", OptionKind::Text("WxH"), "The board's size [default: 26x18]"),
        RuleOption::new(
            "wrap",
            OptionKind::Flag,
            "No walls: leave by one side, enter by the other",
        ),
        RuleOption::new(
            "board",
            OptionKind::Text("BOARD"),
            "Start from this SIZE:HEAD:BODY:FOOD, such as 8x6:2,3:ll:6,1",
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
