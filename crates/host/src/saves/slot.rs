//! Saving one running game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::marker::PhantomData;
use std::mem;
use std::time::SystemTime;

use boardgames_core::{Listed, Referee};

use super::lock::Lock;
use super::{Notes, prune, save_path};
use crate::files::Warning;
use crate::home::{Home, replace, without_waiting};
use crate::records::{Details, Record, check_limits, game_id, journal_line};

/// Where one game is saved as it goes. Every new game needs a new slot.
///
/// A move adds a line to the save, which takes microseconds however long the game is; anything
/// else, such as an undo, replaces the file in one step. Neither waits for the disk.
#[derive(Debug)]
pub struct Slot<G: Listed> {
    /// What is saved beside the game.
    pub notes: Notes,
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
    bytes: usize,
    moves: usize,
    details: Details,
    notes: Notes,
}

impl<G: Listed> Slot<G> {
    /// The slot of a new game. It has no file until the first move.
    pub fn new(home: &Home, notes: Notes) -> Self {
        Self::holding(home, None, notes)
    }

    pub(super) fn holding(home: &Home, lock: Option<Lock>, notes: Notes) -> Self {
        Self {
            notes,
            home: home.clone(),
            lock,
            written: None,
            has_warned: false,
            game: PhantomData,
        }
    }

    /// Stores the game as it stands. If that fails, or the game has outgrown what can be read back,
    /// the save stays as it was.
    ///
    /// The moves already saved are not compared again: call [`rewound`](Self::rewound) after an undo.
    /// Only the first failure is reported, but every call tries again.
    pub fn save(&mut self, referee: &Referee<G>, details: &Details) -> Option<Warning> {
        let (game, is_new) = (game_id::<G>(), self.lock.is_none());
        if is_new && referee.history().is_empty() {
            return None;
        }
        match self.update(referee, details) {
            Ok(()) => (is_new && prune(&self.home, game)).then_some(Warning::OldestRemoved(game)),
            Err(cause) => (!mem::replace(&mut self.has_warned, true))
                .then(|| Warning::unwritten(self.home.saves(), cause)),
        }
    }

    /// Notes that moves were taken back, so that the next save does not add to them.
    pub fn rewound(&mut self) {
        self.written = None;
    }

    /// Removes the save of a game that is stored as finished, or given up for good.
    pub fn discard(&mut self) {
        self.written = None;
        if let Some(lock) = self.lock.take() {
            // A save that stays is only offered again.
            let _ = without_waiting(lock.save(), || fs::remove_file(lock.save()));
        }
    }

    fn update(&mut self, referee: &Referee<G>, details: &Details) -> io::Result<()> {
        let moves = referee.history().len();
        check_limits(moves, 0)?;
        // Taken, so that after a failure the next call starts a whole file.
        if let Some(mut written) = self.written.take()
            && let Some(new_moves) = referee.history().get(written.moves..)
            && written.details == (Details { played: written.details.played, ..details.clone() })
            && written.notes == self.notes
            && let line = journal_line(new_moves, details.played)
            // A whole file is shorter, for it has only one clock mark.
            && check_limits(moves, written.bytes + line.len()).is_ok()
        {
            if !new_moves.is_empty() || written.details.played != details.played {
                written.file.write_all(line.as_bytes())?;
                stamp(&written.file);
                (written.bytes, written.moves) = (written.bytes + line.len(), moves);
                written.details.played = details.played;
            }
            self.written = Some(written);
            return Ok(());
        }
        // The closing clock mark shows that the last line is whole, should an editor strip its ending.
        let text = Record::new(referee, details).text(&self.notes.to_string())?
            + &journal_line::<G::Action>(&[], details.played);
        check_limits(moves, text.len())?;
        let file = replace(self.lock()?.save(), text.as_bytes())?;
        stamp(&file);
        let (details, notes) = (details.clone(), self.notes.clone());
        self.written = Some(Written { file, bytes: text.len(), moves, details, notes });
        Ok(())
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
                self.lock = match Lock::try_take(&path) {
                    // Someone else's lock file spoils only its own name.
                    Err(_) if Lock::has_file(&path) => None,
                    // Another copy may have saved there and ended since that look.
                    lock => lock?.filter(|_| !path.exists()),
                };
            }
        }
    }
}

/// Dates a save exactly. The system's own dates are too coarse to tell which of two is the newer.
fn stamp(file: &File) {
    let _ = file.set_modified(SystemTime::now());
}
