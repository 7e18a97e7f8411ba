//! The arguments that name a position, and the JSON that describes one.

use boardgames_core::{Game, GameId, Listed, Referee, Seat};
use clap::Args;
use serde_json::{Map, Value, json};

use crate::command::game_names;
use crate::failure::Result;
use crate::rule_args::RuleArgs;

/// A game, its rules and the moves played so far.
#[derive(Args)]
pub struct PositionArgs {
    #[arg(help = game_names())]
    pub game: GameId,
    /// The moves played, split on spaces or commas
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    pub moves: String,
    /// Fixes the game's own chance: tiles, pieces, food, puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub rules: RuleArgs,
}

impl PositionArgs {
    /// The game after the moves.
    pub fn play<G: Listed>(&self) -> Result<Referee<G>> {
        let mut referee = Referee::new(self.rules.config::<G>()?, self.seed)?;
        for word in G::split_moves(&self.moves) {
            referee.play_notation(word)?;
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
