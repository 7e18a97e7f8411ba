//! The lower levels, which go wrong as people do.

use rand::RngExt;

use super::bitboard::Bitboard;
use super::evaluate;
use super::playable::Playable;
use crate::rng::{AgentRng, agent_rng};
use crate::search::{Position, Searchable, legal_moves};
use crate::{Agent, AgentError, Budget, Exhausted};

const WIN: i32 = 10_000;

/// A player who looks a move or two ahead, minds its own lines more than the other side's, and
/// now and then overlooks a direction: a diagonal most often, a stack seldom. It never misses a
/// win in one.
pub(super) struct Casual {
    rng: AgentRng,
    plies: u32,
    /// How far it may misjudge a move, in the units of [`evaluate`].
    noise: i32,
    /// For each direction, the share of turns on which it misses the other side's lines.
    overlooks: [f64; 4],
}

impl Casual {
    pub fn easy(seed: u64) -> Self {
        Self { rng: agent_rng(seed), plies: 2, noise: 20, overlooks: [0.1, 0.25, 0.5, 0.5] }
    }

    pub fn medium(seed: u64) -> Self {
        Self { rng: agent_rng(seed), plies: 4, noise: 8, overlooks: [0.0, 0.03, 0.12, 0.12] }
    }
}

impl<G: Searchable<Position: Playable>> Agent<G> for Casual {
    fn choose(&mut self, view: &G::View, budget: &mut Budget<'_>) -> Result<G::Action, AgentError> {
        let board = G::position(view);
        let noticed = self.overlooks.map(|chance| !self.rng.random_bool(chance));
        let lookahead = Lookahead { noticed };
        let judge = |column: &G::Action| {
            let after = board.after(*column);
            if after.is_lost() {
                return i32::MAX;
            }
            let worth = lookahead.after_own_move(&after, self.plies, budget);
            let worth = worth.unwrap_or_else(|Exhausted| evaluate::naive_estimate(&after));
            worth + self.rng.random_range(-self.noise..=self.noise)
        };
        legal_moves(&board).into_iter().max_by_key(judge).ok_or(AgentError::GameOver)
    }
}

/// One turn's minimax search, blind to the other side's lines in the directions not `noticed`.
/// Winning a move sooner is worth more than any noise.
struct Lookahead {
    noticed: [bool; 4],
}

impl Lookahead {
    /// The worth to the player of a move that it has made, and that did not win. `plies` counts
    /// that move, and is even.
    fn after_own_move(
        &self,
        board: &impl Playable,
        plies: u32,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        budget.spend(1)?;
        let mut worst = None;
        for reply in board.moves().map(|column| board.after(column)) {
            let worth = if reply.is_lost_along(self.noticed) {
                -WIN * plies as i32
            } else if plies == 2 {
                evaluate::naive_estimate(board)
            } else {
                self.after_reply(&reply, plies - 2, budget)?
            };
            worst = Some(worth.min(worst.unwrap_or(worth)));
        }
        Ok(worst.unwrap_or(0))
    }

    fn after_reply(
        &self,
        board: &impl Playable,
        plies: u32,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        let mut best = None;
        for own in board.moves().map(|column| board.after(column)) {
            if own.is_lost() {
                return Ok(WIN * plies as i32);
            }
            best = best.max(Some(self.after_own_move(&own, plies, budget)?));
        }
        Ok(best.unwrap_or(0))
    }
}
