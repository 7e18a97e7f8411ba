//! The command line of `boardgames`: arguments, line mode and the tool commands.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

mod command;
mod effort_args;
mod failure;
mod line_mode;
mod play;
mod position;
mod rule_args;
mod threads;
mod tools;

use std::process::ExitCode;

use clap::FromArgMatches;

use crate::failure::{Failure, Result};

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    boardgames_host::tables::keep_in(boardgames_host::home::Home::locate());
    let result = dispatch();
    tools::tables::warn_of_damage();
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch() -> Result {
    let arguments = command::normalised(std::env::args_os().collect())?;
    let matches = command::command().get_matches_from(arguments);
    match matches.subcommand() {
        None => play::launch(&matches),
        Some(("daily", matches)) => play::daily(matches),
        Some((name, own)) => {
            match name.parse().ok().filter(|game: &boardgames_core::GameId| game.name() == name) {
                Some(game) => play::game(game, own),
                None => tools::Tool::from_arg_matches(&matches).map_err(Failure::usage)?.run(),
            }
        }
    }
}
