//! Expectimax: the expected cost of a board, some moves ahead.

use std::hint::select_unpredictable;

use super::packed::Packed;
use crate::{Budget, Exhausted};

/// The cost of a certain loss, for the evaluators whose costs are risks.
pub(super) const LOST: i32 = 1 << 28;

/// A static evaluation: the cost of a board after a slide and before its new tile (an afterstate).
pub(super) trait Evaluator {
    /// What trying a move counts for in a budget, so that a node takes about the same time.
    const NODES_PER_MOVE: u64;

    /// The cost of a lost game, in a search from `root`.
    fn loss(&self, root: Packed) -> i32;

    /// The board after each move, in the order of `Direction::ALL`, and its cost. A move that is
    /// not legal leaves the board as it is.
    fn moves(&self, board: Packed) -> [(Packed, i32); 4];

    /// The cost of a board at which the search ends, whatever follows.
    #[inline(always)]
    fn final_cost(&self, _board: Packed) -> Option<i32> {
        None
    }

    /// The mean, over the tiles that can appear, of the cost after the best move; at most `loss`.
    #[inline(always)]
    fn cost_after_next_move(&self, board: Packed, loss: i32) -> f32 {
        let best = |board: Packed| {
            let legal = self.moves(board).into_iter().filter(|&(after, _)| after != board);
            i64::from(legal.fold(loss, |least, (_, cost)| least.min(cost)))
        };
        let in_tenths = |bit| 9 * best(board.with(bit, 1)) + best(board.with(bit, 2));
        let tenths: i64 = board.empty_cells().map(in_tenths).sum();
        tenths as f32 / (10 * board.empty_cells().count()) as f32
    }
}

/// A transposition table. Entries of earlier searches are ignored, so a move depends only on its
/// view.
pub(super) struct Cache {
    entries: Vec<Entry>,
    generation: u16,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    board: Packed,
    cost: f32,
    generation: u16,
    depth: u8,
}

impl Cache {
    /// Room for `2 ^ bits` boards.
    pub(super) fn new(bits: u32) -> Self {
        Self { entries: vec![Entry::default(); 1 << bits], generation: 0 }
    }

    fn next_generation(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.entries.fill(Entry::default());
            1
        });
    }

    #[inline(always)]
    fn slot(&self, board: Packed) -> usize {
        board.hash() & (self.entries.len() - 1)
    }
}

/// What a search leaves out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pruning {
    /// Forward pruning: a move is not searched if its static cost is this much above another's.
    pub(super) margin: i32,
    /// The share of the other's cost that is added to the margin.
    pub(super) share: f32,
    /// A board with this many empty cells is searched one move less deep: it is in little danger,
    /// and each of its new tiles is unlikely.
    pub(super) reduction_cells: u32,
}

impl Pruning {
    /// The cost above which a move at the root is given up, beside one that costs `best`.
    pub(super) fn hopeless(self, best: f32) -> f32 {
        best + (2 * self.margin) as f32 + self.share / 2.0 * best
    }
}

/// A search from one position.
pub(super) struct Search<'a, J> {
    evaluator: &'a J,
    cache: &'a mut Cache,
    pruning: Pruning,
    /// The cost of a lost game. Nothing costs more.
    pub(super) loss: i32,
}

impl<'a, J: Evaluator> Search<'a, J> {
    pub(super) fn new(
        evaluator: &'a J,
        cache: &'a mut Cache,
        pruning: Pruning,
        root: Packed,
    ) -> Self {
        cache.next_generation();
        Self { evaluator, cache, pruning, loss: evaluator.loss(root) }
    }

    /// The expected cost of a board that has just slid, after `depth` more moves, at least 1.
    ///
    /// A new 4 counts as two moves. That spends less on unlikely lines. It also makes the depth
    /// left depend only on the sum of the tiles, so all paths to a board share its cached cost.
    #[inline(always)]
    pub(super) fn expected_cost(
        &mut self,
        board: Packed,
        depth: u8,
        budget: &mut Budget<'_>,
    ) -> Result<f32, Exhausted> {
        let (slot, generation) = (self.cache.slot(board), self.cache.generation);
        let entry = self.cache.entries[slot];
        if (entry.board == board) & (entry.generation == generation) & (entry.depth >= depth) {
            return Ok(entry.cost);
        }
        let cost = self.expand(board, depth, budget)?;
        self.cache.entries[slot] = Entry { board, cost, generation, depth };
        Ok(cost)
    }

    /// The expected cost after the best move and `depth` more.
    #[inline(always)]
    fn least_cost(
        &mut self,
        board: Packed,
        depth: u8,
        budget: &mut Budget<'_>,
    ) -> Result<f32, Exhausted> {
        let mut moves = self.evaluator.moves(board);
        let mut static_cost = self.loss;
        for (after, cost) in &mut moves {
            *cost = select_unpredictable(*after == board, i32::MAX, *cost);
            static_cost = static_cost.min(*cost);
        }
        if depth == 0 {
            return Ok(static_cost as f32);
        }
        let mut least = self.loss as f32;
        let margin = self.pruning.margin + (self.pruning.share * static_cost as f32) as i32;
        for (after, cost) in moves {
            if cost <= static_cost + margin {
                least = least.min(self.expected_cost(after, depth, budget)?);
            }
        }
        Ok(least)
    }

    /// [`Self::expected_cost`] for a board that the cache lacks.
    fn expand(
        &mut self,
        board: Packed,
        depth: u8,
        budget: &mut Budget<'_>,
    ) -> Result<f32, Exhausted> {
        if let Some(cost) = self.evaluator.final_cost(board) {
            return Ok(cost as f32);
        }
        let cells = board.empty_cells().0.count_ones();
        budget.spend(u64::from(cells) * 2 * 4 * J::NODES_PER_MOVE)?;
        let depth = depth - u8::from(cells >= self.pruning.reduction_cells);
        if depth <= 1 {
            return Ok(self.evaluator.cost_after_next_move(board, self.loss));
        }
        let mut sum = 0.0;
        for bit in board.empty_cells() {
            sum += 0.9 * self.least_cost(board.with(bit, 1), depth - 1, budget)?;
            sum += 0.1 * self.least_cost(board.with(bit, 2), depth - 2, budget)?;
        }
        Ok(sum / cells as f32)
    }
}
