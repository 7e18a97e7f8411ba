//! `boardgames solve connect4`.

use boardgames_core::games::connect4::{Config, Connect4};
use boardgames_core::search::AlphaBeta;
use boardgames_core::{Analyst, Budget, Game, Listed, Referee, Seat, Value, Verdict};
use clap::Args;

use super::input::Input;
use crate::failure::{Failure, Result};

#[derive(Args)]
pub struct SolveConnect4 {
    #[command(flatten)]
    input: Input,
}

impl SolveConnect4 {
    pub fn run(self) -> Result {
        self.input.answer_each(|moves| Ok(format!("{moves} {}", score(moves)?)))
    }
}

fn score(moves: &str) -> Result<i32> {
    let mut referee = Referee::<Connect4>::new(Config::default(), 0)?;
    for word in Connect4::split_moves(moves) {
        referee.play_notation(word)?;
    }
    let view = referee.game().view(Seat::First);
    let analysis =
        Analyst::<Connect4>::analyze(&mut AlphaBeta::new(0), &view, &mut Budget::unlimited())
            .map_err(Failure::usage)?;
    Ok(match analysis.value_of(&analysis.best) {
        Some(Value::Proven { verdict, plies: Some(plies) }) => {
            let score = 22 - (view.board.discs() + plies).div_ceil(2) as i32;
            if verdict == Verdict::Win { score } else { -score }
        }
        _ => 0,
    })
}
