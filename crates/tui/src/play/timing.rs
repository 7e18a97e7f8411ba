//! What happens by itself during a game: ticks, the computer's moves, animation and hints.

use std::time::{Duration, Instant};

use boardgames_core::Verdict;
use boardgames_host::clock;
use boardgames_host::sound::Effect;
use boardgames_session::{Command, Event, Refusal};

use super::pacer::{Pace, Pacer};
use super::{Overlay, Play};
use crate::pages::{ANIMATION_FRAME, Context};
use crate::paint::Tone;

/// How many times faster than life the computer can be watched.
pub const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 1024.0];
pub const NORMAL_SPEED: usize = 2;

/// The time to look at a new real-time game before its clock starts, unless a key starts it.
const GET_READY: Duration = Duration::from_secs(1);
/// The time to take in a move before the computer answers it.
const BREATH: Duration = Duration::from_millis(200);
/// The time between moves when nobody but the computer plays.
const WATCHED_MOVE: Duration = Duration::from_millis(450);
/// How far a watched game may fall behind its pace and still make up for it.
const SLACK: Duration = Duration::from_millis(100);
const PROGRESS_FRAME: Duration = Duration::from_millis(250);

impl Play {
    /// Readies the page for the game that the session now holds.
    pub(super) fn begin(&mut self, context: &Context) {
        self.screen = context.screen(self.session().setup().game);
        (self.message, self.animation, self.ended, self.wants_hint) = Default::default();
        self.secret = clock::entropy();
        self.news.clear();
        self.go_on(context);
        self.pacer = Pacer::starting(context.now + GET_READY);
        let is_new = self.session().game().history().len() == 0;
        if self.session().keeps_secrets() && !self.session().is_over() {
            self.cover(Overlay::Curtain);
        } else if self.is_real_time() && !is_new {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        if self.overlay.is_none() && !self.session().is_over() && !self.sitting.is_shared() {
            self.cover(Overlay::Paused);
        }
    }

    pub(super) fn cover(&mut self, overlay: Overlay) {
        (self.overlay, self.typed) = (Some(overlay), None);
        self.auto_shift.clear();
        self.sitting.send(Command::Pause(true));
    }

    /// Takes any overlay away, and lets time run from now.
    pub(super) fn go_on(&mut self, context: &Context) {
        (self.overlay, self.pacer, self.computer_due) =
            (None, Pacer::starting(context.now), context.now);
        self.auto_shift.clear();
        self.sitting.send(Command::Pause(false));
    }

    pub(super) fn is_getting_ready(&self, context: &Context) -> bool {
        self.is_real_time() && self.is_active() && self.pacer.due(Duration::ZERO) > context.now
    }

    /// A first key ends the time for getting ready.
    pub(super) fn start_clock(&mut self, context: &Context) {
        if self.is_getting_ready(context) {
            self.pacer = Pacer::starting(context.now);
        }
    }

    /// Gives the session a command of the keyboard, and shows what comes of it.
    pub(super) fn send(&mut self, command: Command, context: &Context) {
        let played = self.session().played().details.played;
        let events = self.sitting.send(command);
        self.show_events(&events, played, context);
    }

    /// Shows and sounds what has happened since the game's clock stood at `before`.
    pub(super) fn show_events(&mut self, events: &[Event], before: Duration, context: &Context) {
        let mut moved = None;
        for event in events {
            match event {
                Event::Moved { is_seen, has_captured } => {
                    let (was_seen, had_captured) = moved.unwrap_or_default();
                    self.news.iter_mut().for_each(|(since, _)| *since += usize::from(*is_seen));
                    moved = Some((was_seen | is_seen, had_captured | has_captured));
                }
                Event::Finished => {
                    moved.get_or_insert_default();
                    self.overlay
                        .take_if(|overlay| matches!(overlay, Overlay::Offers | Overlay::Resign));
                    self.typed.take_if(|_| !self.is_chatting);
                }
                Event::Told(news) => self.hear(news, context),
                Event::TookBack => {
                    self.news.clear();
                    (self.animation, self.ended, self.wants_hint) = Default::default();
                    self.go_on(context);
                }
                Event::Began(..) => self.begin(context),
                Event::Refused(refusal, _) => {
                    self.message = Some((
                        self.session().explain(refusal, None, self.labels(context)),
                        Tone::Bad,
                    ));
                    if let Refusal::NotStarted(_) = refusal {
                        self.go_on(context);
                    }
                    context.profile.sound.play(Effect::Refuse);
                }
                Event::Marked | Event::Think(_) | Event::Analyse(_) => {}
            }
        }
        if let Some((is_seen, has_captured)) = moved {
            self.moved(is_seen, has_captured, before, context);
        }
    }

    fn moved(&mut self, is_seen: bool, has_captured: bool, before: Duration, context: &Context) {
        let (now, is_real_time) = (context.now, self.is_real_time());
        self.wants_hint &= is_real_time;
        self.animation = Some(now).filter(|_| is_seen && !self.animation_time(context).is_zero());
        self.computer_due = if self.session().is_watched() {
            let life = if is_real_time {
                self.session().played().details.played.saturating_sub(before)
            } else {
                WATCHED_MOVE * u32::from(is_seen)
            };
            self.computer_due.max(now.checked_sub(SLACK).unwrap_or(now))
                + life.div_f32(SPEEDS[self.speed])
        } else {
            now + context.paced(self.screen.manner().animation + BREATH) * u32::from(is_seen)
        };

        self.ended = self.session().is_over().then_some(now);
        let seen =
            self.is_active().then(|| self.session().played().seen_by(self.session().viewer()));
        if let Some(milestone) = seen.and_then(|seen| seen.milestone(self.labels(context))) {
            self.cover(Overlay::Milestone(milestone));
        }
        let effect = match self.session().verdict() {
            Some(Verdict::Loss) => Effect::Lose,
            Some(_) => Effect::Win,
            None if has_captured => Effect::Capture,
            None if is_seen && !is_real_time && !self.session().is_watched() => Effect::Move,
            None => return,
        };
        context.profile.sound.play(effect);
    }

    /// How much of the last move has been shown, from 0 to 1.
    pub(super) fn progress(&self, context: &Context) -> f32 {
        let shown = |start| {
            context
                .now
                .saturating_duration_since(start)
                .div_duration_f32(self.animation_time(context))
        };
        self.animation.map_or(1.0, |start| shown(start).min(1.0))
    }

    fn animation_time(&self, context: &Context) -> Duration {
        context.paced(self.screen.manner().animation).div_f32(if self.session().is_watched() {
            SPEEDS[self.speed].max(1.0)
        } else {
            1.0
        })
    }

    fn is_running(&self) -> bool {
        self.overlay.is_none() && self.typed.is_none()
    }

    /// Does all that is due, and says whether the screen has changed.
    pub(super) fn catch_up(&mut self, context: &mut Context) -> bool {
        let mut changed = self.follow_others(context) | self.animation.is_some();
        if self.progress(context) >= 1.0 {
            self.animation = None;
        }
        while self.is_running() && self.is_active() && self.run_clock(context) {
            changed = true;
        }
        if self.is_running() && context.now >= self.computer_due {
            let played = self.session().played().details.played;
            let events = self.sitting.computer_move(Duration::ZERO);
            if !events.is_empty() {
                self.message.take_if(|_| !self.sitting.session().played().is_solo());
                self.show_events(&events, played, context);
                changed = true;
            }
        }
        if (self.wants_hint || self.wants_values)
            && self.is_active()
            && self.session().allows_hints()
        {
            let events = self.sitting.send(Command::Hint);
            self.show_events(&events, Duration::ZERO, context);
            changed |= !events.is_empty();
        }
        while let Some(events) = self.sitting.poll_advice(Duration::ZERO) {
            self.show_events(&events, Duration::ZERO, context);
            self.aim_at_hint();
            changed = true;
        }
        changed || self.sitting.advice_progress().is_some()
    }

    /// Takes the tick or the repeat of a held key that is due first, and says whether one was.
    fn run_clock(&mut self, context: &mut Context) -> bool {
        let Some(tick) = self.session().game().tick() else { return false };
        let before_tick = context.now.min(self.pacer.due(tick.after));
        if let Some(command) = self.auto_shift.repeat(before_tick, &context.profile.settings) {
            self.ask_screen(context, |screen, moment| screen.command(moment, command));
            return true;
        }
        match self.pacer.pace(tick.after, context.now) {
            Pace::Wait => return false,
            Pace::Stalled => self.pause(),
            Pace::Step => self.send(Command::Tick, context),
        }
        true
    }

    pub(super) fn next_due(&self, context: &Context) -> Option<Instant> {
        let (now, runs) = (context.now, self.is_running() && !self.session().is_over());
        let tick = self.session().game().tick().filter(|_| runs && self.is_active());
        let due = [
            self.animation.map(|_| now + ANIMATION_FRAME),
            self.sitting.advice_progress().map(|_| now + PROGRESS_FRAME),
            tick.as_ref().map(|tick| self.pacer.due(tick.after)),
            self.next_second(now),
            tick.and(self.auto_shift.due()),
            Some(self.computer_due)
                .filter(|&due| runs && due > now && !self.session().awaits_person()),
        ];
        due.into_iter().flatten().min()
    }
}
