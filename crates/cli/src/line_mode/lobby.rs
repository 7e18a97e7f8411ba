//! A server's lobby in line mode: a numbered list, and a command on each line.

use boardgames_host::club::{Choice, Lobby};
use boardgames_host::{Sitting, Ticket};
use boardgames_session::printable::pad;
use boardgames_session::{Catalogue, Field, Language, Setup, tr};

use super::console::{Console, Next};
use super::game;
use crate::failure::{Failure, Result};

const NAME_WIDTH: usize = 23;

/// What a line leads to.
enum Answer {
    Say(String),
    List,
    Sit(Ticket),
    Leave(Next),
}

/// Runs the lobby until the player leaves it.
pub fn run(console: &mut Console) -> Result<Next> {
    let (mut answer, mut listed) = (Answer::List, Vec::new());
    loop {
        let (lobby, language) =
            (console.profile.lobby().map_err(Failure::Usage)?, console.profile.language);
        match answer {
            Answer::Say(text) => console.say(text)?,
            Answer::List => {
                listed = lobby.choices();
                console.say(list(&listed, language))?;
            }
            Answer::Sit(ticket) => match Sitting::join(&ticket, console.profile) {
                Err(reason) => console.say(reason)?,
                sitting => {
                    let is_last = game::play(sitting, console)? == Next::Quit;
                    answer = if is_last { Answer::Leave(Next::Quit) } else { Answer::List };
                    continue;
                }
            },
            Answer::Leave(next) => return Ok(next),
        }
        let Some(line) = console.ask(tr!(language, "menu-lobby"))? else { return Ok(Next::Quit) };
        let (lobby, catalogue) =
            (console.profile.lobby().map_err(Failure::Usage)?, &console.profile.machine.catalogue);
        answer = obey(&line, &listed, lobby, catalogue, language).unwrap_or_else(Answer::Say);
    }
}

fn list(choices: &[Choice], language: Language) -> String {
    let line = |(number, choice): (usize, &Choice)| {
        format!("{number:3}  {} {}", pad(&choice.name, NAME_WIDTH), choice.doing)
    };
    let mut lines: Vec<_> = (1..).zip(choices).map(line).collect();
    lines.extend(choices.is_empty().then(|| tr!(language, "lobby-empty")));
    format!("{}\n{}", lines.join("\n"), tr!(language, "lobby-how"))
}

fn obey(
    line: &str,
    listed: &[Choice],
    lobby: Lobby<'_>,
    catalogue: &Catalogue,
    language: Language,
) -> std::result::Result<Answer, String> {
    let (verb, rest) = line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
    let is = |word| language.is_word(word, verb);
    let find = |fits| find(rest, listed, lobby, fits).ok_or_else(|| tr!(language, "lobby-whom"));
    Ok(match () {
        () if is("back") => Answer::Leave(Next::Launcher),
        () if is("quit") => Answer::Leave(Next::Quit),
        () if line.is_empty() || is("who") || is("lobby") => Answer::List,
        () if is("days-best") => Answer::Say(lobby.days_best("")),
        () if is("join") => Answer::Sit(lobby.join(&find(Choice::can_join)?.0)?),
        () if is("decline") => Answer::Say(lobby.decline(&find(Choice::can_decline)?.0)?),
        () if is("watch") => Answer::Sit(lobby.watch(&find(Choice::can_watch)?.0)?),
        () if is("challenge") => {
            let (other, terms) = find(Choice::can_challenge)?;
            let words: Vec<_> = terms.split_whitespace().collect();
            let games = lobby.games();
            // A game's name may have several words.
            let named = (1..=words.len()).rev().find_map(|count| {
                let game = catalogue.typed(&words[..count].join(" "), language).ok()?;
                games.contains(&game).then_some((game, count))
            });
            let Some((game, count)) = named else {
                let names: Vec<_> = games.iter().map(|game| game.name()).collect();
                return Err(tr!(language, "lobby-which-game", games = names.join(", ")));
            };
            let mut setup = lobby.setup(&other, game);
            words[count..].iter().try_for_each(|term| set(&mut setup, term))?;
            Answer::Sit(lobby.challenge(&other, setup)?)
        }
        () => Answer::Say(tr!(language, "lobby-how")),
    })
}

/// Whom `typed` starts with, by name or by number in the last list, and the rest of it. Among the
/// choices of one name, one that `fits` comes first. Nothing at all means the only one that does.
fn find<'a>(
    typed: &'a str,
    listed: &[Choice],
    lobby: Lobby<'_>,
    fits: fn(&Choice) -> bool,
) -> Option<(Choice, &'a str)> {
    let choices = lobby.choices();
    let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]);
    let by_name = ends.rev().find_map(|end| {
        let name = typed[..end].to_lowercase();
        let named = choices.iter().filter(|choice| choice.name.to_lowercase() == name);
        Some((named.min_by_key(|choice| !fits(choice))?, &typed[end..]))
    });
    let (first, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    let by_number = first.parse().ok().and_then(|number: usize| listed.get(number.checked_sub(1)?));
    let current =
        |old| choices.iter().find(|new| new.is_like(old) && old.can_challenge()).unwrap_or(old);
    let mut fitting = choices.iter().filter(|choice| fits(choice));
    let only = fitting.next().filter(|_| typed.is_empty() && fitting.next().is_none());
    let found =
        by_number.map(|old| (current(old), rest)).or(by_name).or(only.map(|only| (only, "")));
    found.map(|(choice, rest)| (choice.clone(), rest))
}

/// Takes one term of a challenge: a clock, `first=p1`, or a rule as `NAME=VALUE`.
fn set(setup: &mut Setup, term: &str) -> std::result::Result<(), String> {
    if term.starts_with(|c: char| c.is_ascii_digit()) {
        return setup.set(Field::Clock, term, |_| false);
    }
    let (name, value) = term.trim_start_matches('-').split_once('=').unwrap_or((term, "on"));
    let option = |field| match field {
        Field::First => Some((field, "first")),
        _ => Some((field, field.term()?)),
    };
    let options: Vec<_> = setup.fields().into_iter().filter_map(option).collect();
    match options
        .iter()
        .find(|(_, option)| option.eq_ignore_ascii_case(name.trim_start_matches('-')))
    {
        Some(&(field, _)) => setup.set(field, value, |_| false),
        None => {
            let names: Vec<_> = options.iter().map(|&(_, option)| option).collect();
            Err(tr!(setup.language, "setup-choose-from", options = names.join(", ")))
        }
    }
}
