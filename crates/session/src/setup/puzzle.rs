//! A run of puzzles that rise in difficulty.

use boardgames_core::Resources;
use boardgames_core::runtime::Rules;

use crate::catalogue::{Catalogue, Entry};
use crate::texts::Language;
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

    /// The games that have puzzles of its kind.
    pub fn games(self, catalogue: &Catalogue) -> impl Iterator<Item = Entry> {
        let has_some = move |game: &Entry| {
            game.puzzles().is_some_and(|puzzles| self.moves.is_some() || puzzles.endgame.is_some())
        };
        catalogue.games().filter(has_some)
    }

    /// What it asks.
    pub fn title(self, language: Language) -> String {
        match self.moves {
            Some(moves) => tr!(language, "puzzle-title", number = self.number, moves = moves),
            None => tr!(language, "puzzle-endgame", number = self.number),
        }
    }

    /// The one after it: every other is a move longer.
    pub(crate) fn next(self, game: Entry) -> Self {
        let longest = game.puzzles().map_or(0, |puzzles| puzzles.longest);
        let moves = self.moves.map(|moves| (moves + self.number % 2).min(longest));
        Self { number: self.number + 1, moves }
    }

    pub(crate) fn rules(self, game: Entry, seed: u64, resources: &dyn Resources) -> Option<Rules> {
        match self.moves {
            Some(moves) => (game.puzzles()?.win_in)(moves, seed),
            None => game.puzzles()?.endgame?(seed, resources),
        }
    }
}
