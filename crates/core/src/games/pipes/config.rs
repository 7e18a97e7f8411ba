//! The choice of rules.

use std::fmt;
use std::str::FromStr;

use super::{Difficulty, flow, net};
use crate::{ParseError, Size};

keywords! {
    /// Which of the two games is played.
    #[derive(Default)]
    pub enum Mode: "a mode" {
        /// Turn tiles until all are joined: see [`net`].
        #[default]
        Net = "net",
        /// Lay pipe ahead of the water: see [`flow`].
        Flow = "flow",
    }
}

/// A start position of either mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A puzzle.
    Net(net::Board),
    /// The field of the first level.
    Flow(flow::Board),
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// Which game is played.
        pub mode: Mode,
        /// How hard it is. A puzzle too small to need such reasoning is as hard as could be made.
        pub difficulty: Difficulty,
        /// The board's size, if not [`net::Board::DEFAULT_SIZE`] or [`flow::Board::DEFAULT_SIZE`].
        pub size: Option<Size>,
        /// Whether each side joins the opposite one.
        pub wrap: bool,
        /// The start position, in place of a random one.
        pub board: Option<Board>,
    }
}

impl Board {
    pub(super) fn size(&self) -> Size {
        match self {
            Self::Net(board) => board.size(),
            Self::Flow(board) => board.size(),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Net(board) => board.fmt(f),
            Self::Flow(board) => board.fmt(f),
        }
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let has_rows = text.trim().contains(['/', '\n']) && !text.contains(':');
        if has_rows { text.parse().map(Self::Flow) } else { text.parse().map(Self::Net) }
    }
}

serde_as_notation!(Board);
