//! Snake's entry in the catalogue.

use super::Snake;
use super::greedy::{Cautious, Greedy};
use super::hamiltonian::HamiltonianAgent;
use crate::games::direction::moves_or_keys;
use crate::{Analyst, Listed, OptionKind, Random, ReadError, ReadOptions, RuleOption};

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

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => Greedy::new(seed),
        "medium" => Cautious::new(seed),
        "hard" => HamiltonianAgent::new(HamiltonianAgent::HARD_TRIES, seed),
        "best" => HamiltonianAgent::new(HamiltonianAgent::BEST_TRIES, seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(HamiltonianAgent::new(HamiltonianAgent::BEST_TRIES, 0)))
    }

    fn read_moves(&self, text: &str, options: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        moves_or_keys(self, text, options)
    }
}
