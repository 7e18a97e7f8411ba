//! How a run is played, whatever its game.

use std::num::NonZeroUsize;
use std::thread;

use serde_json::Value;

use crate::effort::Effort;
use crate::error::ArenaError;
use crate::plan::{MAX_GAMES, MAX_PLAYERS, Plan};
use crate::shard::Shard;
use crate::sprt::are_sprt_bounds;

/// What the methods of [`Arena`](crate::Arena) with the same names set.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Settings {
    pub games: u64,
    pub seed: u64,
    pub effort: Effort,
    pub max_moves: u64,
    pub opening: u32,
    pub learn: bool,
    pub gauntlet: bool,
    pub sprt: Option<[f64; 2]>,
    pub shard: Shard,
    pub threads: NonZeroUsize,
    pub keep_moves: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            games: 100,
            seed: 0,
            effort: Effort::Usual,
            max_moves: 1_000_000,
            opening: 0,
            learn: false,
            gauntlet: false,
            sprt: None,
            shard: Shard::WHOLE,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            keep_moves: false,
        }
    }
}

impl Settings {
    /// The plan for `players` at a game with so many `seats`.
    pub(crate) fn plan(
        &self,
        game: &'static str,
        rules: Value,
        seats: usize,
        players: Vec<String>,
    ) -> Result<Plan, ArenaError> {
        if players.len() < seats {
            return Err(ArenaError::TooFewPlayers { game, seats });
        }
        if players.len() > MAX_PLAYERS {
            return Err(ArenaError::TooManyPlayers);
        }
        if !(1..=MAX_GAMES).contains(&self.games) {
            return Err(ArenaError::Games);
        }
        if self.learn && self.shard != Shard::WHOLE {
            return Err(ArenaError::LearningInShards);
        }
        if let Some(bounds) = self.sprt {
            if !are_sprt_bounds(bounds) {
                return Err(ArenaError::SprtBounds);
            }
            if seats != 2 || players.len() != 2 {
                return Err(ArenaError::SprtPlayers);
            }
            if self.shard != Shard::WHOLE {
                return Err(ArenaError::SprtInShards);
            }
        }
        Ok(Plan {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            game: game.to_owned(),
            rules,
            players,
            solo: seats == 1,
            games: self.games,
            seed: self.seed,
            effort: self.effort,
            max_moves: self.max_moves,
            opening: self.opening,
            learn: self.learn,
            gauntlet: self.gauntlet,
            sprt: self.sprt,
        })
    }
}
