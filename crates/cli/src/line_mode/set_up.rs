//! The set-up as questions. An empty answer keeps what is offered.

use boardgames_core::{Game, with_game};
use boardgames_host::play::{Field, Setup};
use boardgames_host::presented::{Presented, Typed};
use boardgames_host::printable::fit;
use boardgames_host::texts::{about, is_word};
use boardgames_host::{rules, tr};

use super::{Console, Next};
use crate::failure::Result;

/// Asks who plays, and returns where to go if the player leaves instead. A solo game asks nothing.
pub fn ask(setup: &mut Setup, console: &mut Console) -> Result<Option<Next>> {
    if setup.sides() == 1 {
        return Ok(None);
    }
    console.say(tr!("setup-intro", game = about(setup.game, "name")))?;
    let mut index = 0;
    while let Some(&field) =
        setup.fields().get(index).filter(|field| !matches!(field, Field::Rule(_)))
    {
        let (options, offered) = (setup.typed_options(field), fit(&setup.answer(field), 40));
        let options = if options.is_empty() { options } else { format!(" ({options})") };
        let Some(line) = console.ask(format!("{}{options} [{offered}]", setup.question(field)))?
        else {
            return Ok(Some(Next::Quit));
        };
        if is_word("quit", &line) {
            return Ok(Some(if is_word("back", &line) { Next::Launcher } else { Next::Quit }));
        }
        match if line.is_empty() { Ok(()) } else { setup.set(field, &line) } {
            Ok(()) => index += 1,
            Err(_) if is_word("back", &line) => return Ok(Some(Next::Launcher)),
            // Whoever starts with a move has no wish to be asked.
            Err(_) if is_move(setup, &line, console) => {
                console.put_back(line);
                break;
            }
            Err(reason) => console.say(reason)?,
        }
    }
    Ok(None)
}

fn is_move(setup: &Setup, line: &str, console: &Console) -> bool {
    with_game!(setup.game, G => {
        let game = rules::config::<G>(&setup.rules).and_then(|config| G::new(&config, 0));
        game.is_ok_and(|game| game.read(line, None, console.profile.labels(false)) != Typed::Unknown)
    })
}
