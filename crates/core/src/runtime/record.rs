//! Any game as plain data.

use serde::{Deserialize, Serialize};

use crate::record::VERSION;
use crate::rules::Rules;

/// The [`Record`](crate::Record) of any game, with the same JSON. It is unchecked until
/// [`Registry::replay`](super::Registry::replay) plays it through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnyRecord {
    pub(super) version: u32,
    pub(super) game: String,
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) moves: Vec<String>,
}

impl AnyRecord {
    pub(super) fn new(game: &str, rules: Rules, seed: u64, moves: Vec<String>) -> Self {
        Self { version: VERSION, game: game.to_owned(), rules, seed, moves }
    }
}
