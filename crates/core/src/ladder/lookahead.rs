//! A shallow alpha-beta search that sees only what a level notices.

use crate::search::Position;
use crate::search::shared::select_best;
use crate::{Budget, Exhausted, Verdict};

const WIN: i32 = 10_000_000;
/// What a win loses by coming one move later: more than any noise, so that none is put off.
const DELAY: i32 = 10_000;

/// How a level sees positions during one turn.
pub(crate) trait Sight<P: Position> {
    /// The result for the side to move, if it notices that the game is over.
    fn verdict(&self, position: &P) -> Option<Verdict> {
        position.verdict()
    }

    /// The worth of the position to the side to move.
    fn evaluate(&self, position: &P) -> i32;

    /// Whether it thinks of the other side's answers at all.
    fn sees_replies(&self) -> bool {
        true
    }
}

/// A move that a level considers.
pub(super) struct Candidate<M> {
    pub step: M,
    /// By how much it is misjudged on this turn.
    pub bias: i32,
    /// Whether it brings back an earlier position, which is worth a draw at most.
    pub repeats: bool,
}

pub(super) struct Lookahead<'a, 'b, P: Position, S> {
    sight: &'a S,
    budget: &'a mut Budget<'b>,
    /// The ranked moves of every node on the path, so that no node allocates.
    move_stack: Vec<(i32, P::Move)>,
}

impl<'a, 'b, P: Position, S: Sight<P>> Lookahead<'a, 'b, P, S> {
    pub fn new(sight: &'a S, budget: &'a mut Budget<'b>) -> Self {
        Self { sight, budget, move_stack: Vec::new() }
    }

    /// The one of `candidates`, of which there are some, that looks best `plies` moves ahead.
    pub fn pick(
        mut self,
        position: &P,
        candidates: &[Candidate<P::Move>],
        plies: u32,
    ) -> Result<P::Move, Exhausted> {
        let depth = if self.sight.sees_replies() { plies - 1 } else { 0 };
        let (mut best, mut best_score) = (candidates[0].step, -2 * WIN);
        for &Candidate { step, bias, repeats } in candidates {
            let score = -self.score(&position.after(step), depth, 1, -WIN, bias - best_score)?;
            let score = bias + if repeats { score.min(0) } else { score };
            if score > best_score {
                (best, best_score) = (step, score);
            }
        }
        Ok(best)
    }

    /// Fail-soft negamax, which follows captures past its horizon.
    fn score(
        &mut self,
        position: &P,
        depth: u32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        self.budget.spend(1)?;
        if let Some(verdict) = self.sight.verdict(position) {
            return Ok((verdict as i32 - 1) * (WIN - DELAY * ply));
        }
        let (first, mut best) = (self.move_stack.len(), -WIN);
        let ranked = |step| (position.priority(step).into(), step);
        if depth > 0 {
            self.move_stack.extend(position.moves().map(ranked));
        } else {
            best = self.sight.evaluate(position);
            if best < beta && self.sight.sees_replies() {
                self.move_stack.extend(position.captures().map(ranked));
            }
        }
        for index in first..self.move_stack.len() {
            let next = position.after(select_best(&mut self.move_stack[index..]));
            let floor = alpha.max(best);
            best = best.max(-self.score(&next, depth.saturating_sub(1), ply + 1, -beta, -floor)?);
            if best >= beta {
                break;
            }
        }
        self.move_stack.truncate(first);
        Ok(best)
    }
}
