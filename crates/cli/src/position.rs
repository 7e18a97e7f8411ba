//! The arguments that name a position, and the JSON that describes one.

use std::error::Error;

use boardgames_core::games::connect4::sized;
use boardgames_core::runtime::{AnyGame, MoveError};
use boardgames_core::{ReadOptions, Seat};
use boardgames_session::{Catalogue, Entry, Labels};
use clap::{Args, value_parser};
use serde_json::{Map, Value, json};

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
        read_options(self.first_column.into())
    }

    pub fn labels(self) -> Labels {
        Labels { first_column: self.first_column.into(), ..Labels::NOTATION }
    }
}

/// Reads the `--size` of a tool that is only for Connect Four.
pub fn empty_board(size: &str) -> std::result::Result<sized::Board, Box<dyn Error + Send + Sync>> {
    Ok(sized::Board::new(size.parse()?)?)
}

/// A game, its rules and the moves played so far.
#[derive(Args)]
pub struct PositionArgs {
    pub game: String,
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
    pub fn play(&self, catalogue: &Catalogue) -> Result<(Entry, AnyGame)> {
        let entry = catalogue.get(&self.game)?;
        let mut game = entry.start(&self.rules.0, self.seed)?;
        play_moves(entry, &mut game, &self.moves, self.columns.first_column.into())?;
        Ok((entry, game))
    }
}

/// Reads the text of `--moves` and plays it.
pub fn play_moves(entry: Entry, game: &mut AnyGame, text: &str, first_column: usize) -> Result {
    let moves = game.read_moves(text, read_options(first_column)).map_err(Failure::usage)?;
    for (word, number) in moves.iter().zip(1..) {
        game.play(word).map_err(|fault| {
            let MoveError::Illegal { reason, .. } = fault else { return fault.at(number).into() };
            let labels = Labels { first_column, ..Labels::NOTATION };
            let action = entry.present(&game.view(Seat::First)).label(word, labels);
            Failure::Usage(format!("move {number}, {action}, is illegal: {reason}"))
        })?;
    }
    Ok(())
}

fn read_options(first_column: usize) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.first_column = first_column;
    options
}

/// What `show --json` prints: the fields that every game has, then the rest of the mover's view.
pub fn describe(game: &AnyGame) -> Map<String, Value> {
    let status = game.status();
    let view = game.view(status.to_move().unwrap_or(Seat::First));
    let mut fields = Map::new();
    fields.insert("to_move".into(), json!(status.to_move().map(Seat::index)));
    fields.insert("outcome".into(), json!(status.outcome()));
    fields.insert("legal".into(), json!(view.legal()));
    fields.extend(game.score().map(|score| ("score".to_owned(), json!(score))));
    if let Value::Object(seen) = view.to_json() {
        for (name, value) in seen {
            fields.entry(name).or_insert(value);
        }
    }
    fields
}
