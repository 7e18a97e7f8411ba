//! Who makes a side's moves.

use std::fmt;

use boardgames_core::ladder::Level;

use crate::printable::clean;
use crate::texts::Language;
use crate::{tr, words};

/// A player as the command line names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// A person on another machine.
    Friend,
    /// One of a game's own agents.
    Builtin(String),
    /// An outside engine, by the command that starts it.
    Exec(String),
}

impl Player {
    /// The name of the player that stands for the level which suits the other side's rating.
    pub const ADAPTIVE: &str = "adaptive";

    /// Whether it is [that player](Self::ADAPTIVE).
    pub fn is_adaptive(&self) -> bool {
        matches!(self, Self::Builtin(name) if name == Self::ADAPTIVE)
    }

    /// Whether it is a person, here or elsewhere.
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Human | Self::Friend)
    }

    /// What kind of player it is: "Person", "Computer (hard)".
    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Human => tr!(language, "player-person"),
            Self::Friend => tr!(language, "player-friend"),
            Self::Builtin(name) => {
                tr!(language, "player-computer", level = clean(&words::player(name, language)))
            }
            Self::Exec(command) => {
                let path = command.split_whitespace().next_back().unwrap_or_default();
                let program = clean(path.rsplit(['/', '\\']).next().unwrap_or(path));
                tr!(language, "player-engine", program = program)
            }
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Builtin(level.to_string())
    }
}

impl From<&str> for Player {
    fn from(text: &str) -> Self {
        let text = text.trim();
        match text.split_once(':') {
            Some((kind, command)) if kind.eq_ignore_ascii_case("exec") => {
                Self::Exec(command.trim().to_owned())
            }
            _ if text.eq_ignore_ascii_case("human") => Self::Human,
            _ if text.eq_ignore_ascii_case("friend") => Self::Friend,
            _ => {
                let name = text.to_lowercase();
                Self::Builtin(typed_level(&name).map_or(name, |number| format!("level:{number}")))
            }
        }
    }
}

/// The number in `level:7`, also if it is typed as `level 7`, `level7` or `level: 07`.
fn typed_level(name: &str) -> Option<u32> {
    name.strip_prefix("level")?.trim_start_matches([':', ' ']).parse().ok()
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Friend => f.write_str("friend"),
            Self::Builtin(name) => f.write_str(name),
            Self::Exec(command) => write!(f, "exec:{command}"),
        }
    }
}
