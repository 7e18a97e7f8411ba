//! A game from outside this project in words.

use boardgames_core::Listed;

use super::Presented;
use crate::printable::clean;
use crate::texts::{Labels, Language};
use crate::tr;

/// What a game must add to [`Listed`] to be played in the terminal.
pub trait TextGame: Listed {
    /// Its name in the launcher.
    const TITLE: &'static str;
    /// A line about it, for the launcher.
    const BLURB: &'static str = "";
    /// Its rules, for the help.
    const RULES: &'static str;
    /// How a move is typed, which is also the answer to a line that is no move.
    const MOVES: &'static str;

    /// The board in lines of plain text.
    fn picture(view: &Self::View) -> String;

    /// The position in a sentence or two, for `--speech`. Without it the picture is read out.
    fn description(_view: &Self::View) -> Option<String> {
        None
    }
}

pub(super) struct Plain<G: TextGame>(pub G::View);

impl<G: TextGame> Presented for Plain<G> {
    fn picture(&self, _: Labels) -> String {
        G::picture(&self.0).lines().map(clean).collect::<Vec<_>>().join("\n")
    }

    fn description(&self) -> Option<String> {
        G::description(&self.0).map(|text| clean(&text))
    }
}

pub(super) fn text<G: TextGame>(topic: &str, language: Language) -> String {
    match topic {
        "name" => G::TITLE.into(),
        "blurb" => G::BLURB.into(),
        "rules" => G::RULES.into(),
        "moves" => G::MOVES.into(),
        "controls" => tr!(language, "controls-typed"),
        _ => String::new(),
    }
}
