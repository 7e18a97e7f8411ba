//! The choice of rules.

use super::timing::TICKS_PER_SECOND;
use super::{Board, Queue};

keywords! {
    /// What a game is played for.
    #[derive(Default)]
    pub enum Mode: "a mode" {
        /// Points, until the stack tops out. The level is one more for every ten lines, or the
        /// first level while that is higher.
        #[default]
        Marathon = "marathon",
        /// Forty lines in the least time, at one level.
        Sprint = "sprint",
        /// The most points in two minutes, at one level.
        Ultra = "ultra",
        /// All the rows of [`Config::garbage`] in the least time, at one level.
        Dig = "dig",
        ..
    }
}

impl Mode {
    /// The number of lines that wins.
    pub const fn line_goal(self) -> Option<u32> {
        if matches!(self, Self::Sprint) { Some(40) } else { None }
    }

    /// The number of ticks that wins.
    pub const fn tick_limit(self) -> Option<u64> {
        if matches!(self, Self::Ultra) { Some(120 * TICKS_PER_SECOND) } else { None }
    }
}

config! {
    /// How a game starts and ends.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// What the game is played for.
        pub mode: Mode,
        /// The first level, up to [`Tetris::MAX_LEVEL`](super::Tetris::MAX_LEVEL), if not 1.
        pub level: Option<u32>,
        /// Pieces that come before the first bag.
        pub queue: Queue,
        /// The cells that are locked at the start.
        pub board: Board,
        /// The garbage rows, from 1 to 100, if not 10 in a dig and none otherwise. Each has one gap.
        /// Ten at most lie under the stack, and the rest rise as those clear.
        pub garbage: Option<u32>,
        /// Whether [`Action::HalfTurn`](super::Action::HalfTurn) is legal.
        pub half_turn as "half-turn": bool,
    }
}
