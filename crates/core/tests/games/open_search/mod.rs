//! The searches and the conformance suite, on games that are not this crate's.

mod chance;
mod maze;
mod minimax;
mod puct;
mod violations;

use std::fmt;
use std::str::FromStr;

use boardgames_core::{ParseError, Refusal};

/// An action of the games here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number(u64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Number {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self).map_err(|_| ParseError::new(text, "a number", "write digits"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no such action")]
pub struct Illegal;

impl Refusal for Illegal {}
