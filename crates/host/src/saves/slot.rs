//! Saving one running game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::marker::PhantomData;
use std::mem;
use std::path::Path;

use boardgames_core::{Listed, Referee};

use super::lock::Lock;
use super::{finished_path, prune, save_path};
use crate::files::Warning;
use crate::home::{Home, without_waiting};
use crate::records::{Details, Record, game_id, journal_line};

/// Where one game is saved as it goes. Every new game needs a new slot.
///
/// A move adds a line to the save, which takes microseconds however long the game is; anything
/// else, such as an undo, replaces the file in one step. Neither waits for the disk.
#[derive(Debug)]
pub struct Slot<G: Listed> {
    home: Home,
    lock: Option<Lock>,
    written: Option<Written>,
    has_warned: bool,
    game: PhantomData<G>,
}

/// The open save, and what is in it.
#[derive(Debug)]
struct Written {
    file: File,
    moves: usize,
    details: Details,
}

impl<G: Listed> Slot<G> {
    /// The slot of a new game. It has no file until the first move.
    pub fn new(home: &Home) -> Self {
        Self::holding(home, None)
    }

    pub(super) fn holding(home: &Home, lock: Option<Lock>) -> Self {
        Self { home: home.clone(), lock, written: None, has_warned: false, game: PhantomData }
    }

    /// Stores the game as it stands. Once it is over, by its rules or by forfeit, its save goes and
    /// it becomes the [last finished](super::last_finished) game of its kind.
    ///
    /// The moves already saved are not compared again: call [`rewound`](Self::rewound) after an undo.
    /// Only the first failure is reported, but every call tries again.
    pub fn save(&mut self, referee: &Referee<G>, details: &Details) -> Option<Warning> {
        let (game, is_new) = (game_id::<G>(), self.lock.is_none());
        let is_over = details.outcome(referee).is_some();
        let result = if is_over {
            self.finish(&Record::new(referee, details))
        } else if is_new && referee.history().is_empty() {
            return None;
        } else {
            self.update(referee, details)
        };
        match result {
            Ok(()) if is_new && !is_over => {
                prune(&self.home, game).then_some(Warning::OldestRemoved(game))
            }
            Ok(()) => None,
            Err(cause) => (!mem::replace(&mut self.has_warned, true))
                .then(|| Warning::NotSaved { path: self.home.saves(), cause }),
        }
    }

    /// Notes that moves were taken back, so that the next save does not add to them.
    pub fn rewound(&mut self) {
        self.written = None;
    }

    /// Removes the save of a game that its player has given up for good.
    pub fn discard(&mut self) {
        self.written = None;
        if let Some(lock) = self.lock.take() {
            // A save that stays is only offered again.
            let _ = without_waiting(lock.save(), || fs::remove_file(lock.save()));
        }
    }

    fn update(&mut self, referee: &Referee<G>, details: &Details) -> io::Result<()> {
        // Taken, so that after a failure the next call starts a whole file.
        if let Some(mut written) = self.written.take()
            && let Some(new_moves) = referee.history().get(written.moves..)
            && written.details == (Details { played: written.details.played, ..details.clone() })
        {
            if !new_moves.is_empty() || written.details.played != details.played {
                written.file.write_all(journal_line(new_moves, details.played).as_bytes())?;
                written.moves += new_moves.len();
                written.details.played = details.played;
            }
            self.written = Some(written);
            return Ok(());
        }
        let lock = self.lock()?;
        let file = replace(lock.save(), &lock.draft(), &Record::new(referee, details))?;
        let (moves, details) = (referee.history().len(), details.clone());
        self.written = Some(Written { file, moves, details });
        Ok(())
    }

    fn finish(&mut self, record: &Record) -> io::Result<()> {
        let kept = fs::create_dir_all(self.home.records()).and_then(|()| {
            let draft = self.lock()?.draft();
            replace(&finished_path(&self.home, record.game), &draft, record)
        });
        self.discard();
        kept.map(drop)
    }

    /// The lock of this game's save, which for a new game is the first free name.
    fn lock(&mut self) -> io::Result<&Lock> {
        let mut number = 0;
        loop {
            if let Some(ref lock) = self.lock {
                return Ok(lock);
            }
            number += 1;
            fs::create_dir_all(self.home.saves())?;
            let path = save_path(&self.home, game_id::<G>(), number);
            if !path.exists() {
                // Another copy may have saved there and ended since that look.
                self.lock = Lock::try_take(&path)?.filter(|_| !path.exists());
            }
        }
    }
}

/// Puts `record` at `path` in one step, and returns the file, open at its end.
fn replace(path: &Path, draft: &Path, record: &Record) -> io::Result<File> {
    let mut file = File::create(draft)?;
    file.write_all(record.to_string().as_bytes())
        .and_then(|()| without_waiting(path, || fs::rename(draft, path)))
        .inspect_err(|_| drop(fs::remove_file(draft)))?;
    Ok(file)
}
