//! The arguments that name a position, and the JSON that describes one.

use boardgames_core::{Game, GameId, ReadOptions, Referee, Seat};
use boardgames_host::presented::{Labels, Presented};
use clap::{Args, value_parser};
use serde_json::{Map, Value, json};

use crate::command::game_names;
use crate::failure::{Failure, Result};
use crate::rule_args::RuleArgs;

// How the columns are numbered in the moves that a tool reads and the text that it prints.
#[derive(Args, Clone, Copy)]
pub struct ColumnArgs {
    /// The number of Connect Four's first column: 0 or 1. JSON always counts from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(0..=1))]
    first_column: u8,
}

impl ColumnArgs {
    pub fn read_options(self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.first_column = self.first_column.into();
        options
    }

    pub fn labels(self) -> Labels {
        Labels { first_column: self.first_column.into(), ..Labels::NOTATION }
    }
}

/// A game, its rules and the moves played so far.
#[derive(Args)]
pub struct PositionArgs {
    #[arg(help = game_names())]
    pub game: GameId,
    /// The moves played, split on spaces or commas, or pasted as a numbered list, a Python list or a link
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    pub moves: String,
    /// Fixes the game's own chance: tiles, pieces, food, puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub columns: ColumnArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl PositionArgs {
    /// The game after the moves.
    pub fn play<G: Presented>(&self) -> Result<Referee<G>> {
        let mut referee = Referee::new(self.rules.config::<G>()?, self.seed)?;
        let read = G::read_moves(referee.game(), &self.moves, self.columns.read_options());
        for (action, number) in read.map_err(Failure::usage)?.into_iter().zip(1..) {
            referee.play(action).map_err(|reason| {
                let action = G::label(action, self.columns.labels());
                Failure::Usage(format!("move {number}, {action}, is illegal: {reason}"))
            })?;
        }
        Ok(referee)
    }
}

/// What `show --json` prints: the fields that every game has, then the rest of the mover's view.
pub fn describe<G: Game>(game: &G) -> Map<String, Value> {
    let status = game.status();
    let view = game.view(status.to_move().unwrap_or(Seat::First));
    let legal: Vec<_> = G::legal(&view).iter().map(ToString::to_string).collect();
    let mut fields = Map::new();
    fields.insert("to_move".into(), json!(status.to_move().map(Seat::index)));
    fields.insert("outcome".into(), json!(status.outcome()));
    fields.insert("legal".into(), json!(legal));
    fields.extend(game.score().map(|score| ("score".to_owned(), json!(score))));
    if let Value::Object(seen) = json!(view) {
        for (name, value) in seen {
            fields.entry(name).or_insert(value);
        }
    }
    fields
}
