//! All that decides a run's games, and the schedule that follows from it.
//!
//! A *match* is two players, or one alone in a solo game. A *round* is one seed, on which every
//! match plays a game for each of its seats: two with the sides swapped, or one.

use std::ops::Range;

use boardgames_core::Chance;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::effort::Effort;
use crate::repeats::MAX_COMPARED;
use crate::shard::Shard;

pub(crate) const MAX_GAMES: u64 = 1_000_000_000;
pub(crate) const MAX_PLAYERS: usize = 64;

/// Two reports are parts of one run if their plans are equal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// Agents may play differently from one release to the next.
    pub release: String,
    pub game: String,
    pub rules: Value,
    pub players: Vec<String>,
    pub solo: bool,
    /// The games of each match.
    pub games: u64,
    pub seed: u64,
    pub effort: Effort,
    pub max_moves: u64,
    pub opening: u32,
    pub learn: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gauntlet: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sprt: Option<[f64; 2]>,
}

impl Plan {
    /// The players of each match, by their places in the list.
    pub fn matches(&self) -> Vec<Vec<usize>> {
        if self.solo {
            (0..self.players.len()).map(|player| vec![player]).collect()
        } else {
            self.rivals().map(Vec::from).collect()
        }
    }

    /// Each two players that meet, or that are compared in a solo game.
    pub fn rivals(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let count = self.players.len();
        let firsts = if self.gauntlet { 0..1 } else { 0..count };
        firsts.flat_map(move |one| (one + 1..count).map(move |other| [one, other]))
    }

    /// The first rounds, whose games are searched for repeats.
    pub fn compared_rounds(&self) -> u64 {
        MAX_COMPARED / (self.games_a_round() * self.matches().len() as u64)
    }

    fn games_a_round(&self) -> u64 {
        if self.solo { 1 } else { 2 }
    }

    pub fn rounds(&self) -> u64 {
        self.games.div_ceil(self.games_a_round())
    }

    /// The games of a match, counted from 0, that make up `round`. The last may be one short.
    pub fn games_of(&self, round: u64) -> Range<u64> {
        let first = round * self.games_a_round();
        first..self.games.min(first + self.games_a_round())
    }

    /// How many games of each match fall to `shard`.
    pub fn games_in(&self, shard: Shard) -> u64 {
        shard.share_of(self.rounds()).checked_sub(1).map_or(0, |nth| {
            let last = self.games_of(shard.round(nth));
            nth * self.games_a_round() + (last.end - last.start)
        })
    }

    /// The same over all matches.
    pub fn total_games(&self, shard: Shard) -> u64 {
        self.games_in(shard) * self.matches().len() as u64
    }

    /// The seed of the game's own chance in `round`.
    pub fn game_seed(&self, round: u64) -> u64 {
        Chance::derive(Chance::derive(self.seed, 0), round)
    }

    pub fn opening_seed(&self, round: u64) -> u64 {
        Chance::derive(Chance::derive(self.seed, 1), round)
    }

    /// The seed of the agent on `side` of a match in its `game`. It is short, so that an engine in
    /// any language can hold it.
    pub fn agent_seed(&self, game: u64, side: usize) -> u64 {
        Chance::derive(Chance::derive(self.seed, 2 + side as u64), game) >> 32
    }
}
