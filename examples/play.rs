//! Plays Connect Four through the API: two of the library's agents, with a referee between them.
//!
//! `cargo run --example play`

use boardgames_core::games::connect4::{Config, Connect4};
use boardgames_core::{Budget, Game, Listed, Referee, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut referee = Referee::<Connect4>::new(Config::default(), 0)?;
    let mut agents = [
        Connect4::agent("medium", 1).ok_or("no such agent")?,
        Connect4::agent("random", 2).ok_or("no such agent")?,
    ];

    // A move of your own is parsed from its notation. A refused one says why, and changes nothing.
    for _ in 0..7 {
        if let Err(rule) = referee.play("1".parse()?) {
            println!("refused: {rule}");
        }
    }

    let outcome = loop {
        match referee.status() {
            Status::ToMove(seat) => {
                let view = referee.game().view(seat);
                referee.play(agents[seat.index()].choose(&view, &mut Budget::default())?)?;
            }
            Status::Over(outcome) => break outcome,
        }
    };

    println!("{}", referee.game().board().to_string().replace('/', "\n"));
    println!("outcome: {outcome}, after {} moves", referee.history().len());
    Ok(())
}
