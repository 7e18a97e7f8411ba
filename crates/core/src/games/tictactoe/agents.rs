//! Tic-tac-toe's entry in the catalogue.

use super::rule_lists::RuleList;
use super::trapper::Trapper;
use super::{Board, TicTacToe};
use crate::knowledge::Knowledge;
use crate::reading::marks::{self, DataOrder};
use crate::search::{AlphaBeta, Mcts};
use crate::{Agent, Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

impl Listed for TicTacToe {
    const ALIASES: &'static [&'static str] = &["noughts-and-crosses", "ttt"];
    const OPTIONS: &'static [RuleOption] = &[RuleOption::new(
        "board",
        OptionKind::Text("BOARD"),
        "Start from this position, such as X.O/.X./...",
    )];
    const AGENTS: &'static [&'static str] = &[
        "random",
        "easy",
        "medium",
        "hard",
        "best",
        "blocker",
        "classic",
        "newell-simon",
        "minimax",
        "mcts",
    ];

    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>> {
        let search = AlphaBeta::new(seed);
        Some(match name {
            "random" => Box::new(Random::new(seed)),
            "easy" => Box::new(search.depth(2).lapses(50, 1)),
            "medium" => Box::new(search.depth(3).lapses(10, 1)),
            "hard" => Box::new(search.lapses(20, 3)),
            "best" => Box::new(Trapper::new(seed)),
            "minimax" => Box::new(search),
            "blocker" => Box::new(RuleList::blocker(seed)),
            "classic" => Box::new(RuleList::classic(seed)),
            "newell-simon" => Box::new(RuleList::newell_simon(seed)),
            "mcts" => Box::new(Mcts::new(seed)),
            _ => return None,
        })
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(AlphaBeta::new(0)))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        let board: Board = marks::notation(text, (3, 3), DataOrder::RowsFromTop)?.parse()?;
        Ok(board.to_string())
    }
}

impl Knowledge for TicTacToe {}
