//! `boardgames show`.

use std::io::{self, Write};

use boardgames_core::{Listed, with_game};
use clap::Args;
use serde_json::Value;

use crate::failure::Result;
use crate::position::{PositionArgs, describe};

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

    fn show<G: Listed>(&self) -> Result {
        let mut referee = self.position.play::<G>()?;
        if self.each {
            referee.rewind(0);
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        loop {
            writeln!(out, "{}", Value::Object(describe(referee.game())))?;
            if referee.redo().is_none() {
                return Ok(out.flush()?);
            }
        }
    }
}
