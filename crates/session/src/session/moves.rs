//! Moves, by people, computers and the clock; taking them back; and help.

use std::mem;
use std::time::Duration;

use boardgames_core::runtime::MoveError;
use boardgames_core::{Chance, Seat};

use super::{Event, Logged, Offer, Refusal, Session, Source, Time};
use crate::details::EarlyEnd;
use crate::player::Player;
use crate::presented::{Typed, Typing};
use crate::texts::Labels;

/// How many moves the log keeps.
const LOGGED_MOVES: usize = 12;
/// In a real-time game the clock runs this long after each of the computer's key presses.
const KEY_TIME: Duration = Duration::from_millis(50);

impl Session {
    /// The seat to move, if `source` speaks for it.
    pub(super) fn mover(&self, source: Source) -> Result<Seat, Refusal> {
        let seat = self.played.to_move().ok_or(Refusal::GameOver)?;
        let awaits_hand_over = source == Source::Keyboard && self.hand_over_to().is_some();
        let may_move = self.speaks_for(source, seat) && !awaits_hand_over;
        if may_move { Ok(seat) } else { Err(Refusal::NotYourTurn) }
    }

    /// Plays as far as the moves are legal, and says whether all were. A computer that breaks a
    /// rule forfeits.
    pub(super) fn play_all(&mut self, source: Source, actions: Vec<String>, time: Time) -> bool {
        for action in actions {
            let (mover, tick) = (self.mover(source), self.game().tick());
            let is_computer = mover.as_ref().is_ok_and(|&seat| !self.is_person(seat));
            if let Err(refusal) = mover.and_then(|seat| self.play(seat, &action, time)) {
                match is_computer {
                    true => self.forfeit(source, Some(action), refusal),
                    false => self.events.push(Event::Refused(refusal, Some(action))),
                }
                return false;
            }
            if let Some(tick) = tick.filter(|tick| is_computer && tick.action != action) {
                self.pass_ticks(
                    (KEY_TIME.as_micros() / tick.after.as_micros().max(1)) as usize,
                    time,
                );
            }
        }
        true
    }

    fn play(&mut self, seat: Seat, action: &str, time: Time) -> Result<(), Refusal> {
        let game = &mut self.played.game;
        let (tick, hint_key, captures) =
            (game.tick(), game.knowledge().hint_key(), game.knowledge().captures());
        game.play(action).map_err(|fault| match fault {
            MoveError::Illegal { code, reason, .. } => Refusal::Rule(code, reason),
            other => Refusal::Unreadable(Some(other.to_string())),
        })?;
        let action = game.history().next_back().map_or(action, |last| last.1).to_owned();
        let (known, is_solo) = (game.knowledge(), game.seats().len() == 1);
        let (revealed, has_captured) = (known.moves_revealed(), known.captures() > captures);
        if hint_key.is_none() || hint_key != known.hint_key() {
            self.forget_advice();
        }
        match tick {
            Some(tick) if tick.action == action => self.played.details.played += tick.after,
            Some(_) => {}
            None => self.read_clock(time),
        }
        if revealed > 0 && (!is_solo || self.played.entry.is_secret()) {
            let view = self.game().view(seat);
            let log = &mut self.passing.log;
            log.push_back(Logged { seat, action, revealed, view });
            log.drain(..log.len().saturating_sub(LOGGED_MOVES));
        }
        (self.passing.partial, self.passing.is_thinking) = (None, false);
        self.add_increment(seat);
        self.lapse_offer(seat);
        self.events.push(Event::Moved { is_seen: is_solo || revealed > 0, has_captured });
        self.events.extend(self.is_over().then_some(Event::Finished));
        Ok(())
    }

    /// Moves a real-time game on by `count` steps of time, or to its end.
    pub(super) fn pass_ticks(&mut self, count: usize, time: Time) {
        for _ in 0..count {
            let Some((seat, tick)) = self.played.to_move().zip(self.game().tick()) else { break };
            if self.play(seat, &tick.action, time).is_err() {
                break;
            }
        }
    }

    pub(super) fn read(&mut self, source: Source, line: &str, labels: Labels, time: Time) {
        let seat = match self.mover(source) {
            Ok(seat) => seat,
            Err(refusal) => return self.refuse(refusal),
        };
        let seed = self.seed_of_line(seat);
        let typing = Typing { game: self.game(), partial: self.partial(), labels, seed };
        let typed = match line.trim() {
            "" => Typed::Moves(Vec::new()),
            line => self.played.seen_by(seat).read(line, &typing),
        };
        match typed {
            Typed::Moves(actions) => {
                let last = actions.last().cloned();
                if self.play_all(source, actions, time) && self.surroundings.steps_by_line {
                    self.pass_ticks(self.game().ticks_after(last.as_deref()), time);
                }
            }
            Typed::Partial(start) => self.passing.partial = Some(start),
            Typed::Unreadable(cause) => self.refuse(Refusal::Unreadable(cause)),
        }
    }

    /// The chance that a typed line may use, as `auto` does to place a fleet.
    fn seed_of_line(&mut self, seat: Seat) -> u64 {
        let (own, both) = (self.passing.lines[seat.index()], self.passing.lines.iter().sum());
        self.passing.lines[seat.index()] += 1;
        // What the other side typed must not show in one's own fleet.
        let line = if self.is_shared() { own } else { both };
        let seed = self.seed_of_seat(seat).map(|stream| Chance::derive(stream, line));
        seed.unwrap_or_else(|| self.entropy.bits())
    }

    /// The seed of what `seat` leaves to chance, unless it has to be secret. A game's seed is short
    /// or public, so a friend could work the other fleet out from it.
    pub fn seed_of_seat(&self, seat: Seat) -> Option<u64> {
        let is_chosen = self.setup.seed.is_some() && self.setup.daily.is_none();
        // The agents have the streams 1 and 2 of the game's seed.
        (is_chosen || !self.is_shared())
            .then(|| Chance::derive(self.game().seed(), 3 + seat.index() as u64))
    }

    pub(super) fn forfeit(&mut self, source: Source, action: Option<String>, cause: Refusal) {
        match self.mover(source) {
            Ok(seat) => {
                self.passing.forfeit = Some((action, cause));
                self.end_early(EarlyEnd::Forfeit(seat));
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    pub(super) fn undo(&mut self, source: Source, time: Time) -> Result<(), Refusal> {
        let is_out_of_time = matches!(self.played.details.early_end, Some(EarlyEnd::OutOfTime(_)));
        if self.mover(source).is_ok() && self.passing.partial.take().is_some() {
            return Ok(());
        } else if self.game().is_real_time() || is_out_of_time {
            return Err(Refusal::RealTime);
        } else if self.is_strict() {
            return self.offer(source, Offer::TakeBack, time);
        }
        self.take_back(source);
        Ok(())
    }

    pub(super) fn take_back(&mut self, source: Source) {
        let is_own = |seat| self.is_person(seat) && self.speaks_for(source, seat);
        let Some(keep) = self.game().history().rposition(|(seat, _)| is_own(seat)) else {
            return self.refuse(Refusal::NothingToUndo);
        };
        self.played.game.rewind(keep);
        (self.played.details.help.undo, self.played.details.early_end) = (true, None);
        (self.passing.forfeit, self.passing.partial, self.passing.offer) = Default::default();
        self.passing.is_thinking = false;
        self.passing.log.clear();
        self.forget_advice();
        self.events.push(Event::TookBack);
    }

    pub(super) fn ask_advice(&mut self, source: Source) {
        let Some(seat) = self.mover(source).ok().filter(|&seat| self.is_person(seat)) else {
            return;
        };
        if !mem::replace(&mut self.played.details.help.hints, true) {
            self.events.push(Event::Marked);
        }
        if !mem::replace(&mut self.passing.is_advice_asked, true) {
            self.events.push(Event::Analyse(seat));
        }
    }

    pub(super) fn forget_advice(&mut self) {
        (self.passing.is_advice_asked, self.passing.advice) = (false, None);
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if self.is_over() {
            self.refuse(Refusal::GameOver);
        } else if !self.played.is_solo() || self.played.entry.level("best") == Player::Human {
            self.refuse(Refusal::NoAutoplay);
        } else {
            (self.autoplay, self.played.details.help.autoplay) = (!self.autoplay, true);
            self.passing.is_thinking = false;
            self.events.push(Event::Marked);
        }
    }

    pub(super) fn pause(&mut self, is_paused: bool, time: Time) {
        if is_paused && !self.is_over() {
            if !self.game().is_real_time() {
                self.read_clock(time);
            }
            self.events.push(Event::Marked);
        }
        self.counted_to = (!is_paused).then(|| self.counted_to.unwrap_or(time.elapsed));
    }

    fn read_clock(&mut self, time: Time) {
        if let Some(since) = &mut self.counted_to {
            self.played.details.played +=
                time.elapsed.saturating_sub(mem::replace(since, time.elapsed));
        }
    }
}
