//! Line mode: the same games as typed text, for pipes and screen readers.

mod console;
mod game;
mod replay;
mod set_up;

use std::path::PathBuf;
use std::sync::Arc;

use boardgames_core::{GameId, with_game};
use boardgames_host::launcher::{self, Order};
use boardgames_host::play::{self, Puzzle, Session, Setup};
use boardgames_host::printable::clean;
use boardgames_host::profile::Profile;
use boardgames_host::records::Record;
use boardgames_host::saves::Save;
use boardgames_host::worker::Waker;
use boardgames_host::{daily, tr};
use boardgames_tui::Start;

use self::console::Console;
pub use self::replay::{report, review};
use crate::failure::{Failure, Result};

/// Where the player goes from a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Launcher,
    Quit,
}

/// Runs `start` and then the launcher, until the player quits or the input ends.
pub fn run(start: Start, profile: Profile) -> Result {
    let mut console = Console::new(profile);
    let mut next = match start {
        Start::Launcher => Next::Launcher,
        Start::Daily => obey(Order::Daily(None), &mut console)?,
        Start::Puzzles => obey(Order::Puzzles(None), &mut console)?,
        Start::Replay(record, reviews) => replay(*record, reviews, &mut console)?,
        Start::SetUp(setup) => set_up(setup, &mut console)?,
        Start::Play(setup) => new_game(setup, &mut console)?,
        Start::Resume(save, record) => resume(&save, record, &mut console)?,
    };
    let mut has_played = true;
    while next == Next::Launcher {
        if has_played {
            greet(&mut console)?;
        }
        let Some(line) = console.ask("boardgames")? else { break };
        has_played = false;
        if line.is_empty() {
            continue;
        }
        match Order::read(&line)
            .map_err(Failure::Usage)
            .and_then(|order| Ok((order, obey(order, &mut console)?)))
        {
            Ok((order, after)) => {
                (next, has_played) = (
                    after,
                    matches!(
                        order,
                        Order::Play(_)
                            | Order::Continue(_)
                            | Order::Daily(Some(_))
                            | Order::Puzzles(Some(_))
                            | Order::Endgames(_)
                    ),
                );
            }
            Err(Failure::Usage(reason)) if !console.has_failed() => console.say(reason)?,
            Err(failure) => return Err(failure),
        }
    }
    console.give_notices();
    Ok(())
}

fn greet(console: &mut Console) -> Result {
    console.say(format!("\n{}\n{}", tr!("launcher-games"), launcher::games().join("\n")))?;
    if let Some(save) = console.profile.saves(None).first() {
        console.say(tr!("launcher-unfinished", game = play::save_name(save)))?;
    }
    console.say(tr!("launcher-line-prompt"))
}

fn obey(order: Order, console: &mut Console) -> Result<Next> {
    let profile = &mut console.profile;
    let answer = match order {
        Order::Play(game) => return set_up(Setup::new(game, &profile.settings), console),
        Order::Daily(Some(game)) => return set_up(Setup::daily(game, &profile.settings), console),
        Order::Continue(game) => match profile.saves(game).first() {
            Some(save) => return resume(save, None, console),
            None => tr!("launcher-no-save"),
        },
        Order::Daily(None) => {
            let today = daily::today();
            let seeds = GameId::ALL
                .iter()
                .map(|&game| format!("\n  {game:13} {}", daily::seed(today, game)));
            format!(
                "{}{}\n{}",
                tr!("daily-title", date = today.to_string()),
                seeds.collect::<String>(),
                tr!("daily-how")
            )
        }
        Order::Puzzles(Some(game)) => {
            return new_game(Setup::puzzles(game, Puzzle::FIRST, &profile.settings), console);
        }
        Order::Puzzles(None) => tr!(
            "puzzle-how",
            games = Puzzle::games().map(GameId::name).collect::<Vec<_>>().join(", ")
        ),
        Order::Endgames(game) => {
            return new_game(Setup::endgames(game, &profile.settings), console);
        }
        Order::Review(game) => {
            return replay(profile.last_finished(game).map_err(Failure::Usage)?, true, console);
        }
        Order::Scores => play::scores(&profile.home).join("\n"),
        Order::Settings => {
            tr!("settings-in-file", path = clean(&profile.home.settings().to_string_lossy()))
        }
        Order::Music => {
            profile.toggle_sound();
            profile.sound_state()
        }
        Order::Help => launcher::help(),
        Order::Quit => return Ok(Next::Quit),
    };
    console.say(answer)?;
    Ok(Next::Launcher)
}

fn set_up(mut setup: Setup, console: &mut Console) -> Result<Next> {
    match set_up::ask(&mut setup, console)? {
        Some(next) => Ok(next),
        None => new_game(setup, console),
    }
}

/// Line mode waits for its workers, so nothing has to wake it.
fn no_waker() -> Waker {
    Arc::new(|| ())
}

fn new_game(setup: Setup, console: &mut Console) -> Result<Next> {
    with_game!(setup.game, G => {
        let session = Session::<G>::start(setup, &console.profile, no_waker());
        game::play(session.map_err(Failure::Usage)?, console)
    })
}

fn resume(save: &Save, record: Option<PathBuf>, console: &mut Console) -> Result<Next> {
    with_game!(save.record.game, G => {
        let session = Session::<G>::resume(save, record, &console.profile, no_waker());
        game::play(session.map_err(Failure::Usage)?, console)
    })
}

fn replay(record: Record, reviews: bool, console: &mut Console) -> Result<Next> {
    with_game!(record.game, G => {
        replay::step_through(record.replay::<G>().map_err(Failure::usage)?, record.details, reviews, console)
    })
}
