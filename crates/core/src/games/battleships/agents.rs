//! Battleships's entry in the catalogue.

use super::best::{BestAgent, ShotAnalyst};
use super::simple::{Method, SimpleAgent};
use super::{Battleships, Config, Placing, reading};
use crate::{Analyst, Listed, OptionKind, ReadError, ReadOptions, RuleOption};

impl Listed for Battleships {
    const ALIASES: &'static [&'static str] = &["battleship", "sea-battle"];
    const OPTIONS: &'static [RuleOption] = &[
        RuleOption::new("no-touch", OptionKind::Flag, "Ships keep apart, at their corners too"),
        RuleOption::new(
            "salvo",
            OptionKind::Flag,
            "A shot for each ship afloat, with the results told after the last",
        ),
        RuleOption::new("extra-turn", OptionKind::Flag, "A hit earns another turn"),
        RuleOption::new(
            "size",
            OptionKind::Text("WxH"),
            "The grid: at most 16 a side and 128 cells (default 10x10)",
        ),
        RuleOption::new(
            "fleet",
            OptionKind::Text("FLEET"),
            "classic, russian, or up to ten lengths from 1 to 6, such as 4,3,3,2",
        ),
        RuleOption::new(
            "practice",
            OptionKind::Text("PLACING"),
            "Shoot alone at a hidden fleet, placed as uniform or along the edges",
        ),
    ];

    const SECRET: bool = true;

    agents! { |seed|
        "random" => SimpleAgent::new(Method::Random, seed),
        "easy" => SimpleAgent::new(Method::Forgetful, seed),
        "medium" => SimpleAgent::new(Method::Parity, seed),
        "hard" => SimpleAgent::new(Method::Heatmap, seed),
        "best" => BestAgent::new(seed),
        "hunt" => SimpleAgent::new(Method::Hunt, seed),
        "parity" => SimpleAgent::new(Method::Parity, seed),
        "heatmap" => SimpleAgent::new(Method::Heatmap, seed),
        "exact" => SimpleAgent::new(Method::Exact, seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(ShotAnalyst))
    }

    fn practice(config: &Config) -> Option<Config> {
        Some(Config { practice: config.practice.or(Some(Placing::Uniform)), ..*config })
    }

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        reading::moves(self, text, options)
    }
}
