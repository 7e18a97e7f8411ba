//! Who makes a side's moves.

use std::fmt;

use crate::printable::clean;
use crate::texts::Language;
use crate::tr;

/// A player as the command line names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person.
    Human,
    /// One of a game's own agents.
    Builtin(String),
    /// An outside engine, by the command that starts it.
    Exec(String),
}

impl Player {
    /// What kind of player it is: "Person", "Computer (hard)".
    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Human => tr!(language, "player-person"),
            Self::Builtin(name) => {
                let level = language.find(&format!("level-{name}")).unwrap_or_else(|| clean(name));
                tr!(language, "player-computer", level = level)
            }
            Self::Exec(command) => {
                let path = command.split_whitespace().next_back().unwrap_or_default();
                let program = clean(path.rsplit(['/', '\\']).next().unwrap_or(path));
                tr!(language, "player-engine", program = program)
            }
        }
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
            _ => Self::Builtin(text.to_lowercase()),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Builtin(name) => f.write_str(name),
            Self::Exec(command) => write!(f, "exec:{command}"),
        }
    }
}
