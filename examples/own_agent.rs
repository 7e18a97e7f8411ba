//! Writes a Connect Four agent and measures it against the library's.
//!
//! `cargo run --example own_agent`

use boardgames_bench::{Arena, Entrant};
use boardgames_core::games::connect4::{Column, Connect4, View};
use boardgames_core::search::Position;
use boardgames_core::{Agent, AgentError, Budget, Game};

/// Wins if it can, else avoids losing at once, else keeps to the middle.
struct Careful;

impl Agent<Connect4> for Careful {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Column, AgentError> {
        let merit = |&column: &Column| {
            let next = view.board.after(column);
            let ends = next.verdict().is_some();
            let safe = ends || next.moves().all(|reply| next.after(reply).verdict().is_none());
            (ends, safe, 3 - column.index().abs_diff(3))
        };
        Connect4::legal(view).into_iter().max_by_key(merit).ok_or(AgentError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let players = [
        Entrant::new("careful", |_seed| Careful),
        Entrant::builtin("random")?,
        Entrant::builtin("medium")?,
    ];
    print!("{}", Arena::new(players).games(200).opening(2).run()?);
    Ok(())
}
