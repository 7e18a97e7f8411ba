//! Principal-variation search, with late-move reductions, futility pruning and quiescence on mills.

use super::super::geometry::closing_points;
use super::super::tables::Tables;
use super::super::{Action, Rules, State, evaluate};
use super::ordering::MoveOrdering;
use super::transposition::{Entry, Key, TranspositionTable};
use crate::search::Position;
use crate::search::shared::{DECISIVE, WIN, select_best, shift_decisive, verdict_score};
use crate::simd::vectorised;
use crate::{Budget, Exhausted, Seat, Verdict};

/// Takes the place of [`WIN`] for reaching a position that the tables call won.
pub(super) const TABLE_WIN: i32 = 25_000;
pub(super) const MAX_PLY: i32 = 120;
/// What an estimate is raised by in a position that is known to be won, to stay above any draw.
const KNOWN_WIN: i32 = 5_000;
/// How far a quiet move is taken to change an estimate, for each ply that is left.
const FUTILITY_MARGIN: i32 = 45;
/// A look-up in the tables takes as long as this many nodes.
pub(super) const LOOKUP_NODES: u64 = 4;

/// How a search uses the tables.
#[derive(Clone, Copy)]
pub(super) enum TableUse<'a> {
    /// Not at all.
    Ignore,
    /// It stops at any position that they settle.
    Probe(&'a Tables),
    /// They say that this seat wins. The search looks for its quickest removal that keeps the win,
    /// through won positions only, while the other seat delays that.
    Convert(&'a Tables, Seat),
}

/// The state of one search.
pub(super) struct Search<'a, 'b> {
    pub table_use: TableUse<'a>,
    pub transpositions: &'a mut TranspositionTable,
    pub ordering: &'a mut MoveOrdering,
    pub budget: &'a mut Budget<'b>,
    /// Keys of the positions before the current one, in the game and then in the tree.
    pub history_keys: Vec<u64>,
    /// The ranked moves of every node on the path, so that no node allocates.
    pub move_stack: Vec<(i32, Action)>,
}

impl Search<'_, '_> {
    /// The score of `state` for the side that has just moved to it from the root, exact if it is
    /// between `alpha` and `beta`.
    pub fn score(
        &mut self,
        state: &State,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let earlier = self.history_keys.len();
        let score = child(self, state, depth, 1, alpha, beta);
        // A search that was cut short leaves its nodes on both stacks.
        self.history_keys.truncate(earlier);
        self.move_stack.clear();
        score
    }

    /// The score of a position that needs no search.
    #[inline(always)]
    fn settled(&mut self, state: &State, ply: i32) -> Result<Option<i32>, Exhausted> {
        self.budget.spend(1)?;
        if let Some(verdict) = state.verdict() {
            return Ok(Some(verdict_score(verdict, WIN, ply)));
        }
        if state.slides >= 4 {
            let mut same_side =
                self.history_keys.iter().rev().take(state.slides.into()).skip(3).step_by(2);
            if same_side.any(|&earlier| earlier == state.key()) {
                return Ok(Some(0));
            }
        }
        let known = match self.table_use {
            TableUse::Probe(tables) if state.slides == 0 => tables.read(&state.board),
            TableUse::Convert(tables, winner) if state.board.turn != winner => {
                self.budget.spend(LOOKUP_NODES)?;
                tables
                    .read(&state.board)
                    .filter(|&verdict| state.slides == 0 || verdict != Verdict::Loss)
            }
            _ => None,
        };
        Ok(known.map(|verdict| verdict_score(verdict, TABLE_WIN, ply)))
    }

    #[inline(always)]
    fn estimate(&self, state: &State) -> i32 {
        evaluate::estimate(state)
            + match self.table_use {
                TableUse::Convert(_, winner) if state.board.turn == winner => KNOWN_WIN,
                TableUse::Convert(..) => -KNOWN_WIN,
                _ => 0,
            }
    }
}

/// The score of `state` for the side that has just moved.
#[inline(always)]
fn child(
    search: &mut Search<'_, '_>,
    state: &State,
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
) -> Result<i32, Exhausted> {
    Ok(-if depth <= 0 || ply >= MAX_PLY {
        quiesce(search, state, ply, -beta, -alpha)?
    } else {
        node(search, state, depth, ply, -beta, -alpha)?
    })
}

vectorised! {
    fn node(
        search: &mut Search<'_, '_>,
        state: &State,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        let (board, converts) = (&state.board, matches!(search.table_use, TableUse::Convert(..)));
        let key = transposition_key(state, converts);
        search.transpositions.prefetch(key);
        if let Some(score) = search.settled(state, ply)? {
            return Ok(score);
        }
        if alpha >= WIN - ply - 1 {
            return Ok(alpha);
        }
        let estimate = search.estimate(state);
        let is_pv = beta > alpha + 1;
        let may_prune = !is_pv && !converts && beta.abs() < DECISIVE;
        let threats = closing_points(board.waiter) & board.empty();
        // Reverse futility pruning.
        if may_prune && depth <= 3 && threats == 0 && estimate - FUTILITY_MARGIN * depth >= beta {
            return Ok(estimate - FUTILITY_MARGIN * depth);
        }
        let known = search.transpositions.get(key);
        if let Some(Entry { score, depth: searched, bounds: (at_least, at_most), .. }) = known {
            let score = shift_decisive(score.into(), -ply);
            if !is_pv
                && i32::from(searched) >= depth
                && if score >= beta { at_least } else { at_most }
            {
                return Ok(score);
            }
        }

        let first = search.move_stack.len();
        let (ranks, known) = (search.ordering.ranks(board, ply), known.map(|entry| entry.best));
        for step in state.moves() {
            search
                .move_stack
                .push((if Some(step) == known { i32::MAX } else { ranks(step) }, step));
        }
        drop(ranks);
        let count = search.move_stack.len() - first;
        let below = depth - i32::from(count > 1);
        search.history_keys.push(state.key());
        let (mut best_score, mut best, mut raised) = (-WIN, search.move_stack[first].1, false);
        let mut counted_moves = 0_u32;
        for tried in 0..count {
            let step = select_best(&mut search.move_stack[first + tried..]);
            let is_quiet = step.take.is_none() && threats & step.to.bit() == 0;
            // Futility pruning.
            let futility_bound = estimate + FUTILITY_MARGIN * (depth + 1);
            if may_prune
                && is_quiet
                && depth <= 2
                && best_score > -DECISIVE
                && futility_bound <= alpha
            {
                best_score = best_score.max(futility_bound);
                continue;
            }
            let next = state.after(step);
            let mut score = alpha + 1;
            if tried > 0 {
                // Late-move reduction: a shallow null window cheaply proves that a later move is
                // worse.
                let reduction = if is_quiet && counted_moves >= 2 && depth >= 3 {
                    ((depth.ilog2() + 1) * (counted_moves.ilog2() + 1) / 4) as i32
                } else {
                    0
                };
                score = child(search, &next, below - reduction, ply + 1, alpha, alpha + 1)?;
                if reduction > 0 && score > alpha {
                    score = child(search, &next, below, ply + 1, alpha, alpha + 1)?;
                }
            }
            if tried == 0 || (is_pv && score > alpha && score < beta) {
                score = child(search, &next, below, ply + 1, alpha, beta)?;
            }
            // A move that throws a known win away does not count towards the reduction of later
            // ones.
            counted_moves += u32::from(!converts || score.abs() > 0 && score > -DECISIVE);
            if score > best_score {
                (best_score, best) = (score, step);
            }
            if score >= beta {
                let tried = search.move_stack[first..first + tried].iter().map(|&(_, step)| step);
                search.ordering.record_cutoff(board, step, tried, depth, ply);
                break;
            }
            (alpha, raised) = (alpha.max(score), raised || score > alpha);
        }
        search.history_keys.pop();
        search.move_stack.truncate(first);

        let bounds = (raised || best_score >= beta, best_score < beta);
        let best = known.filter(|_| !bounds.0).unwrap_or(best);
        search.transpositions.put(
            key,
            Entry {
                best,
                score: shift_decisive(best_score, ply) as i16,
                depth: depth as u8,
                bounds,
            },
        );
        Ok(best_score)
    }
}

vectorised! {
    /// Quiescence search: follows mills until the position is quiet enough to estimate.
    fn quiesce(
        search: &mut Search<'_, '_>,
        state: &State,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Exhausted> {
        if let Some(score) = search.settled(state, ply)? {
            return Ok(score);
        }
        let mut best = search.estimate(state);
        if best < beta {
            for step in state.captures() {
                best =
                    best.max(child(search, &state.after(step), 0, ply + 1, alpha.max(best), beta)?);
                if best >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}

/// Scores are kept apart by the rules, and by whether the search `converts` a win of the tables.
#[inline(always)]
pub(super) fn transposition_key(state: &State, converts: bool) -> Key {
    let Rules { flying, take_from_mills } = state.rules;
    Key::of(
        &state.board,
        u64::from(converts) | u64::from(flying) << 1 | u64::from(take_from_mills) << 2,
    )
}
