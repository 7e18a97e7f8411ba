//! Choosing among the moves that the tables call equal.

use super::super::tables::Tables;
use super::super::{Action, View};
use super::Engine;
use super::known::Known;
use super::root::Scoring;
use super::search::{TABLE_WIN, TableUse};
use super::shortest::{by_distance, is_in_time};
use crate::search::Position;
use crate::search::shared::DECISIVE;
use crate::{Budget, Game, Verdict};

/// The nodes spent on looking for an outright win before settling for the next removal.
const FINISHING_NODES: u64 = 30_000;
/// How deep a fallible opponent is taken to look.
const OPPONENT_DEPTH: i32 = 3;
/// The softmax temperature: a move that looks this much worse is played e times less often.
const OPPONENT_NOISE: f64 = 15.0;
/// Chances of a mistake that differ by less are equal, and are left to search.
const EQUAL_CHANCE: f64 = 0.02;
/// About what valuing a reply costs, in nodes.
const REPLY_NODES: u64 = 64;

impl Engine {
    /// One of the moves with the best of `values`.
    pub(super) fn perfect_move(
        &mut self,
        view: &View,
        values: &[Known],
        tables: &Tables,
        budget: &mut Budget<'_>,
    ) -> Action {
        let values = Known::best(values);
        let verdict = values[0].verdict;
        let mut moves: Vec<_> = values.iter().map(|it| it.step).collect();
        let shortest = by_distance(view, &values);
        match (verdict, shortest.first()) {
            (_, None) => {}
            (Verdict::Win, _) => return self.hurry(view, &shortest, &moves, tables, budget),
            (_, Some(&slowest)) => return slowest,
        }
        let table_use = match verdict {
            _ if moves.len() == 1 => return moves[0],
            Verdict::Draw => {
                moves = self.best_traps(view, moves, tables, budget);
                TableUse::Ignore
            }
            // Every placement is progress.
            _ if view.board.mover_hand + view.board.waiter_hand > 0 => TableUse::Ignore,
            Verdict::Loss => TableUse::Convert(tables, view.board.turn.other()),
            Verdict::Win => return self.make_progress(view, moves, tables, budget),
        };
        self.best(view, &moves, table_use, budget).0
    }

    /// One of the `shortest` of the winning `moves`, unless the 100-move rule would cut them short.
    fn hurry(
        &mut self,
        view: &View,
        shortest: &[Action],
        moves: &[Action],
        tables: &Tables,
        budget: &mut Budget<'_>,
    ) -> Action {
        if let Some(&step) = shortest.iter().find(|&&step| is_in_time(view, step, tables, budget)) {
            return step;
        }
        // A longer way may come to a removal sooner, which starts the count of slides again.
        let (step, score) =
            self.best(view, moves, TableUse::Convert(tables, view.board.turn), budget);
        if score > DECISIVE { step } else { shortest[0] }
    }

    /// One of the winning slides `moves`, which all keep the win but may go round for ever.
    fn make_progress(
        &mut self,
        view: &View,
        mut moves: Vec<Action>,
        tables: &Tables,
        budget: &mut Budget<'_>,
    ) -> Action {
        let nodes = budget.limit().map_or(u64::MAX, |limit| limit.saturating_sub(budget.spent()));
        let (step, score) = budget.at_most(FINISHING_NODES.min(nodes / 8), |budget| {
            self.best(view, &moves, TableUse::Ignore, budget)
        });
        if score > TABLE_WIN {
            return step;
        }
        let table_use = TableUse::Convert(tables, view.board.turn);
        let (step, score) =
            budget.at_most(nodes / 4 * 3, |budget| self.best(view, &moves, table_use, budget));
        // With no removal in sight, prefer a position that has not occurred yet.
        moves.retain(|&step| !view.earlier.contains(&view.state().after(step).board));
        if score > DECISIVE || moves.is_empty() || moves.contains(&step) {
            return step;
        }
        self.best(view, &moves, table_use, budget).0
    }

    /// Those of the drawing `moves` that are likeliest to be answered with a losing one.
    fn best_traps(
        &mut self,
        view: &View,
        moves: Vec<Action>,
        tables: &Tables,
        budget: &mut Budget<'_>,
    ) -> Vec<Action> {
        let chances: Vec<_> = moves
            .iter()
            .map_while(|&step| self.chance_of_mistake(view, step, tables, budget))
            .collect();
        let best = chances.iter().copied().fold(0.0, f64::max);
        let good = |index| chances.get(index).copied().unwrap_or(0.0) + EQUAL_CHANCE >= best;
        (0..moves.len()).filter(|&index| good(index)).map(|index| moves[index]).collect()
    }

    /// The share of the replies to `step` that lose, each weighted by how good it looks to a
    /// shallow search: nobody falls for an open threat. `None` once the budget is spent.
    fn chance_of_mistake(
        &mut self,
        view: &View,
        step: Action,
        tables: &Tables,
        budget: &mut Budget<'_>,
    ) -> Option<f64> {
        let next = view.after(step);
        let replies = super::Morris::legal(&next);
        budget.spend(REPLY_NODES * replies.len() as u64).ok()?;
        if replies.is_empty() {
            return Some(0.0);
        }
        let scores = self
            .search(&next, &replies, TableUse::Ignore, (OPPONENT_DEPTH, Scoring::All), budget)
            .moves;
        let (mut losing, mut all) = (0.0, 0.0);
        for &(reply, score) in &scores {
            let weight = (f64::from(score - scores[0].1) / OPPONENT_NOISE).exp();
            all += weight;
            if weight > EQUAL_CHANCE / 10.0
                && tables.reaches(&next.state().after(reply).board, Verdict::Win) == Some(true)
            {
                losing += weight;
            }
        }
        Some(losing / all)
    }
}
