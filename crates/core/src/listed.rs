//! What a game adds to its rules so that a program can offer it: options, agents and readers.

use crate::ladder::Ladder;
use crate::notation::words;
use crate::reading::{self, Words};
use crate::{Agent, Analyst, Game, ParseError, ReadError, ReadOptions, Resources};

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
    /// Its numbered levels, if it has any.
    #[doc(hidden)]
    const LADDER: Option<&'static Ladder> = None;

    /// The agent of that name, with its choices fixed by `seed`. Connect Four and Morris also have
    /// `level:1` to `level:20`, which [`AGENTS`](Self::AGENTS) does not list.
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
