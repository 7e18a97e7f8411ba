//! A game's rule options by name, as flags, forms and files carry them.

use serde_json::{Map, Value};

use crate::notation::quoted;
use crate::{Game, Listed, SetupError};

/// Rule options by the names of [`Listed::OPTIONS`]. What is left out has its default.
pub type Rules = Map<String, Value>;

/// The config that `rules` describe. The board may be in any form that [`Listed::read_board`]
/// takes.
pub(crate) fn config<G: Listed>(rules: &Rules) -> Result<G::Config, SetupError> {
    if rules.is_empty() {
        return Ok(G::Config::default());
    }
    let read = |given: Rules| {
        let mut all = fields::<G>(&G::Config::default());
        all.extend(given);
        serde_json::from_value::<G::Config>(Value::Object(all))
    };
    let mut rules = rules.clone();
    if let Some(Value::String(board)) = rules.get_mut("board") {
        *board =
            G::read_board(board).map_err(|cause| SetupError::new(format!("board: {cause}")))?;
    }
    // One at a time first, so that an error can name its option.
    for (name, value) in &rules {
        if !G::OPTIONS.iter().any(|option| option.name == name) {
            return Err(no_such_option(G::NAME, name, G::OPTIONS));
        }
        read(Rules::from_iter([(name.clone(), value.clone())]))
            .map_err(|cause| SetupError::new(format!("{name}: {cause}")))?;
    }
    read(rules).map_err(|cause| SetupError::new(cause.to_string()))
}

fn no_such_option(game: &str, name: &str, options: &[crate::RuleOption]) -> SetupError {
    let known: Vec<_> = options.iter().map(|option| option.name).collect();
    let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
    SetupError::new(format!("{game} has no option {}: it has {known}", quoted(name)))
}

/// The options in which `config` differs from the default.
pub(crate) fn of<G: Game>(config: &G::Config) -> Rules {
    let (mut rules, usual) = (fields::<G>(config), fields::<G>(&G::Config::default()));
    rules.retain(|name, value| usual.get(name) != Some(value));
    rules
}

fn fields<G: Game>(config: &G::Config) -> Rules {
    match serde_json::to_value(config) {
        Ok(Value::Object(fields)) => fields,
        _ => Rules::new(),
    }
}
