//! The tree walk: principal-variation search with a table, killer moves and quiescence.

use super::Position;
use super::shared::{WIN, select_best, shift_decisive, verdict_score};
use super::table::{Bound, Entry, TranspositionTable};
use crate::{Budget, Exhausted};

pub(super) const MAX_DEPTH: u32 = 100;
pub(super) const MAX_ESTIMATE: i32 = 10_000;

/// The state of one search from one root.
pub(super) struct Negamax<P: Position> {
    pub table: TranspositionTable<P::Move>,
    /// Keys of the positions before the current one, in the game and then in the tree.
    history_keys: Vec<u64>,
    /// For each ply, the last move that caused a cut-off there.
    killers: Vec<Option<P::Move>>,
    /// The ranked moves of every node on the path, so that no node allocates.
    move_stack: Vec<(i32, P::Move)>,
    root: P,
    root_history: usize,
}

impl<P: Position> Negamax<P> {
    pub fn new(root: P, mut earlier: Vec<u64>) -> Self {
        earlier.push(root.key());
        Self {
            table: TranspositionTable::new(),
            root_history: earlier.len(),
            history_keys: earlier,
            killers: vec![None; MAX_DEPTH as usize + 1],
            move_stack: Vec::new(),
            root,
        }
    }

    /// The score of a move from the root, `depth` plies deep, exact if it is between the bounds.
    pub fn score(
        &mut self,
        step: P::Move,
        depth: u32,
        (alpha, beta): (i32, i32),
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        // A search that was cut short leaves its nodes on both stacks.
        self.history_keys.truncate(self.root_history);
        self.move_stack.clear();
        Ok(-self.search(&self.root.after(step), depth - 1, 1, -beta, -alpha, budget)?)
    }

    fn search(
        &mut self,
        position: &P,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        let key = position.key();
        let mut same_side =
            self.history_keys.iter().rev().take(position.reversible_plies()).skip(1).step_by(2);
        if same_side.any(|&earlier| earlier == key) {
            budget.spend(1)?;
            return Ok(0);
        }
        if depth == 0 {
            return quiesce(position, ply, alpha, beta, budget);
        }
        budget.spend(1)?;
        if let Some(verdict) = position.verdict() {
            return Ok(verdict_score(verdict, WIN, ply));
        }
        let quickest_win = WIN - ply - 1;
        if alpha >= quickest_win {
            return Ok(quickest_win);
        }

        let known = self.table.get(key).copied();
        if let Some(entry) = known.filter(|entry| u32::from(entry.depth) >= depth) {
            let score = shift_decisive(entry.score.into(), -ply);
            match entry.bound {
                Bound::Exact => return Ok(score),
                Bound::AtLeast if score >= beta => return Ok(score),
                Bound::AtMost if score <= alpha => return Ok(score),
                _ => {}
            }
        }

        let first = self.move_stack.len();
        self.rank_moves(position, known.map(|entry| entry.best), self.killers[ply as usize]);
        self.history_keys.push(key);
        let (mut best_score, mut best, mut bound) = (-WIN, self.move_stack[first].1, Bound::AtMost);
        for index in first..self.move_stack.len() {
            let step = select_best(&mut self.move_stack[index..]);
            let child = position.after(step);
            // Principal-variation search: a null window cheaply proves that a later move is worse.
            let probe = if index == first { beta } else { alpha + 1 };
            let mut score = -self.search(&child, depth - 1, ply + 1, -probe, -alpha, budget)?;
            if (probe..beta).contains(&score) {
                score = -self.search(&child, depth - 1, ply + 1, -beta, -alpha, budget)?;
            }
            if score > best_score {
                (best_score, best) = (score, step);
            }
            if score >= beta {
                self.killers[ply as usize] = Some(step);
                bound = Bound::AtLeast;
                break;
            }
            if score > alpha {
                (alpha, bound) = (score, Bound::Exact);
            }
        }
        self.history_keys.pop();
        self.move_stack.truncate(first);

        let score = shift_decisive(best_score, ply) as i16;
        self.table.put(Entry { key, best, score, depth: depth as u8, bound });
        Ok(best_score)
    }

    fn rank_moves(&mut self, position: &P, known: Option<P::Move>, killer: Option<P::Move>) {
        position.moves().for_each(|step| {
            let rank = if Some(step) == known {
                i32::MAX
            } else {
                2 * i32::from(position.priority(step)) + i32::from(Some(step) == killer)
            };
            self.move_stack.push((rank, step));
        });
    }
}

/// Quiescence search: follows captures until the position is quiet enough to estimate.
fn quiesce<P: Position>(
    position: &P,
    ply: i32,
    alpha: i32,
    beta: i32,
    budget: &mut Budget<'_>,
) -> Result<i32, Exhausted> {
    budget.spend(1)?;
    if let Some(verdict) = position.verdict() {
        return Ok(verdict_score(verdict, WIN, ply));
    }
    let mut best = position.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
    if best >= beta {
        return Ok(best);
    }
    for step in position.captures() {
        best = best.max(-quiesce(&position.after(step), ply + 1, -beta, -alpha.max(best), budget)?);
        if best >= beta {
            break;
        }
    }
    Ok(best)
}
