//! The command that starts an engine.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use boardgames_session::printable::quoted;

/// A program that exists, with its arguments. Quotes and backslashes split the words as in a shell,
/// but no shell runs: `$HOME`, `*`, `|` and `>` are plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    program: String,
    arguments: Vec<String>,
    /// Its working directory, if not ours.
    folder: Option<PathBuf>,
}

/// Why a text starts no engine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    /// It has no word.
    #[error("exec: needs a command, as in 'exec:python3 bot.py'")]
    Empty,
    /// It cannot be split into words.
    #[error("the command {} ends inside a quote or after a backslash: close it", quoted(.0))]
    Unclosed(String),
    /// Its first word is no file.
    #[error("there is no program {}: give its path, as in exec:./bot, or put it on PATH", quoted(.0))]
    NotFound(String),
    /// Its first word is a file that may not be run.
    #[error("{} is not executable: use chmod +x, or name its interpreter first", quoted(.0))]
    NotExecutable(String),
}

impl EngineCommand {
    pub(super) fn to_command(&self) -> Command {
        let folder = self.folder.as_ref().filter(|_| self.program.contains('/'));
        let mut command =
            Command::new(folder.map_or(self.program.clone().into(), |at| at.join(&self.program)));
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    /// The command in `text`, as if it were typed in `folder`, or else in the working directory.
    ///
    /// # Errors
    /// If it names no program that can be run.
    pub fn in_folder(text: &str, folder: Option<&Path>) -> Result<Self, CommandError> {
        // On Windows a backslash separates folders.
        let escaped = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let words =
            shlex::split(&escaped).ok_or_else(|| CommandError::Unclosed(text.to_owned()))?;
        let (program, arguments) = words.split_first().ok_or(CommandError::Empty)?;
        let files = files_named(program, folder.unwrap_or(Path::new("")));
        if files.is_empty() {
            return Err(CommandError::NotFound(program.clone()));
        }
        if !files.iter().any(|file| is_executable(file)) {
            return Err(CommandError::NotExecutable(program.clone()));
        }
        Ok(Self {
            program: program.clone(),
            arguments: arguments.to_vec(),
            folder: folder.map(Path::to_owned),
        })
    }
}

impl FromStr for EngineCommand {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        Self::in_folder(text, None)
    }
}

/// The files that the system would try for `program` from the folder `start`.
fn files_named(program: &str, start: &Path) -> Vec<PathBuf> {
    let folders = if program.contains('/') {
        vec![start.to_owned()]
    } else {
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
    };
    let names = [program.to_owned(), format!("{program}{}", env::consts::EXE_SUFFIX)];
    let paths = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    paths.filter(|path| path.is_file()).collect()
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    rustix::fs::access(file, rustix::fs::Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    true
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn words_are_split_and_nothing_is_expanded() {
        let command: EngineCommand = r#"echo 'a b' "$HOME" * >out; ls"#.parse().unwrap();
        assert_eq!(command.arguments, ["a b", "$HOME", "*", ">out;", "ls"]);
    }

    #[test]
    fn each_fault_is_named() {
        let fault = |text: &str| text.parse::<EngineCommand>().unwrap_err();
        assert_eq!(fault(" "), CommandError::Empty);
        assert!(matches!(fault("echo 'a"), CommandError::Unclosed(_)));
        assert!(matches!(fault("no-such-engine 1"), CommandError::NotFound(_)));
        assert!(matches!(fault("./src"), CommandError::NotFound(_)));
        assert!(matches!(fault("./Cargo.toml"), CommandError::NotExecutable(_)));
    }
}
