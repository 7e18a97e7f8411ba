//! Perfect play that also sets traps.

use std::collections::BTreeMap;

use rand::seq::IteratorRandom;

use super::board::{Board, Cell, cells};
use super::rule_lists::obvious_cells;
use super::{TicTacToe, View};
use crate::rng::{AgentRng, agent_rng};
use crate::search::{Position, legal_moves};
use crate::{Agent, AgentError, Budget, Verdict};

/// A certain win. Chances are whole numbers, so that mirror images tie exactly.
const CERTAIN: u32 = 1 << 20;

/// The value of a position to this agent, ordered from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Evaluation {
    /// Against perfect play: 0 for a draw, and further from 0 the sooner the game is decided.
    minimax: i32,
    /// The chance of beating a player who half the time wins or blocks, and else plays at random.
    win_chance: u32,
}

/// Among the moves that minimax finds equal, takes one that a careless player most often loses to.
pub(super) struct BestAgent {
    /// By the position's key, and whether this agent is to move.
    cache: BTreeMap<(u64, bool), Evaluation>,
    rng: AgentRng,
}

impl BestAgent {
    pub fn new(seed: u64) -> Self {
        Self { cache: BTreeMap::new(), rng: agent_rng(seed) }
    }

    fn evaluate(&mut self, board: Board, own_turn: bool) -> Evaluation {
        if let Some(&cached) = self.cache.get(&(board.key(), own_turn)) {
            return cached;
        }
        let decided = 1 + board.empty().count_ones() as i32;
        let mut after = |cell| self.evaluate(board.after(cell), !own_turn);
        let evaluation = match board.verdict() {
            Some(Verdict::Draw) => Evaluation { minimax: 0, win_chance: 0 },
            Some(_) if own_turn => Evaluation { minimax: -decided, win_chance: 0 },
            Some(_) => Evaluation { minimax: decided, win_chance: CERTAIN },
            None if own_turn => board.moves().map(after).max().expect("the game goes on"),
            None => {
                let minimax =
                    board.moves().map(|cell| after(cell).minimax).fold(i32::MAX, i32::min);
                let mut mean = |set: u16| {
                    cells(set).map(|cell| after(cell).win_chance).sum::<u32>() / set.count_ones()
                };
                Evaluation {
                    minimax,
                    win_chance: (mean(board.empty()) + mean(obvious_cells(&board))) / 2,
                }
            }
        };
        self.cache.insert((board.key(), own_turn), evaluation);
        evaluation
    }
}

impl Agent<TicTacToe> for BestAgent {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        let best = self.evaluate(view.board, true);
        let mut moves = legal_moves(&view.board);
        moves.retain(|&cell| self.evaluate(view.board.after(cell), false) == best);
        moves.into_iter().choose(&mut self.rng).ok_or(AgentError::GameOver)
    }
}
