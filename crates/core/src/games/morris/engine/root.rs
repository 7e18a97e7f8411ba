//! Iterative deepening over the moves of the position in play.

use std::cmp::Reverse;

use super::super::{Action, State};
use super::search::{MAX_PLY, Search, TABLE_WIN};
use crate::Exhausted;
use crate::search::Position;
use crate::search::shared::{DECISIVE, WIN};

/// Half the width of the aspiration window around a move's previous score.
const ASPIRATION_WINDOW: i32 = 20;

/// Moves with their scores, best first.
pub(super) struct Root {
    state: State,
    pub moves: Vec<(Action, i32)>,
    /// The depth to which every move has been searched.
    pub depth: i32,
}

/// Whose true score is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scoring {
    Best,
    All,
}

/// The moves until the win or loss that `score` stands for.
pub(super) fn plies_to_end(score: i32) -> Option<i32> {
    let end = if score.abs() > TABLE_WIN { WIN } else { TABLE_WIN };
    (score.abs() > DECISIVE).then(|| end - score.abs())
}

impl Root {
    pub fn new(state: State, moves: &[Action]) -> Self {
        Self { state, moves: moves.iter().map(|&step| (step, 0)).collect(), depth: 0 }
    }

    /// Searches ever deeper, until `depth`, the end of the budget, or a result that cannot change.
    pub fn deepen(&mut self, search: &mut Search<'_, '_>, depth: i32, scoring: Scoring) {
        while self.depth < depth.min(MAX_PLY) {
            // Reductions may hide a quicker win for a few more plies.
            let is_final = |&(_, score): &(Action, i32)| {
                plies_to_end(score).is_some_and(|plies| plies + plies / 2 <= self.depth)
            };
            let searched = match scoring {
                Scoring::Best if is_final(&self.moves[0]) => return,
                Scoring::All if self.moves.iter().all(is_final) => return,
                Scoring::Best => self.find_best(search),
                Scoring::All => self.score_all(search),
            };
            if searched.is_err() {
                return;
            }
            self.depth += 1;
        }
    }

    fn score_all(&mut self, search: &mut Search<'_, '_>) -> Result<(), Exhausted> {
        let score = |&(step, guess): &_| Ok((step, self.exact(search, step, guess)?));
        self.moves = self.moves.iter().map(score).collect::<Result<_, _>>()?;
        self.moves.sort_by_key(|&(_, score)| Reverse(score));
        Ok(())
    }

    fn find_best(&mut self, search: &mut Search<'_, '_>) -> Result<(), Exhausted> {
        self.moves[0].1 = self.exact(search, self.moves[0].0, self.moves[0].1)?;
        for index in 1..self.moves.len() {
            let (step, best) = (self.moves[index].0, self.moves[0].1);
            let next = self.state.after(step);
            let reduced = self.depth >= 4 && index >= 3 && step.take.is_none();
            if reduced && search.score(&next, self.depth - 1, best, best + 1)? <= best {
                continue;
            }
            let score = search.score(&next, self.depth, best, best + 1)?;
            if score > best {
                self.moves[index].1 = score;
                self.moves[..=index].rotate_right(1);
                self.moves[0].1 = search.score(&next, self.depth, best, WIN)?;
            }
        }
        Ok(())
    }

    fn exact(
        &self,
        search: &mut Search<'_, '_>,
        step: Action,
        guess: i32,
    ) -> Result<i32, Exhausted> {
        let (next, alpha, beta) =
            (self.state.after(step), guess - ASPIRATION_WINDOW, guess + ASPIRATION_WINDOW);
        match search.score(&next, self.depth, alpha, beta)? {
            score if score > alpha && score < beta => Ok(score),
            _ => search.score(&next, self.depth, -WIN, WIN),
        }
    }
}
