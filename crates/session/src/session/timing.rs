//! The players' clocks: whose runs, and when its flag falls. A computer plays without one.

use std::time::Duration;

use boardgames_core::Seat;
use boardgames_core::knowledge::Merit;

use super::{Session, Time};
use crate::details::EarlyEnd;

impl Session {
    /// What is on the clock of `seat` at `time`, if it has one.
    pub fn time_left(&self, seat: Seat, time: Time) -> Option<Duration> {
        let clocks = self.played.details.clocks.filter(|_| self.is_person(seat))?;
        let running = self.running.filter(|&(runner, _)| runner == seat);
        let spent = running.map(|(_, since)| time.elapsed.saturating_sub(since));
        Some(clocks.left[seat.index()].saturating_sub(spent.unwrap_or_default()))
    }

    /// The time that a game without ticks has taken by `time`, if it is ranked by that.
    pub fn stopwatch(&self, time: Time) -> Option<Duration> {
        let is_timed = matches!(self.played.merit(), Some(Merit::Millis(_)));
        let since = self.counted_to.filter(|_| !self.is_over());
        let uncounted = since.map(|since| time.elapsed.saturating_sub(since)).unwrap_or_default();
        (is_timed && !self.game().is_real_time()).then(|| self.played.details.played + uncounted)
    }

    /// When the running clock will be at nought. Any command from then on ends the game.
    pub fn flag_falls_at(&self) -> Option<Duration> {
        let (seat, since) = self.running?;
        Some(since + self.played.details.clocks?.left[seat.index()])
    }

    /// Charges the running clock with the time since the last command.
    pub(super) fn charge_clock(&mut self, time: Time) {
        let Some((seat, _)) = self.running else { return };
        if let Some((left, clocks)) =
            self.time_left(seat, time).zip(self.played.details.clocks.as_mut())
        {
            clocks.left[seat.index()] = left;
            if left.is_zero() {
                self.end_early(EarlyEnd::OutOfTime(seat));
            }
        }
    }

    /// Starts the mover's clock, unless the game waits for something else.
    pub(super) fn start_clock(&mut self, time: Time) {
        let runs = self.played.details.clocks.is_some()
            && self.counted_to.is_some()
            && self.hand_over_to().is_none();
        let mover = self.played.to_move().filter(|&seat| runs && self.is_person(seat));
        self.running = mover.map(|seat| (seat, time.elapsed));
    }

    /// Gives `seat` the increment if its move has passed the turn on.
    pub(super) fn add_increment(&mut self, seat: Seat) {
        let has_passed = self.played.to_move() == Some(seat.other()) && self.is_person(seat);
        if let Some(clocks) = self.played.details.clocks.as_mut().filter(|_| has_passed) {
            clocks.left[seat.index()] += clocks.control.increment;
        }
    }
}
