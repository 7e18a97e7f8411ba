//! `boardgames show`.

use std::io::{self, Write};

use boardgames_core::runtime::AnyGame;
use boardgames_core::{Seat, Status};
use boardgames_host::Machine;
use boardgames_session::{Entry, Labels};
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
    pub fn run(self, machine: &Machine) -> Result {
        let (entry, mut game) = self.position.play(&machine.catalogue)?;
        if self.each {
            game.rewind(0);
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        loop {
            if self.json {
                writeln!(out, "{}", Value::Object(describe(&game)))?;
            } else {
                writeln!(out, "{}", in_words(entry, &game, self.position.columns.labels()))?;
            }
            if game.redo().is_none() {
                return Ok(out.flush()?);
            }
        }
    }
}

/// The board as a picture, and under it how the game stands.
fn in_words(entry: Entry, game: &AnyGame, labels: Labels) -> String {
    let status = game.status();
    let view = game.view(status.to_move().unwrap_or(Seat::First));
    let shown = entry.present(&view);
    let mut lines = vec![shown.picture(labels)];
    lines.extend(view.to_json()["board"].as_str().map(|board| format!("board: {board}")));
    lines.extend(game.score().map(|score| format!("score: {score}")));
    match status {
        Status::Over(outcome) => lines.push(format!("outcome: {outcome}")),
        Status::ToMove(seat) => {
            let side = shown
                .side(seat, labels)
                .unwrap_or_else(|| ["first", "second"][seat.index()].into());
            let legal = match view.legal() {
                many if many.len() > LISTED_MOVES => {
                    format!("{} moves (--json lists them)", many.len())
                }
                few => Vec::from_iter(few.iter().map(|word| shown.label(word, labels))).join(" "),
            };
            lines.extend([format!("to move: {side}"), format!("legal: {legal}")]);
        }
    }
    lines.join("\n") + "\n"
}
