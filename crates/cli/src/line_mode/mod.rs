//! Line mode: the same games as typed text, for pipes and screen readers.

mod console;
mod explore;
mod follow;
mod game;
mod lobby;
mod practice;
mod replay;
mod set_up;
mod stored;
mod tables;
#[cfg(test)]
mod tests;
mod wire;

use std::path::PathBuf;

use boardgames_core::games::twenty48::Board;
use boardgames_host::{Profile, Sitting, Start, clock};
use boardgames_session::explore::Explorer;
use boardgames_session::history::Filter;
use boardgames_session::launcher::{self, Order};
use boardgames_session::practice::{Course, Topic};
use boardgames_session::printable::clean;
use boardgames_session::{Setup, tr};

use self::console::{Console, Next};
pub use self::replay::review;
use self::stored::Lists;
pub use self::wire::Wire;
#[cfg(feature = "net")]
pub use self::wire::{Input, Output};
use crate::failure::{Failure, Result};

/// Runs `start` and then the launcher, until the player quits or the input ends.
pub fn run(start: Start, profile: &mut Profile, wire: Wire) -> Result {
    let console = &mut Console::new(profile, wire);
    let lists = &mut Lists::default();
    let mut next = match start {
        Start::Launcher => Next::Launcher,
        Start::Daily => obey(Order::Daily(None), lists, console)?,
        Start::Puzzles => obey(Order::Puzzles(None), lists, console)?,
        Start::Lessons(game) => obey(Order::Lessons(game), lists, console)?,
        Start::Practise(course) => practice::run(course, console)?,
        Start::Replay(played, reviews) => game::replay(*played, reviews, console)?,
        Start::Advise(board) => follow::run(board, console)?,
        Start::Explore(explorer) => game::explore(*explorer, console)?,
        Start::Join(ticket) => {
            game::play(Sitting::join(&ticket, console.profile), console).map(|_| Next::Quit)?
        }
        Start::SetUp(setup, record) => set_up(setup, record, console)?,
        Start::Play(setup, record) => {
            game::play(Sitting::start(setup, record, console.profile), console)?
        }
        Start::Resume(save, record) => {
            game::play(Sitting::resume(&save, record, console.profile), console)?
        }
    };
    let mut has_played = true;
    while next == Next::Launcher {
        if std::mem::take(&mut has_played) {
            greet(console)?;
        }
        let Some(line) = console.ask("boardgames")? else { break };
        let (catalogue, language) =
            (&console.profile.machine.catalogue.clone(), console.profile.language);
        let done = match line.split_once(' ').filter(|(word, _)| language.is_word("settings", word))
        {
            _ if line.is_empty() => continue,
            Some((_, change)) => {
                let answer = console.profile.change_setting(change);
                console.say(answer.unwrap_or_else(|reason| reason)).map(|()| Next::Launcher)
            }
            None => lists.obey(&line, console).unwrap_or_else(|| {
                let order = Order::read(&line, catalogue, language).map_err(Failure::Usage)?;
                obey(order, lists, console).inspect(|_| has_played = order.starts_game())
            }),
        };
        match done {
            Ok(after) => next = after,
            Err(Failure::Usage(reason)) if !console.has_failed() => console.say(reason)?,
            Err(failure) => return Err(failure),
        }
    }
    console.give_notices();
    Ok(())
}

fn greet(console: &mut Console) -> Result {
    let language = console.profile.language;
    let games = launcher::games(&console.profile.machine.catalogue, language);
    console.say(format!("\n{}\n{}", tr!(language, "launcher-games"), games.join("\n")))?;
    let saves = console.profile.saves(None);
    if let Some(save) = saves.first() {
        console.say(tr!(language, "launcher-unfinished", game = save.title(language)))?;
    }
    if saves.len() > 1 {
        console.say(tr!(language, "saves-more", count = saves.len()))?;
    }
    if console.profile.club.is_some() {
        console.say(tr!(language, "lobby-pointer"))?;
    }
    practice::lead(&console.profile.menus()).into_iter().try_for_each(|line| console.say(line))?;
    console.say(tr!(language, "launcher-line-prompt"))
}

fn obey(order: Order, lists: &mut Lists, console: &mut Console) -> Result<Next> {
    let profile = &mut *console.profile;
    let (catalogue, language) = (profile.machine.catalogue.clone(), profile.language);
    let answer = match order {
        Order::Play(game) => return set_up(profile.setup(game), None, console),
        Order::Daily(Some(game)) => return set_up(profile.daily(game), None, console),
        Order::Puzzles(Some(game)) => {
            return practice::run(Course::Of(game, Topic::Rated), console);
        }
        Order::DailyPuzzle(game) => {
            return practice::run(Course::Of(game, Topic::Daily(clock::today())), console);
        }
        Order::Practise(course) => return practice::run(course, console),
        Order::Themes(game) => {
            practice::numbered(&profile.menus().themes(game), "themes-how", language)
        }
        Order::Lessons(game) => {
            practice::numbered(&profile.menus().lessons(game), "lessons-how", language)
        }
        Order::Share => match profile.menus().shares() {
            texts if texts.is_empty() => tr!(language, "daily-share-none"),
            texts => texts.join("\n\n"),
        },
        Order::Endgames(game) => {
            return game::play(Sitting::start(profile.endgames(game), None, profile), console);
        }
        Order::Review(game) => {
            return game::replay(
                profile.last_finished(game).map_err(Failure::Usage)?,
                true,
                console,
            );
        }
        Order::Explore(Some(game)) => {
            let explorer = Explorer::at_start(game, profile.labels(false));
            return game::explore(explorer.map_err(Failure::Usage)?, console);
        }
        Order::Advise => return follow::run(Board::EMPTY, console),
        Order::Explore(None) => {
            let games: Vec<_> = Explorer::games().map(|game| game.name()).collect();
            tr!(language, "explore-how", games = games.join(", "))
        }
        Order::Continue(game) => match profile.saves(game).first() {
            Some(save) => return game::play(Sitting::resume(save, None, profile), console),
            None => tr!(language, "launcher-no-save"),
        },
        Order::Daily(None) => practice::dailies(&profile.menus()),
        Order::Puzzles(None) => practice::puzzles(&profile.menus()),
        Order::Saves(game) => return lists.saves(profile.saves(game), console),
        Order::History(game) => return lists.history(|_| Ok(Filter::of_game(game)), console),
        Order::Lobby => return lobby::run(console),
        Order::Tables(request) => return tables::run(request, console).map(|()| Next::Launcher),
        Order::Scores => stored::scores(console),
        Order::Settings if profile.machine.is_guest() => tr!(language, "settings-how"),
        Order::Settings => {
            let path = clean(&profile.machine.home.settings().to_string_lossy());
            format!(
                "{}\n{}",
                tr!(language, "settings-in-file", path = path),
                tr!(language, "settings-how")
            )
        }
        Order::Music => {
            profile.toggle_sound();
            profile.sound_state()
        }
        Order::Help => launcher::help(&catalogue, language),
        Order::Quit => return Ok(Next::Quit),
    };
    console.say(answer).map(|()| Next::Launcher)
}

fn set_up(mut setup: Setup, record: Option<PathBuf>, console: &mut Console) -> Result<Next> {
    if setup.daily.is_some() {
        practice::before_daily(setup.game, console)?;
    }
    match set_up::ask(&mut setup, console)? {
        Some(next) => Ok(next),
        None => game::play(Sitting::start(setup, record, console.profile), console),
    }
}
