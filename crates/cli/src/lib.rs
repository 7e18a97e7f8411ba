//! The command line of `boardgames`: arguments, line mode and the tool commands.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

mod effort_args;
mod failure;
mod position;
mod rule_args;
mod tools;

use std::process::ExitCode;

use clap::Parser;

/// Nine classic games in the terminal
#[derive(Parser)]
#[command(name = "boardgames", version)]
struct Cli {
    #[command(subcommand)]
    tool: tools::Tool,
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    Cli::parse().tool.run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
