//! How a command fails, and the exit code for each way.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use boardgames_core::{ParseError, ReplayError, SetupError, UnknownGame};
use boardgames_host::SeatError;
use boardgames_host::lines::LineError;
use boardgames_session::printable::clean;

/// Why a command ends early.
#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input: exit 2.
    Usage(String),
    /// Anything else: exit 1.
    Other(String),
    /// Whoever read the output has gone, which is no fault.
    ClosedPipe,
}

/// What a command returns.
pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Prints the cause and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (cause, code) = match self {
            Self::Usage(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        complain(cause);
        ExitCode::from(code)
    }
}

/// Writes an error to stderr, as text whatever it quotes.
pub fn complain(cause: impl Display) {
    let lines: Vec<_> = cause.to_string().lines().map(clean).collect();
    // With stderr gone there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "error: {}", lines.join("\n"));
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<LineError> for Failure {
    fn from(error: LineError) -> Self {
        match error {
            LineError::Io(_) => Self::Other(error.to_string()),
            _ => Self::usage(error),
        }
    }
}

macro_rules! bad_input {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::usage(error)
            }
        }
    )*};
}

bad_input!(ParseError, ReplayError, SeatError, SetupError, UnknownGame);
