//! A game's rule options by name, as flags, forms and files carry them.

use boardgames_core::{Game, Listed, SetupError};
use serde_json::{Map, Value};

use crate::printable::quoted;

/// Rule options by the names of [`Listed::OPTIONS`]. What is left out has its default.
pub type Rules = Map<String, Value>;

/// The config that `rules` describe. The board may be in any form that [`Listed::read_board`] takes.
///
/// # Errors
/// If the game has no such option, or a value is not one that it takes.
pub fn config<G: Listed>(rules: &Rules) -> Result<G::Config, SetupError> {
    let read = |rules: Rules| serde_json::from_value::<G::Config>(Value::Object(rules));
    let mut rules = rules.clone();
    if let Some(Value::String(board)) = rules.get_mut("board") {
        *board =
            G::read_board(board).map_err(|cause| SetupError::new(format!("board: {cause}")))?;
    }
    // One at a time first, so that an error can name its option.
    for (name, value) in &rules {
        if !G::OPTIONS.iter().any(|option| option.name == name) {
            let known: Vec<_> = G::OPTIONS.iter().map(|option| option.name).collect();
            let (game, name, known) = (G::NAME, quoted(name), known.join(", "));
            return Err(SetupError::new(format!("{game} has no option {name}: it has {known}")));
        }
        read(Rules::from_iter([(name.clone(), value.clone())]))
            .map_err(|cause| SetupError::new(format!("{name}: {cause}")))?;
    }
    read(rules).map_err(|cause| SetupError::new(cause.to_string()))
}

/// The options in which `config` differs from the default.
pub fn of<G: Game>(config: &G::Config) -> Rules {
    match serde_json::to_value(config) {
        Ok(Value::Object(rules)) => rules,
        _ => Rules::new(),
    }
}
