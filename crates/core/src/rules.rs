//! A game's rule options by name, as flags, forms and files carry them.

use std::fmt::Display;

use serde_json::{Map, Value};

use crate::notation::quoted;
use crate::{Game, Listed, ParseError, RuleOption, SetupError};

/// Rule options by the names of [`Listed::OPTIONS`]. What is left out has its default.
pub type Rules = Map<String, Value>;

/// The config that `rules` describe. The board may be in any form that [`Listed::read_board`]
/// takes.
pub(crate) fn config<G: Listed>(rules: &Rules) -> Result<G::Config, SetupError> {
    if rules.is_empty() {
        return Ok(G::Config::default());
    }
    let read = |fields| serde_json::from_value::<G::Config>(Value::Object(fields));
    let usual = fields::<G>(&G::Config::default());
    let all = completed(rules, usual, (G::NAME, G::OPTIONS), G::read_board, &|fields| {
        read(fields).map(drop)
    })?;
    read(all).map_err(|cause| SetupError::new(cause.to_string()))
}

/// The `usual` fields with `rules` laid over them. Each rule is checked alone, so that an error can
/// name it. It is not generic, so that it is compiled once.
fn completed(
    rules: &Rules,
    usual: Rules,
    (game, options): (&str, &[RuleOption]),
    read_board: fn(&str) -> Result<String, ParseError>,
    check: &dyn Fn(Rules) -> serde_json::Result<()>,
) -> Result<Rules, SetupError> {
    let mut all = usual.clone();
    for (name, value) in rules {
        let fault = |cause: &dyn Display| SetupError::new(format!("{name}: {cause}"));
        if !options.iter().any(|option| option.name == name) {
            let known: Vec<_> = options.iter().map(|option| option.name).collect();
            let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
            return Err(SetupError::new(format!(
                "{game} has no option {}: it has {known}",
                quoted(name)
            )));
        }
        let value = match value.as_str().filter(|_| name == "board") {
            Some(board) => read_board(board).map_err(|cause| fault(&cause))?.into(),
            None => value.clone(),
        };
        let mut alone = usual.clone();
        alone.insert(name.clone(), value.clone());
        check(alone).map_err(|cause| fault(&cause))?;
        all.insert(name.clone(), value);
    }
    Ok(all)
}

/// The options in which `config` differs from the default.
pub(crate) fn of<G: Game>(config: &G::Config) -> Rules {
    without_usual(fields::<G>(config), &fields::<G>(&G::Config::default()))
}

fn without_usual(mut rules: Rules, usual: &Rules) -> Rules {
    rules.retain(|name, value| usual.get(name) != Some(value));
    rules
}

fn fields<G: Game>(config: &G::Config) -> Rules {
    match serde_json::to_value(config) {
        Ok(Value::Object(fields)) => fields,
        _ => Rules::new(),
    }
}
