//! Alpha-beta on a game's own rules, which keeps track of what it has proven.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::negamax::{MAX_DEPTH, MAX_ESTIMATE};
use super::perfect_information::{PerfectInformation, actions, after};
use super::shared::{DECISIVE, WIN, shift_decisive, verdict_score};
use super::table::{Bound, Entry, TranspositionTable};
use crate::{
    Agent, AgentError, Analysis, Analyst, Budget, Chance, MoveValue, Seat, Status, Value, Verdict,
};

/// The effort when the caller sets none.
const USUAL_NODES: u64 = 1_000_000;
/// The table holds whole games, so it stops growing at this many.
const MAX_STORED: u64 = 1 << 18;
const FULL_WINDOW: (i32, i32) = (-WIN, WIN);

/// Iterative alpha-beta with a transposition table, for any [`PerfectInformation`] game.
///
/// As an [`Analyst`] it calls a win, a loss or a draw [`Value::Proven`] only where no estimate went
/// into it, and reports its [`depth`](Analysis::depth) and [`line`](Analysis::line). As an [`Agent`]
/// it wins by the shortest way that it sees and loses by the longest. Every action is a ply, even
/// where a side moves again.
///
/// Its table is indexed by `Hash`, so under a node limit 32-bit and 64-bit machines may differ.
#[derive(Clone, Debug)]
pub struct Minimax {
    chance: Chance,
    depth: u32,
}

impl Minimax {
    /// A player that searches as deep as its budget allows. `seed` chooses among equal moves.
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), depth: MAX_DEPTH }
    }

    /// Looks at most `plies` actions ahead. The most, and the default, is 100.
    #[must_use]
    pub fn depth(self, plies: u32) -> Self {
        Self { depth: plies.clamp(1, MAX_DEPTH), ..self }
    }

    /// Calls `iterate` one ply deeper each time until it says that all is settled, and returns the
    /// last depth that it finished.
    fn deepen<G: PerfectInformation>(
        &self,
        budget: &mut Budget<'_>,
        mut iterate: impl FnMut(&mut Walk<G>, u32, &mut Budget<'_>) -> Result<bool, AgentError>,
    ) -> Result<u32, AgentError> {
        let lines = vec![Vec::new(); self.depth as usize + 1];
        let (mut walk, spent) = (Walk { table: TranspositionTable::new(), lines }, budget.spent());
        // The first ply is free, so that even an empty budget gives a sensible move.
        let (mut depth, mut is_settled) = (1, iterate(&mut walk, 1, &mut Budget::unlimited())?);
        budget.or_usual(USUAL_NODES, |budget| {
            while !is_settled && depth < self.depth {
                walk.table.grow_for((budget.spent() - spent).min(MAX_STORED));
                match iterate(&mut walk, depth + 1, budget) {
                    Err(AgentError::Stopped) => break,
                    result => (depth, is_settled) = (depth + 1, result?),
                }
            }
            Ok(depth)
        })
    }
}

impl<G: PerfectInformation> Agent<G> for Minimax {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        let game = G::from_view(view);
        let mover = game.status().to_move().ok_or(AgentError::GameOver)?;
        let mut order = actions(&game, mover)?;
        self.chance.shuffle(&mut order);
        self.deepen(budget, |walk, depth, budget| {
            walk.lines[0].clear();
            let result = walk.try_each(&game, &order, depth, 0, FULL_WINDOW, budget);
            // The last best was searched first, so even an unfinished iteration may improve on it.
            let best = order.iter().position(|action| walk.lines[0].first() == Some(action));
            order[..=best.unwrap_or(0)].rotate_right(1);
            Ok(result?.0.is_settled(depth) || order.len() == 1)
        })?;
        Ok(order[0])
    }
}

impl<G: PerfectInformation> Analyst<G> for Minimax {
    fn analyze(
        &mut self,
        view: &G::View,
        budget: &mut Budget<'_>,
    ) -> Result<Analysis<G::Action>, AgentError> {
        let game = G::from_view(view);
        let mover = game.status().to_move().ok_or(AgentError::GameOver)?;
        let legal = actions(&game, mover)?;
        // For each action: its score, the depth behind that, and the line after it.
        let mut found = vec![(Score::guess(0), 0, Vec::new()); legal.len()];
        let depth = self.deepen(budget, |walk, depth, budget| {
            // Estimates compare only at one depth, so those of an unfinished iteration are dropped.
            let mut next = found.clone();
            for (index, &action) in legal.iter().enumerate() {
                if !found[index].0.is_settled(found[index].1) {
                    let child = after(&game, action)?;
                    let score = walk.score(&child, mover, depth - 1, 1, FULL_WINDOW, budget)?;
                    next[index] = (score, depth, walk.lines[1].clone());
                    if score.is_settled(depth) {
                        found[index] = next[index].clone();
                    }
                }
            }
            found = next;
            Ok(found.iter().all(|(score, depth, _)| score.is_settled(*depth)))
        })?;

        let values = legal.iter().zip(&found);
        let values = values.map(|(&action, it)| MoveValue::new(action, it.0.value(it.1))).collect();
        let best = (0..legal.len()).min_by_key(|&index| Reverse(found[index].0.points));
        let best = best.unwrap_or(0);
        let analysis = Analysis::new(legal[best], values).followed_by(found.swap_remove(best).2);
        Ok(Analysis { depth: Some(depth), ..analysis })
    }
}

/// What a search returns: the exact points inside its window, and else a bound on them.
#[derive(Clone, Copy)]
struct Score {
    points: i32,
    /// Whether that holds for the game played to its end, and not just to the horizon.
    is_proven: bool,
}

impl Score {
    fn guess(points: i32) -> Self {
        Self { points, is_proven: false }
    }

    fn proven(points: i32) -> Self {
        Self { points, is_proven: true }
    }

    /// Whether no deeper search could change an exact score.
    fn is_settled(self, depth: u32) -> bool {
        self.is_proven || WIN - self.points.abs() <= depth as i32
    }

    fn value(self, depth: u32) -> Value {
        let verdict = if self.points > 0 { Verdict::Win } else { Verdict::Loss };
        if self.points.abs() > DECISIVE {
            let plies = self.is_settled(depth).then_some((WIN - self.points.abs()) as u32);
            Value::Proven { verdict, plies }
        } else if self.is_proven {
            Value::Proven { verdict: Verdict::Draw, plies: None }
        } else {
            Value::Estimate(self.points)
        }
    }
}

/// The table keeps the game itself, so that one with the same hash is never taken for it.
#[derive(Clone)]
struct Stored<G: PerfectInformation> {
    game: G,
    action: G::Action,
    is_proven: bool,
}

/// The state of one search from one root.
struct Walk<G: PerfectInformation> {
    table: TranspositionTable<Stored<G>>,
    /// For each ply, the best line from the latest node there (a triangular PV table).
    lines: Vec<Vec<G::Action>>,
}

impl<G: PerfectInformation> Walk<G> {
    /// The score of `game` for `seat`, whoever is to move.
    fn score(
        &mut self,
        game: &G,
        seat: Seat,
        depth: u32,
        ply: usize,
        (alpha, beta): (i32, i32),
        budget: &mut Budget<'_>,
    ) -> Result<Score, AgentError> {
        budget.spend(1).map_err(|_| AgentError::Stopped)?;
        self.lines[ply].clear();
        match game.status() {
            Status::Over(outcome) => {
                Ok(Score::proven(verdict_score(outcome.verdict(seat), WIN, ply as i32)))
            }
            Status::ToMove(mover) if mover == seat => {
                self.search(game, mover, depth, ply, (alpha, beta), budget)
            }
            Status::ToMove(mover) => {
                let theirs = self.search(game, mover, depth, ply, (-beta, -alpha), budget)?;
                Ok(Score { points: -theirs.points, ..theirs })
            }
        }
    }

    /// The score of an unfinished game for its mover.
    fn search(
        &mut self,
        game: &G,
        mover: Seat,
        depth: u32,
        ply: usize,
        (alpha, beta): (i32, i32),
        budget: &mut Budget<'_>,
    ) -> Result<Score, AgentError> {
        let quickest_win = WIN - ply as i32 - 1;
        if alpha >= quickest_win || beta <= -quickest_win {
            return Ok(Score::proven(if alpha > 0 { quickest_win } else { -quickest_win }));
        }
        if depth == 0 {
            return Ok(Score::guess(game.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE)));
        }

        let key = FxBuildHasher.hash_one(game);
        let known = self.table.get(key).filter(|entry| entry.best.game == *game);
        // Only a null window may stop at the table, or the best line would end here.
        if let Some(entry) = known.filter(|_| beta - alpha == 1)
            && (entry.best.is_proven || u32::from(entry.depth) >= depth)
        {
            let points = shift_decisive(entry.score.into(), -(ply as i32));
            if entry.bound != if points >= beta { Bound::AtMost } else { Bound::AtLeast } {
                return Ok(Score { points, is_proven: entry.best.is_proven });
            }
        }

        let (mut order, first) = (actions(game, mover)?, known.map(|entry| entry.best.action));
        order.sort_by_cached_key(|&it| Reverse((Some(it) == first, game.priority(it))));
        let (score, action) = self.try_each(game, &order, depth, ply, (alpha, beta), budget)?;
        let bound = match score.points {
            points if points >= beta => Bound::AtLeast,
            points if points <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = Stored { game: game.clone(), action, is_proven: score.is_proven };
        let stored = shift_decisive(score.points, ply as i32) as i16;
        self.table.put(Entry { key, best, score: stored, depth: depth as u8, bound });
        Ok(score)
    }

    /// Principal-variation search of the mover's actions, in this order.
    fn try_each(
        &mut self,
        game: &G,
        order: &[G::Action],
        depth: u32,
        ply: usize,
        (mut alpha, beta): (i32, i32),
        budget: &mut Budget<'_>,
    ) -> Result<(Score, G::Action), AgentError> {
        let mover = game.status().to_move().ok_or(AgentError::GameOver)?;
        let (mut points, mut best) = (-WIN, order[0]);
        // A floor needs one proven action, and a ceiling needs them all.
        let (mut has_floor, mut has_ceiling) = (true, true);
        for (index, &action) in order.iter().enumerate() {
            let child = after(game, action)?;
            let probe = if index == 0 { beta } else { alpha + 1 };
            let mut score =
                self.score(&child, mover, depth - 1, ply + 1, (alpha, probe), budget)?;
            if (probe..beta).contains(&score.points) {
                score = self.score(&child, mover, depth - 1, ply + 1, (alpha, beta), budget)?;
            }
            if score.points > points {
                (points, best) = (score.points, action);
            }
            // A win that was found is real, though a quicker one may lie past the horizon.
            has_ceiling &= score.is_proven || score.points < -DECISIVE;
            if score.points > alpha {
                (alpha, has_floor) = (score.points, score.is_proven || score.points > DECISIVE);
                if alpha >= beta {
                    return Ok((Score { points, is_proven: has_floor }, best));
                }
                let (above, below) = self.lines.split_at_mut(ply + 1);
                above[ply].clear();
                above[ply].extend([action].iter().chain(&below[0]));
            }
        }
        Ok((Score { points, is_proven: has_floor && has_ceiling }, best))
    }
}
