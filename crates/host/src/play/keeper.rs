//! Everything that one game leaves on disk: its save, its record and its result.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use boardgames_core::Referee;

use crate::files::Warning;
use crate::home::{Home, is_stream};
use crate::presented::Presented;
use crate::records::{Details, Record};
use crate::saves::Slot;
use crate::scores::Scores;

/// How often a game is saved whose moves come by the hundred.
const FAST_PLAY_INTERVAL: Duration = Duration::from_secs(1);
/// A record is written whole, so it waits this many times as long as the last write took.
const RECORD_REST: u32 = 20;

pub(super) struct Keeper<G: Presented> {
    /// `None` for a puzzle, which is neither saved nor counted.
    slot: Option<Slot<G>>,
    scores: Scores,
    record: Option<PathBuf>,
    last_save: Option<Instant>,
    next_record: Instant,
    /// The record lacks some of the game.
    record_is_stale: bool,
    pub warnings: Vec<Warning>,
}

impl<G: Presented> Keeper<G> {
    pub fn new(home: &Home, slot: Option<Slot<G>>, record: Option<PathBuf>) -> Self {
        let (scores, next_record) = (Scores::new(home), Instant::now());
        Self {
            slot,
            scores,
            record,
            last_save: None,
            next_record,
            record_is_stale: true,
            warnings: Vec::new(),
        }
    }

    /// Stores a game that has changed: at once, or in `fast` play once a second.
    pub fn changed(&mut self, referee: &Referee<G>, details: &Details, fast: bool) {
        self.record_is_stale = true;
        if details.outcome(referee).is_some() {
            if let Some(slot) = &mut self.slot {
                self.warnings.extend(slot.save(referee, details));
                let merit =
                    referee.game().merit(details.played).filter(|_| details.seats.len() == 1);
                self.warnings.extend(self.scores.add(referee, details, merit));
            }
            self.write_record(referee, details);
        } else if !fast || self.last_save.is_none_or(|at| at.elapsed() >= FAST_PLAY_INTERVAL) {
            self.save(referee, details);
        }
    }

    /// Saves a game that goes on.
    pub fn save(&mut self, referee: &Referee<G>, details: &Details) {
        if let Some(slot) = self.slot.as_mut().filter(|_| details.outcome(referee).is_none()) {
            self.warnings.extend(slot.save(referee, details));
            self.last_save = Some(Instant::now());
        }
        if Instant::now() >= self.next_record && !self.record.as_deref().is_some_and(is_stream) {
            self.write_record(referee, details);
        }
    }

    /// Stores all, for the game is being left.
    pub fn close(&mut self, referee: &Referee<G>, details: &Details) {
        self.save(referee, details);
        self.write_record(referee, details);
    }

    /// Notes that moves were taken back.
    pub fn rewound(&mut self) {
        self.slot.iter_mut().for_each(Slot::rewound);
    }

    /// Removes the save of a game that is given up for a new one.
    pub fn discard(&mut self) {
        self.slot.iter_mut().for_each(Slot::discard);
    }

    fn write_record(&mut self, referee: &Referee<G>, details: &Details) {
        let Some(path) = self.record.as_ref().filter(|_| self.record_is_stale) else { return };
        let started = Instant::now();
        if let Err(cause) = Record::new(referee, details).write(path) {
            self.warnings.extend(self.record.take().map(|path| Warning::NotSaved { path, cause }));
        }
        (self.next_record, self.record_is_stale) =
            (started + RECORD_REST * started.elapsed(), false);
    }
}

/// Where the game with this `number` in a match is recorded: `game.txt`, then `game-2.txt`.
pub(super) fn record_path(first: &Path, number: u32) -> PathBuf {
    if number == 1 || is_stream(first) {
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
            ("/dev/shm/game", "/dev/shm/game-2"),
            ("/dev/stdout", "/dev/stdout"),
        ] {
            assert_eq!(record_path(Path::new(first), 2), Path::new(second));
        }
    }
}
