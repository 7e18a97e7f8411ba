//! `boardgames show`.

use std::io::{self, Write};

use boardgames_core::{Seat, Status, with_game};
use boardgames_host::presented::{Labels, Presented};
use clap::Args;
use serde_json::Value;

use crate::failure::Result;
use crate::position::{PositionArgs, describe};

/// More legal moves than this are counted, not listed.
const LISTED_MOVES: usize = 100;

#[derive(Args)]
pub struct Show {
    /// Print one JSON object on one line
    #[arg(long)]
    json: bool,
    /// Print the start, and the position after every move
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    position: PositionArgs,
}

impl Show {
    pub fn run(self) -> Result {
        with_game!(self.position.game, G => self.show::<G>())
    }

    fn show<G: Presented>(&self) -> Result {
        let mut referee = self.position.play::<G>()?;
        if self.each {
            referee.rewind(0);
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        loop {
            if self.json {
                writeln!(out, "{}", Value::Object(describe(referee.game())))?;
            } else {
                writeln!(out, "{}", in_words(referee.game(), self.position.columns.labels()))?;
            }
            if referee.redo().is_none() {
                return Ok(out.flush()?);
            }
        }
    }
}

/// The board as a picture, and under it how the game stands.
fn in_words<G: Presented>(game: &G, labels: Labels) -> String {
    let status = game.status();
    let mut lines = vec![game.picture(status.to_move().unwrap_or(Seat::First), labels)];
    lines.extend(describe(game)["board"].as_str().map(|board| format!("board: {board}")));
    lines.extend(game.score().map(|score| format!("score: {score}")));
    match status {
        Status::Over(outcome) => lines.push(format!("outcome: {outcome}")),
        Status::ToMove(seat) => {
            let side =
                G::side(seat, labels).unwrap_or_else(|| ["first", "second"][seat.index()].into());
            let legal: Vec<_> = G::legal(&game.view(seat))
                .into_iter()
                .map(|action| G::label(action, labels))
                .collect();
            let legal = if legal.len() <= LISTED_MOVES {
                legal.join(" ")
            } else {
                format!("{} moves (--json lists them)", legal.len())
            };
            lines.extend([format!("to move: {side}"), format!("legal: {legal}")]);
        }
    }
    lines.join("\n") + "\n"
}
