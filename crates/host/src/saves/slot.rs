//! Saving one running game.

use std::fs::{self, File};
use std::io::{self, Write};
use std::mem;
use std::time::SystemTime;

use boardgames_session::record::journal_line;
use boardgames_session::{Details, Entry, PlayedGame};

use super::folder::{prune, save_path};
use super::lock::Lock;
use super::notes::Notes;
use crate::home::{replace, without_waiting};
use crate::machine::Machine;
use crate::records::{self, check_limits};
use crate::warning::Warning;

/// Where one game is saved as it goes. Every new game needs a new slot.
///
/// A move adds a line to the save, which takes microseconds however long the game is; anything
/// else, such as an undo, replaces the file in one step. Neither waits for the disk.
#[derive(Debug)]
pub struct Slot {
    /// What is saved beside the game.
    pub notes: Notes,
    machine: Machine,
    lock: Option<Lock>,
    written: Option<Written>,
    has_warned: bool,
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

impl Slot {
    /// The slot of a new game. It has no file until the first move.
    pub fn new(machine: &Machine, notes: Notes) -> Self {
        Self::holding(machine, None, notes)
    }

    pub(super) fn holding(machine: &Machine, lock: Option<Lock>, notes: Notes) -> Self {
        Self { notes, machine: machine.clone(), lock, written: None, has_warned: false }
    }

    /// Stores the game as it stands. If that fails, or the game has outgrown what can be read back,
    /// the save stays as it was.
    ///
    /// The moves already saved are not compared again: call [`rewound`](Self::rewound) after an undo.
    /// Only the first failure is reported, but every call tries again.
    pub fn save(&mut self, played: &PlayedGame) -> Option<Warning> {
        let (game, is_new) = (played.entry, self.lock.is_none());
        if is_new && played.game.history().len() == 0 {
            return None;
        }
        match self.update(played) {
            Ok(()) => {
                (is_new && prune(&self.machine, game)).then_some(Warning::OldestRemoved(game))
            }
            Err(cause) => (!mem::replace(&mut self.has_warned, true))
                .then(|| Warning::unwritten(self.machine.home.saves(), cause)),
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

    fn update(&mut self, played: &PlayedGame) -> io::Result<()> {
        let (moves, details) = (played.game.history().len(), &played.details);
        check_limits(moves, 0)?;
        // Taken, so that after a failure the next call starts a whole file.
        if let Some(mut written) = self.written.take()
            && written.moves <= moves
            && written.details == (Details { played: written.details.played, ..details.clone() })
            && written.notes == self.notes
            && let line = journal_line(&played.game, written.moves, details.played)
            // A whole file is shorter, for it has only one clock mark.
            && check_limits(moves, written.bytes + line.len()).is_ok()
        {
            if written.moves < moves || written.details.played != details.played {
                self.machine.reserve(line.len())?;
                written.file.write_all(line.as_bytes())?;
                stamp(&written.file);
                (written.bytes, written.moves) = (written.bytes + line.len(), moves);
                written.details.played = details.played;
            }
            self.written = Some(written);
            return Ok(());
        }
        // The closing clock mark shows that the last line is whole, should an editor strip its ending.
        let text = records::text(played, &self.notes.to_string())?
            + &journal_line(&played.game, moves, details.played);
        check_limits(moves, text.len())?;
        self.machine.reserve(text.len())?;
        let file = replace(self.lock(played.entry)?.save(), text.as_bytes())?;
        stamp(&file);
        let (details, notes) = (details.clone(), self.notes.clone());
        self.written = Some(Written { file, bytes: text.len(), moves, details, notes });
        Ok(())
    }

    /// The lock of this game's save, which for a new game is the first free name.
    fn lock(&mut self, game: Entry) -> io::Result<&Lock> {
        let mut number = 0;
        loop {
            if let Some(ref lock) = self.lock {
                return Ok(lock);
            }
            number += 1;
            fs::create_dir_all(self.machine.home.saves())?;
            let path = save_path(&self.machine.home, game, number);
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
