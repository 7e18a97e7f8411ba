//! Games and their agents by name: the one place that turns a name into a type.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::games::morris::tables::{Supply, Tables};
use crate::notation::{quoted, words};
use crate::reading::{self, Words};
use crate::{Agent, Analyst, Game, ParseError, ReadError, ReadOptions};

/// A game of the catalogue.
///
/// Its `Config` serialises as a map whose keys are its [`OPTIONS`](Self::OPTIONS), and its `View`
/// as a map with the position's notation under `board`.
pub trait Listed: Game {
    /// Other names that people know the game by.
    const ALIASES: &'static [&'static str] = &[];
    /// The fields of its config, for a command line or a form to offer.
    const OPTIONS: &'static [RuleOption];
    /// The names of its agents: `random`, the levels from the weakest, then the named methods.
    const AGENTS: &'static [&'static str];
    /// Whether each side has something to hide from the other.
    const SECRET: bool = false;

    /// The agent of that name, with its choices fixed by `seed`.
    fn agent(name: &str, seed: u64) -> Option<Box<dyn Agent<Self>>>;

    /// The strongest judge of moves, if the game has one.
    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        None
    }

    /// [`agent`](Self::agent), with whatever it can use of `resources`.
    fn agent_with(
        name: &str,
        seed: u64,
        _resources: &dyn Resources,
    ) -> Option<Box<dyn Agent<Self>>> {
        Self::agent(name, seed)
    }

    /// [`analyst`](Self::analyst), with whatever it can use of `resources`.
    fn analyst_with(_resources: &dyn Resources) -> Option<Box<dyn Analyst<Self>>> {
        Self::analyst()
    }

    /// Splits a list of moves in notation into single moves.
    fn split_moves(text: &str) -> Vec<&str> {
        words(text).collect()
    }

    /// The moves in `text` from this position on, in notation or as people type and paste them:
    /// numbered, with tags, comments and a result, as a Python list, or with runs such as `tick*3`.
    ///
    /// The list ends with the first illegal move, if there is one, so playing it names the rule.
    ///
    /// ```
    /// use boardgames_core::games::connect4::Connect4;
    /// use boardgames_core::{Listed, ReadOptions};
    ///
    /// let moves = Connect4::default().read_moves("1. d1 {best} d2 *", ReadOptions::default())?;
    /// assert_eq!(moves, ["4".parse()?, "4".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a word is no move, or could be more than one.
    fn read_moves(&self, text: &str, _: ReadOptions) -> Result<Vec<Self::Action>, ReadError> {
        reading::moves(self, Words::of(text)?, |_, words| Ok(words.take().parse()?))
    }

    /// The board in `text`, which may be a list, a drawing or a link, in the notation that the
    /// config's `board` takes. A game with no other forms leaves `text` for its config to check.
    ///
    /// # Errors
    /// If it is no board, or could be more than one.
    fn read_board(text: &str) -> Result<String, ParseError> {
        Ok(text.to_owned())
    }

    /// For a two-player game that one player can practise alone, the config that does so.
    fn practice(_config: &Self::Config) -> Option<Self::Config> {
        None
    }
}

/// What a machine has for the agents beyond what this crate holds.
pub trait Resources {
    /// The solved positions of Morris.
    fn morris_tables(&self) -> Option<Box<dyn Supply>> {
        None
    }

    /// The tables to draw Morris endgames from. It may wait for them.
    #[doc(hidden)]
    fn morris_endgames(&self) -> Option<Arc<Tables>> {
        None
    }
}

/// A field of a game's config.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleOption {
    /// The serialised field's name, such as `take-from-mills`.
    pub name: &'static str,
    /// What it holds.
    pub kind: OptionKind,
    /// What it does, in English.
    pub help: &'static str,
}

impl RuleOption {
    /// Describes a field.
    pub const fn new(name: &'static str, kind: OptionKind, help: &'static str) -> Self {
        Self { name, kind, help }
    }
}

/// What a [`RuleOption`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// On or off.
    Flag,
    /// A whole number, with a placeholder for help texts.
    Number(&'static str),
    /// Notation, with a placeholder for help texts.
    Text(&'static str),
}

// `$d` stands for the dollar sign, which a macro cannot otherwise write into a macro it defines.
macro_rules! catalogue {
    ($d:tt $($module:ident::$game:ident,)*) => {
        /// A game of the catalogue. It parses from any of its names, in any letter case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $(#[doc = concat!("See [`", stringify!($module), "`](crate::games::", stringify!($module), ").")]
            $game,)*
        }

        impl GameId {
            /// Every game, in the order of the menu.
            pub const ALL: &'static [Self] = &[$(Self::$game),*];
        }

        /// Evaluates an expression with a type name standing for the game that a [`GameId`] names.
        /// Later releases may add games, so the expression should hold for any [`Listed`] game.
        ///
        /// ```
        /// use boardgames_core::{GameId, Listed, with_game};
        ///
        /// let id: GameId = "Connect-Four".parse()?;
        /// assert!(with_game!(id, G => G::AGENTS).contains(&"best"));
        /// # Ok::<(), boardgames_core::UnknownGame>(())
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($d id:expr, $d alias:ident => $d body:expr) => {
                match $d id {
                    $($d crate::GameId::$game => {
                        type $d alias = $d crate::games::$module::$game;
                        $d body
                    })*
                    #[allow(unreachable_patterns)]
                    _ => unreachable!("the catalogue defines both the enum and this match"),
                }
            };
        }
    };
}

catalogue! { $
    tictactoe::TicTacToe,
    connect4::Connect4,
    morris::Morris,
    battleships::Battleships,
    twenty48::Twenty48,
    tetris::Tetris,
    snake::Snake,
    greed::Greed,
    pipes::Pipes,
}

impl GameId {
    /// The game's name in records and on the command line.
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::NAME)
    }

    /// The game's name, then its aliases.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name()).chain(with_game!(self, G => G::ALIASES).iter().copied())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let games: Vec<Vec<_>> = Self::ALL.iter().map(|id| id.names().collect()).collect();
        UnknownGame::find(text, &games).map(|index| Self::ALL[index])
    }
}

serde_as_notation!(GameId);

/// Drops case, spaces and punctuation, so that "Nine Men's Morris" is `nine-mens-morris`.
fn letters_and_digits(name: &str) -> String {
    const LONGER_THAN_ANY_NAME: usize = 64;
    let kept = name.chars().filter(|c| c.is_alphanumeric()).take(LONGER_THAN_ANY_NAME);
    kept.flat_map(char::to_lowercase).collect()
}

/// A name that is not in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownGame {
    found: String,
    nearest: Option<&'static str>,
    known: Vec<&'static str>,
}

impl UnknownGame {
    /// The place in `games` of the one that `text` names. Each is its name, then its aliases.
    pub(crate) fn find(text: &str, games: &[Vec<&'static str>]) -> Result<usize, Self> {
        if let Some(index) = games.iter().position(|names| names[0] == text) {
            return Ok(index);
        }
        let typed = letters_and_digits(text);
        let likeness = |name: &str| {
            let name = letters_and_digits(name);
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &name);
            if typed.len() >= 3 && name.starts_with(&typed) { likeness.max(0.9) } else { likeness }
        };
        let best_of =
            |names: &Vec<&str>| names.iter().map(|name| likeness(name)).fold(0.0, f64::max);
        match games.iter().map(best_of).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, 1.0)) => Ok(index),
            near => Err(Self {
                found: quoted(text),
                nearest: near.filter(|near| near.1 >= 0.6).map(|(index, _)| games[index][0]),
                known: games.iter().map(|names| names[0]).collect(),
            }),
        }
    }

    /// The game of this crate that the name nearly was.
    pub fn suggestion(&self) -> Option<GameId> {
        GameId::ALL.iter().copied().find(|id| Some(id.name()) == self.nearest)
    }

    /// The name of the game that it nearly was, which may be one that a registry added.
    pub fn nearest(&self) -> Option<&'static str> {
        self.nearest
    }
}

impl fmt::Display for UnknownGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no game {}; ", self.found)?;
        match self.nearest {
            Some(name) => write!(f, "did you mean {name}?"),
            None => write!(f, "the games are {}", self.known.join(", ")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_finds_its_game_in_any_case() {
        for &id in GameId::ALL {
            for name in id.names() {
                assert_eq!(name.to_uppercase().parse(), Ok(id));
            }
        }
        assert_eq!(" Nine Men's Morris ".parse(), Ok(GameId::Morris));
    }

    #[test]
    fn only_a_near_miss_gets_a_suggestion() {
        let suggestion = |text: &str| text.parse::<GameId>().unwrap_err().suggestion();
        assert_eq!(suggestion("conect4"), Some(GameId::Connect4));
        assert_eq!(suggestion("tic"), Some(GameId::TicTacToe));
        assert_eq!(suggestion("chess"), None);
        assert_eq!(suggestion(""), None);
    }
}
