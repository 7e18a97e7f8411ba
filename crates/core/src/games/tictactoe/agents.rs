//! Tic-tac-toe's entry in the catalogue.

use super::best::BestAgent;
use super::rule_lists::RuleList;
use super::{Board, TicTacToe};
use crate::reading::marks::{self, DataOrder};
use crate::search::{AlphaBeta, Mcts};
use crate::{Analyst, Listed, OptionKind, ParseError, Random, RuleOption};

impl Listed for TicTacToe {
    const ALIASES: &'static [&'static str] = &["noughts-and-crosses", "ttt"];
    const OPTIONS: &'static [RuleOption] = &[RuleOption::new(
        "board",
        OptionKind::Text("BOARD"),
        "Start from this position, such as X.O/.X./...",
    )];

    agents! { |seed|
        "random" => Random::new(seed),
        "easy" => AlphaBeta::new(seed).depth(2).lapses(50, 1),
        "medium" => AlphaBeta::new(seed).depth(3).lapses(10, 1),
        "hard" => AlphaBeta::new(seed).lapses(20, 3),
        "best" => BestAgent::new(seed),
        "blocker" => RuleList::blocker(seed),
        "classic" => RuleList::classic(seed),
        "newell-simon" => RuleList::newell_simon(seed),
        "minimax" => AlphaBeta::new(seed),
        "mcts" => Mcts::new(seed),
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(AlphaBeta::new(0)))
    }

    fn read_board(text: &str) -> Result<String, ParseError> {
        let board: Board = marks::notation(text, (3, 3), DataOrder::RowsFromTop)?.parse()?;
        Ok(board.to_string())
    }
}
