//! Reading what a player types at the board.

use boardgames_core::runtime::AnyGame;
use boardgames_core::{ReadError, ReadOptions};

use crate::texts::{Labels, Language};
use crate::tr;

/// What a player's words turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Moves to play, in order.
    Moves(Vec<String>),
    /// The start of a move.
    Partial(String),
    /// No move; and if it could have been misread as one, why it was not.
    Unreadable(Option<String>),
}

/// All that a typed line is read with.
#[derive(Debug)]
pub struct Typing<'a> {
    pub(crate) game: &'a AnyGame,
    /// The start of a move that the line may complete.
    pub(crate) partial: Option<&'a str>,
    pub(crate) labels: Labels,
    /// For a line that asks for random moves.
    pub(crate) seed: u64,
}

impl Typing<'_> {
    /// The moves that the game's own reader finds in `line`.
    pub(super) fn notation(&self, line: &str) -> Typed {
        let (mut options, labels) = (ReadOptions::default(), self.labels);
        (options.typed, options.first_column) = (true, labels.first_column);
        options.sees_latin_rows = labels.language != Language::Russian;
        Typed::Unreadable(match self.game.read_moves(line, options) {
            Ok(actions) if !actions.is_empty() => return Typed::Moves(actions),
            Err(ReadError::WrongHeight { named, lands, .. }) => {
                Some(tr!(labels, "connect4-wrong-height", named = named, lands = lands))
            }
            Err(ReadError::LookAlike { cyrillic, latin, .. }) => {
                let (cyrillic, latin) = (cyrillic.to_string(), latin.to_string());
                Some(tr!(labels, "battleships-look-alike", cyrillic = cyrillic, latin = latin))
            }
            _ => None,
        })
    }
}
