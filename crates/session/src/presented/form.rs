//! What a game's set-up offers.

use std::fmt;
use std::str::FromStr;

use crate::printable::quoted;

/// The questions that differ from game to game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    /// The rule options that are offered.
    pub choices: &'static [Choice],
    /// Who starts unless the players say otherwise.
    pub first: First,
    /// Whether the side that starts chooses between X and O.
    pub picks_mark: bool,
}

impl Form {
    pub const fn offering(choices: &'static [Choice]) -> Self {
        Self { choices, first: First::P1, picks_mark: false }
    }
}

/// A rule option that the set-up offers, with its values. The first is the game's default.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub option: &'static str,
    /// Values as flags take them; `""` leaves the option out, and `"on"` sets a flag.
    pub values: &'static [&'static str],
}

impl Choice {
    pub const fn flag(option: &'static str) -> Self {
        Self { option, values: &["", "on"] }
    }
}

/// Who makes the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    /// `p1`.
    P1,
    /// `p2`.
    P2,
    /// `random`: the seed decides.
    Random,
}

impl First {
    /// Every value.
    pub const ALL: [Self; 3] = [Self::P1, Self::P2, Self::Random];
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["p1", "p2", "random"][*self as usize])
    }
}

impl FromStr for First {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named =
            Self::ALL.into_iter().find(|first| first.to_string().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| format!("{} cannot start: use p1, p2 or random", quoted(text)))
    }
}
