//! Which files the records of `--record` go to.

use std::fs;
use std::path::{Path, PathBuf};

use boardgames_session::{Catalogue, PlayedGame};

use super::file::{check_replaceable, is_blank, read};
use crate::files::FileError;
use crate::home::{check_writable, is_stream};

/// Checks a file that the user has named for a record, before any move is played.
///
/// # Errors
/// If it holds something else, or cannot be written.
pub fn check_target(path: &Path) -> Result<(), FileError> {
    check_replaceable(path)
        .and_then(|()| Ok(check_writable(path)?))
        .map_err(|cause| FileError::new(path, None, cause))
}

/// The first of `game.txt`, `game-2.txt` and so on that a record may replace.
pub fn free_target(first: &Path) -> PathBuf {
    numbered(first, find(first, 1, may_replace))
}

/// The files of a match: `game.txt`, then `game-2.txt`, passing over names that are taken.
#[derive(Debug)]
pub(crate) struct Series {
    first: PathBuf,
    number: u32,
    /// The records that are there may be this match's earlier games, so none is replaced.
    is_resumed: bool,
}

impl Series {
    pub fn new(first: PathBuf) -> Self {
        Self { first, number: 1, is_resumed: false }
    }

    /// Goes on in the file that has the start of this very game, or else in an unused one.
    pub fn resumed(first: PathBuf, played: &PlayedGame, catalogue: &Catalogue) -> Self {
        let fits = |path: &Path| is_unused(path) || holds_start_of(path, played, catalogue);
        let number = if is_stream(&first) { 1 } else { find(&first, 1, fits) };
        Self { first, number, is_resumed: true }
    }

    /// The file of the game in progress.
    pub fn path(&self) -> PathBuf {
        numbered(&self.first, self.number)
    }

    /// Takes the file for a game that is started again: the same one, unless none is to be replaced.
    pub fn restart(&mut self) {
        if self.is_resumed {
            self.advance();
        }
    }

    /// Moves on to the file of the next game. A stream takes them all.
    pub fn advance(&mut self) {
        if !is_stream(&self.first) {
            let fits = if self.is_resumed { is_unused } else { may_replace };
            self.number = find(&self.first, self.number + 1, fits);
        }
    }
}

fn may_replace(path: &Path) -> bool {
    // A name that cannot even be looked up is for the write to report.
    fs::metadata(path).ok().is_none_or(|file| {
        file.is_file() && !file.permissions().readonly() && check_replaceable(path).is_ok()
    })
}

fn is_unused(path: &Path) -> bool {
    may_replace(path) && (!path.exists() || is_blank(path))
}

fn holds_start_of(path: &Path, played: &PlayedGame, catalogue: &Catalogue) -> bool {
    let beginning = |PlayedGame { entry, game, details }: &PlayedGame| {
        (*entry, game.rules().clone(), game.seed(), details.date, details.p1_seat)
    };
    let old = may_replace(path).then(|| read(path, catalogue).ok()?.replay().ok()).flatten();
    old.is_some_and(|old| {
        let moves = old.game.history();
        beginning(&old) == beginning(played) && played.game.history().take(moves.len()).eq(moves)
    })
}

/// The first number, from `from` on, whose file `fits`.
fn find(first: &Path, from: u32, fits: impl Fn(&Path) -> bool) -> u32 {
    (from..u32::MAX).find(|&number| fits(&numbered(first, number))).unwrap_or(u32::MAX)
}

fn numbered(first: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = first.extension() {
        name.push(".");
        name.push(extension);
    }
    first.with_file_name(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_of_a_match_has_a_file_of_its_own_unless_they_go_to_a_stream() {
        for (first, second) in [
            ("game.txt", "game-2.txt"),
            ("/dev/shm/no/game", "/dev/shm/no/game-2"),
            ("/dev/stdout", "/dev/stdout"),
        ] {
            let mut series = Series::new(first.into());
            series.advance();
            assert_eq!(series.path(), Path::new(second));
        }
    }
}
