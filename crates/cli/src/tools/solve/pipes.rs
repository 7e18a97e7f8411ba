//! `boardgames solve pipes`.

use boardgames_core::games::pipes::Pipes;
use boardgames_core::games::pipes::net::Board;
use boardgames_core::{Budget, Listed};
use clap::Args;

use super::input::Input;
use crate::failure::{Failure, Result};

#[derive(Args)]
pub struct SolvePipes {
    #[command(flatten)]
    input: Input,
}

impl SolvePipes {
    pub fn run(self) -> Result {
        self.input.answer_each(|id| {
            let puzzle: Board = Pipes::read_board(id)?.parse()?;
            let solved = puzzle.solve(&mut Budget::default()).map_err(Failure::usage)?;
            Ok(solved.to_string())
        })
    }
}
