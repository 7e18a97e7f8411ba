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
    #[serde(with = "json_in_binary")]
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) moves: Vec<String>,
}

impl AnyRecord {
    pub(super) fn new(game: &str, rules: Rules, seed: u64, moves: Vec<String>) -> Self {
        Self { version: VERSION, game: game.to_owned(), rules, seed, moves }
    }
}

/// A binary format may not say of what type a value is, so it gets the rules as JSON text.
mod json_in_binary {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    use super::Rules;

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return rules.serialize(serializer);
        }
        serde_json::to_string(rules).map_err(ser::Error::custom)?.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        if deserializer.is_human_readable() {
            return Rules::deserialize(deserializer);
        }
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
