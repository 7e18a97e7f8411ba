//! The set-up as questions. An empty answer keeps what is offered.

use boardgames_session::launcher::Order;
use boardgames_session::printable::fit;
use boardgames_session::{Field, Setup, tr};

use super::console::{Console, Next};
use super::tables;
use crate::failure::Result;

/// Asks who plays, and returns where to go if the player leaves instead. A solo game asks nothing.
pub fn ask(setup: &mut Setup, console: &mut Console) -> Result<Option<Next>> {
    if setup.sides() == 1 {
        return Ok(None);
    }
    let (game, language) = (setup.game, setup.language);
    console.say(tr!(
        console.profile.labels(false),
        "setup-intro",
        game = game.about("name", language)
    ))?;
    setup.about_ladder().map_or(Ok(()), |ladder| console.say(ladder))?;
    tables::introduce(setup, console)?;
    let mut index = 0;
    while let Some(&field) =
        setup.fields().get(index).filter(|field| !matches!(field, Field::Rule(_) | Field::Clock))
    {
        let (options, offered) = (setup.typed_options(field), fit(&setup.answer(field), 40));
        let question = setup.question(field);
        let prompt = match (console.speaks(), options.is_empty()) {
            (false, true) => format!("{question} [{offered}]"),
            (false, false) => format!("{question} ({options}) [{offered}]"),
            (true, true) => tr!(language, "speech-offered", question = question, offered = offered),
            (true, false) => {
                let options =
                    options.replace("..", &format!(" {} ", tr!(language, "speech-up-to")));
                tr!(
                    language,
                    "speech-choices",
                    question = question,
                    options = options,
                    offered = offered
                )
            }
        };
        let Some(line) = console.ask(prompt)? else {
            return Ok(Some(Next::Quit));
        };
        if language.is_word("quit", &line) {
            return Ok(Some(if language.is_word("back", &line) {
                Next::Launcher
            } else {
                Next::Quit
            }));
        }
        match if line.is_empty() {
            Ok(())
        } else {
            setup.set(field, &line, |player| console.profile.machine.can_seat(*game, player))
        } {
            Ok(()) => index += 1,
            Err(_) if language.is_word("back", &line) => return Ok(Some(Next::Launcher)),
            // Whoever starts with a move has no wish to be asked.
            Err(_) if setup.is_move(&line, console.profile.labels(false)) => {
                console.put_back(line);
                break;
            }
            Err(reason) => match Order::read(&line, &console.profile.machine.catalogue, language) {
                Ok(Order::Tables(request)) => tables::run(request, console)?,
                _ => console.say(reason)?,
            },
        }
    }
    Ok(None)
}
