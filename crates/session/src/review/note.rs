//! What a review shows at one time, for either frontend.

use boardgames_core::{Analysis, Seat};

use crate::played::PlayedGame;
use crate::presented::{Mark, Marks};

/// A board, and the words that go with it.
#[derive(Debug)]
pub struct Shown<'a> {
    /// The game at this point.
    pub game: &'a PlayedGame,
    /// The seat through whose eyes it is seen.
    pub viewer: Seat,
    /// What is pointed out on the board.
    pub marks: Marks,
    /// The value of each move, unless that is unknown or would give an answer away.
    pub values: Option<&'a Analysis<String>>,
    /// Which point this is.
    pub heading: String,
    /// What there is to say about it.
    pub notes: Vec<Note>,
}

/// A sentence or two beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The words.
    pub text: String,
    /// What kind of words they are.
    pub voice: Voice,
}

impl Note {
    /// Its words as line mode says them: after the sign of the mark that they explain.
    pub fn signed(&self) -> String {
        match self.voice {
            Voice::Marked(mark) => format!("{} {}", mark.sign(), self.text),
            _ => self.text.clone(),
        }
    }
}

/// The kind of a [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// A plain fact.
    Plain,
    /// A verdict for a move.
    Good,
    /// A verdict against it, or a refusal.
    Bad,
    /// It explains this mark on the board, and starts with the mark's sign.
    Marked(Mark),
}

impl Voice {
    pub(crate) fn says(self, text: String) -> Note {
        Note { text, voice: self }
    }
}
