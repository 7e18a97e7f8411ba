//! Everything that a match leaves on disk: each game's save, its record and its result.

use std::borrow::Cow;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use boardgames_session::daily::Date;
use boardgames_session::{Leaving, PlayedGame, Player};

use super::daily::DailyTry;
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

/// Where a match's games go, beyond the machine's own folders.
#[derive(Default)]
pub(crate) struct Filing {
    /// The files of `--record`.
    pub records: Option<Series>,
    /// In a game between two members of a club, the machines of p1 and p2. They get the result.
    pub owners: Vec<Machine>,
    /// For a member of a club, where daily games are ranked.
    pub day_table: Option<DayTable>,
    /// Where a friend is let in, if that was chosen. Each save notes it.
    pub listen: Option<SocketAddr>,
}

/// A club's scores of daily games, a log for each day, and the name that one member has in them.
pub(crate) struct DayTable {
    pub folder: PathBuf,
    pub name: String,
}

impl DayTable {
    pub fn scores(&self, day: Date) -> Scores {
        Scores::in_folder(&self.folder.join(day.to_string()))
    }

    /// Adds a daily game that a person has played alone and without help.
    fn add(&self, played: &PlayedGame) -> Option<Warning> {
        let (details, mut named) = (&played.details, played.clone());
        let is_own = played.is_solo() && details.seats[0].player == Player::Human;
        let day = details.daily.filter(|_| is_own && !details.help.any())?;
        named.details.seats[0].name.clone_from(&self.name);
        self.scores(day).add(&named)
    }
}

pub(super) struct Keeper {
    machine: Machine,
    /// `None` for an endgame, which is neither saved nor counted.
    slot: Option<Slot>,
    filing: Filing,
    last_save: Option<Instant>,
    next_record: Instant,
    /// The record lacks some of the game.
    record_is_stale: bool,
    /// The game has ended, and its result is not yet stored.
    result_is_due: bool,
    daily: DailyTry,
    pub warnings: Vec<Warning>,
}

impl Keeper {
    pub fn new(machine: &Machine, mut slot: Option<Slot>, filing: Filing) -> Self {
        if let Some(slot) = &mut slot {
            // Every save notes it, so a game whose end is stored again is still one game.
            slot.notes.history_id.get_or_insert_with(HistoryId::new);
            slot.notes.listen = filing.listen;
        }
        Self {
            machine: machine.clone(),
            slot,
            filing,
            last_save: None,
            next_record: Instant::now(),
            record_is_stale: true,
            result_is_due: false,
            daily: DailyTry::default(),
            warnings: Vec::new(),
        }
    }

    /// Turns from the game that is `left` to another: the next of the match, or the same again.
    pub fn turn_to(&mut self, slot: Option<Slot>, left: &PlayedGame, leaving: Leaving) {
        match leaving {
            Leaving::Kept => self.save(left),
            Leaving::Discarded => {
                self.log_daily(left, true);
                self.slot.iter_mut().for_each(Slot::discard)
            }
            Leaving::Followed => self.close(left),
        }
        let is_next = leaving == Leaving::Followed;
        self.filing.records.iter_mut().for_each(if is_next {
            Series::advance
        } else {
            Series::restart
        });
        let warnings = std::mem::take(&mut self.warnings);
        *self =
            Self { warnings, ..Self::new(&self.machine, slot, std::mem::take(&mut self.filing)) };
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
        if Instant::now() >= self.next_record
            && !self.filing.records.as_ref().is_some_and(is_stream)
        {
            // The write that closes the game tries again, and reports.
            let _ = self.write_record(played);
        }
    }

    /// Stores all, for the game is over or is being left.
    pub fn close(&mut self, played: &PlayedGame) {
        self.store(played);
        if let Err(cause) = self.write_record(played)
            && let Some(records) = &self.filing.records
            && cause.kind() != io::ErrorKind::BrokenPipe
        {
            self.warnings.push(Warning::NotRecorded(records.path(), cause));
        }
    }

    /// Forgets a game between members that only one of them has come to.
    pub fn withdraw_challenge(&mut self) {
        if let Some(mut slot) = self.slot.take_if(|_| !self.filing.owners.is_empty()) {
            slot.discard();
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
        self.log_daily(played, self.result_is_due);
        let Some(slot) = &mut self.slot else { return };
        if self.result_is_due {
            let mut succeeds = |warnings: Vec<Warning>| {
                let has_failed = warnings.iter().any(Warning::is_failed_write);
                self.warnings.extend(warnings);
                !has_failed
            };
            let own_copy = |(side, owner)| (owner, Cow::Owned(played.as_kept_by(Some(side))));
            let mut copies: Vec<_> = self.filing.owners.iter().enumerate().map(own_copy).collect();
            if copies.is_empty() {
                copies.push((&self.machine, Cow::Borrowed(played)));
            }
            let (notes, mut is_kept) = (&mut slot.notes, true);
            let (id, was_counted) =
                (notes.history_id.get_or_insert_with(HistoryId::new), notes.is_counted);
            for (machine, played) in copies {
                is_kept &= succeeds(history::keep(machine, &played, id, was_counted));
                // Once either's log has the game, another try would count it twice there.
                notes.is_counted |=
                    !was_counted && succeeds(Vec::from_iter(Scores::add_on(machine, &played)));
            }
            // So the day's table grows no faster than the member's own log, which has a limit.
            let is_new = notes.is_counted && !was_counted;
            if let Some(table) = self.filing.day_table.as_ref().filter(|_| is_new) {
                self.warnings.extend(table.add(played));
            }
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

    /// Tells the progress log that a daily game is begun, or that it `is_over`.
    fn log_daily(&mut self, played: &PlayedGame, is_over: bool) {
        if let Some(id) = self.slot.as_ref().and_then(|slot| slot.notes.history_id.as_ref()) {
            self.warnings.extend(self.daily.log(played, id, is_over, &self.machine));
        }
    }

    fn write_record(&mut self, played: &PlayedGame) -> io::Result<()> {
        let Some(records) = self.filing.records.as_ref().filter(|_| self.record_is_stale) else {
            return Ok(());
        };
        let started = Instant::now();
        let written = records::write(&records.path(), played);
        self.next_record = started + RECORD_REST * started.elapsed();
        self.record_is_stale = written.is_err();
        written
    }
}
