//! Everything that a match leaves on disk: each game's save, its record and its result.

use std::io;
use std::time::{Duration, Instant};

use boardgames_session::{Leaving, PlayedGame};

use crate::history::{self, HistoryId};
use crate::home::is_stream;
use crate::machine::Machine;
use crate::records::{self, Series};
use crate::saves::Slot;
use crate::scores::Scores;
use crate::warning::Warning;

/// How often a game is saved whose moves come by the hundred.
const FAST_PLAY_INTERVAL: Duration = Duration::from_secs(1);
/// A record is written whole, so it waits this many times as long as the last write took.
const RECORD_REST: u32 = 20;

pub(super) struct Keeper {
    machine: Machine,
    /// `None` for a puzzle, which is neither saved nor counted.
    slot: Option<Slot>,
    /// The files of `--record`.
    records: Option<Series>,
    last_save: Option<Instant>,
    next_record: Instant,
    /// The record lacks some of the game.
    record_is_stale: bool,
    /// The game has ended, and its result is not yet stored.
    result_is_due: bool,
    pub warnings: Vec<Warning>,
}

impl Keeper {
    pub fn new(machine: &Machine, mut slot: Option<Slot>, records: Option<Series>) -> Self {
        if let Some(slot) = &mut slot {
            // Every save notes it, so a game whose end is stored again is still one game.
            slot.notes.history_id.get_or_insert_with(HistoryId::new);
        }
        Self {
            machine: machine.clone(),
            slot,
            records,
            last_save: None,
            next_record: Instant::now(),
            record_is_stale: true,
            result_is_due: false,
            warnings: Vec::new(),
        }
    }

    /// Turns from the game that is `left` to another: the next of the match, or the same again.
    pub fn turn_to(&mut self, slot: Option<Slot>, left: &PlayedGame, leaving: Leaving) {
        match leaving {
            Leaving::Kept => self.save(left),
            Leaving::Discarded => self.slot.iter_mut().for_each(Slot::discard),
            Leaving::Followed => self.close(left),
        }
        let is_next = leaving == Leaving::Followed;
        self.records.iter_mut().for_each(if is_next { Series::advance } else { Series::restart });
        let warnings = std::mem::take(&mut self.warnings);
        *self = Self { warnings, ..Self::new(&self.machine, slot, self.records.take()) };
    }

    /// Stores a game that has changed: at once, or in `fast` play once a second.
    pub fn changed(&mut self, played: &PlayedGame, fast: bool) {
        (self.record_is_stale, self.result_is_due) = (true, played.outcome().is_some());
        if self.result_is_due {
            self.close(played);
        } else if !fast || self.last_save.is_none_or(|at| at.elapsed() >= FAST_PLAY_INTERVAL) {
            self.save(played);
        }
    }

    /// Saves the game as it stands.
    pub fn save(&mut self, played: &PlayedGame) {
        self.store(played);
        let is_stream = |records: &Series| is_stream(&records.path());
        if Instant::now() >= self.next_record && !self.records.as_ref().is_some_and(is_stream) {
            // The write that closes the game tries again, and reports.
            let _ = self.write_record(played);
        }
    }

    /// Stores all, for the game is over or is being left.
    pub fn close(&mut self, played: &PlayedGame) {
        self.store(played);
        if let Err(cause) = self.write_record(played)
            && let Some(records) = &self.records
            && cause.kind() != io::ErrorKind::BrokenPipe
        {
            self.warnings.push(Warning::NotRecorded(records.path(), cause));
        }
    }

    /// Stores a game in which moves were taken back.
    pub fn rewound(&mut self, played: &PlayedGame) {
        self.slot.iter_mut().for_each(Slot::rewound);
        self.changed(played, false);
    }

    /// Stores the result if one is due, and only then removes the save. Until then the save holds
    /// the finished game, and notes whether the scores have it already.
    fn store(&mut self, played: &PlayedGame) {
        let Some(slot) = &mut self.slot else { return };
        if self.result_is_due {
            let mut succeeds = |warnings: Vec<Warning>| {
                let has_failed = warnings.iter().any(Warning::is_failed_write);
                self.warnings.extend(warnings);
                !has_failed
            };
            let (machine, notes) = (&self.machine, &mut slot.notes);
            let id = notes.history_id.get_or_insert_with(HistoryId::new);
            let is_kept = succeeds(history::keep(machine, played, id, notes.is_counted));
            notes.is_counted =
                notes.is_counted || succeeds(Vec::from_iter(Scores::add_on(machine, played)));
            self.result_is_due = !(is_kept && slot.notes.is_counted);
            if !self.result_is_due {
                slot.discard();
            }
        }
        if self.result_is_due || played.outcome().is_none() {
            self.warnings.extend(slot.save(played));
            self.last_save = Some(Instant::now());
        }
    }

    fn write_record(&mut self, played: &PlayedGame) -> io::Result<()> {
        let Some(records) = self.records.as_ref().filter(|_| self.record_is_stale) else {
            return Ok(());
        };
        let started = Instant::now();
        let written = records::write(&records.path(), played);
        self.next_record = started + RECORD_REST * started.elapsed();
        self.record_is_stale = written.is_err();
        written
    }
}
