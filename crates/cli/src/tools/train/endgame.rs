//! `boardgames train 2048-endgame`.

use std::io::{self, IsTerminal, Write};

use boardgames_core::games::twenty48::EndgameTrainer;

use super::weights::Training;
use crate::failure::{Failure, Result};

/// Writes the network's weights to stdout.
pub fn run(training: &Training) -> Result {
    if io::stdout().is_terminal() {
        return Err(Failure::usage("these weights are not text: add `> endgame.weights`"));
    }
    let mut trainer = EndgameTrainer::new(training.seed);
    training.drive(&mut trainer);
    let mut stdout = io::stdout();
    stdout.write_all(&trainer.to_bytes())?;
    Ok(stdout.flush()?)
}
