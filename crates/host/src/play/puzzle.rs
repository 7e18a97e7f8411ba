//! A run of puzzles that rise in difficulty.

use boardgames_core::{GameId, with_game};

use crate::presented::Presented;
use crate::tr;

/// One puzzle of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its place in the run, from 1.
    pub number: u32,
    /// The moves that it must be won in; `None` for a won endgame, which may take any number.
    pub moves: Option<u32>,
}

impl Puzzle {
    /// The easiest.
    pub const FIRST: Self = Self { number: 1, moves: Some(1) };
    /// The first of a run of won endgames.
    pub const ENDGAME: Self = Self { number: 1, moves: None };

    /// The games that have won endgames to practise on.
    pub fn endgame_games() -> impl Iterator<Item = GameId> {
        Self::games().filter(|&game| with_game!(game, G => G::HAS_ENDGAMES))
    }

    /// The games that have puzzles.
    pub fn games() -> impl Iterator<Item = GameId> {
        GameId::ALL.iter().copied().filter(|&game| with_game!(game, G => G::LONGEST_PUZZLE) > 0)
    }

    /// What it asks.
    pub fn title(self) -> String {
        match self.moves {
            Some(moves) => tr!("puzzle-title", number = self.number, moves = moves),
            None => tr!("puzzle-endgame", number = self.number),
        }
    }

    /// The one after it: every other is a move longer.
    pub(super) fn next<G: Presented>(self) -> Self {
        let moves = self.moves.map(|moves| (moves + self.number % 2).min(G::LONGEST_PUZZLE));
        Self { number: self.number + 1, moves }
    }

    pub(super) fn config<G: Presented>(self, seed: u64) -> Option<G::Config> {
        self.moves.map_or_else(|| G::endgame(seed), |moves| G::puzzle(moves, seed))
    }
}
