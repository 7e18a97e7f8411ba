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

/// What a position holds for the trapper, ordered from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    /// Against perfect play: 0 for a draw, and further from 0 the sooner the game is decided.
    worth: i32,
    /// The chance of beating a player who half the time wins or blocks, and else plays at random.
    chance: u32,
}

/// Among the moves that minimax finds equal, takes one that a careless player most often loses to.
pub(super) struct Trapper {
    /// By the position's key, and whether the trapper is to move.
    known: BTreeMap<(u64, bool), Outlook>,
    rng: AgentRng,
}

impl Trapper {
    pub fn new(seed: u64) -> Self {
        Self { known: BTreeMap::new(), rng: agent_rng(seed) }
    }

    fn outlook(&mut self, board: Board, own_turn: bool) -> Outlook {
        if let Some(&known) = self.known.get(&(board.key(), own_turn)) {
            return known;
        }
        let decided = 1 + board.empty().count_ones() as i32;
        let mut after = |cell| self.outlook(board.after(cell), !own_turn);
        let outlook = match board.verdict() {
            Some(Verdict::Draw) => Outlook { worth: 0, chance: 0 },
            Some(_) if own_turn => Outlook { worth: -decided, chance: 0 },
            Some(_) => Outlook { worth: decided, chance: CERTAIN },
            None if own_turn => board.moves().map(after).max().expect("the game goes on"),
            None => {
                let worth = board.moves().map(|cell| after(cell).worth).fold(i32::MAX, i32::min);
                let mut mean = |set: u16| {
                    cells(set).map(|cell| after(cell).chance).sum::<u32>() / set.count_ones()
                };
                Outlook { worth, chance: (mean(board.empty()) + mean(obvious_cells(&board))) / 2 }
            }
        };
        self.known.insert((board.key(), own_turn), outlook);
        outlook
    }
}

impl Agent<TicTacToe> for Trapper {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        let best = self.outlook(view.board, true);
        let mut moves = legal_moves(&view.board);
        moves.retain(|&cell| self.outlook(view.board.after(cell), false) == best);
        moves.into_iter().choose(&mut self.rng).ok_or(AgentError::GameOver)
    }
}
