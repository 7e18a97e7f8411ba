//! `boardgames solve morris`.

use std::cell::LazyCell;

use boardgames_core::Listed;
use boardgames_core::games::morris::tables::Subspace;
use boardgames_core::games::morris::{Board, Morris};
use boardgames_host::Machine;
use clap::Args;

use super::input::Input;
use crate::failure::{Failure, Result};
use crate::tools::tables::{build_command, warn_of_damage};

/// The most stones in hand with which any board can be followed into the sliding phase.
const FEW_IN_HAND: u8 = 4;

#[derive(Args)]
pub struct SolveMorris {
    #[command(flatten)]
    input: Input,
    /// A side with three stones may move to any free point
    #[arg(long)]
    flying: bool,
}

impl SolveMorris {
    pub fn run(self, machine: &Machine) -> Result {
        let folder = machine.tables.folder(self.flying);
        let tables = LazyCell::new(|| folder.open_with_small(rayon::current_num_threads()));
        self.input.answer_each(|line| {
            let board: Board = Morris::read_board(line)?.parse()?;
            let value = tables.value(&board);
            warn_of_damage(machine);
            Ok(format!("{board} {}", value.ok_or_else(|| self.unsolved(&board))?))
        })
    }

    fn unsolved(&self, board: &Board) -> Failure {
        let subspace = Subspace::of(board);
        let ([mover, waiter], hands) = (subspace.on_board(), subspace.in_hand());
        let in_hand = hands[0] + hands[1];
        if hands[0].wrapping_sub(hands[1]) > 1 && in_hand > FEW_IN_HAND {
            let rule = "the side to move has as many stones in hand as the other, or one more";
            return Failure::Usage(format!("no table has these stones in hand: in a game {rule}"));
        }
        let most = (in_hand <= FEW_IN_HAND).then(|| (mover + hands[0]).max(waiter + hands[1]));
        let command = build_command(self.flying, most);
        Failure::Usage(format!("its tables are not built: run `{command}`"))
    }
}
