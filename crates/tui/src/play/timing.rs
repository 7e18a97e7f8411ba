//! What happens by itself during a game: ticks, the computer's moves, animation and hints.

use std::time::{Duration, Instant};

use boardgames_core::Verdict;
use boardgames_host::pacer::{Pace, Pacer};
use boardgames_host::sound::Effect;

use super::{Overlay, Play};
use crate::games::Drawn;
use crate::keys::Command;
use crate::pages::Context;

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
const ANIMATION_FRAME: Duration = Duration::from_millis(16);
const PROGRESS_FRAME: Duration = Duration::from_millis(250);

/// How a game stood before a move, to tell what the move did.
pub(super) struct Mark {
    played: Duration,
    told: usize,
    trophies: Option<u64>,
}

impl<G: Drawn> Play<G> {
    /// Readies the page for the game that the session now holds.
    pub(super) fn begin(&mut self, context: &Context) {
        (self.cursor, self.partial, self.message) = Default::default();
        (self.animation, self.ended, self.wants_hint) = Default::default();
        self.viewer = self.session.viewer();
        self.go_on(context);
        self.pacer = Pacer::starting(context.now + GET_READY);
        let is_new = self.session.referee().history().is_empty();
        if self.session.needs_hand_over() && self.session.outcome().is_none() {
            self.cover(Overlay::Curtain);
        } else if self.is_real_time() && !is_new {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        if self.overlay.is_none() && self.session.outcome().is_none() {
            self.cover(Overlay::Paused);
        }
    }

    pub(super) fn cover(&mut self, overlay: Overlay) {
        (self.overlay, self.typed) = (Some(overlay), None);
        self.auto_shift.clear();
        self.session.set_paused(true);
    }

    /// Takes any overlay away, and lets time run from now.
    pub(super) fn go_on(&mut self, context: &Context) {
        (self.overlay, self.pacer, self.computer_due) =
            (None, Pacer::starting(context.now), context.now);
        self.auto_shift.clear();
        self.session.set_paused(false);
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

    pub(super) fn follow_turn(&mut self) {
        if !self.session.needs_hand_over() {
            self.viewer = self.session.viewer();
        }
    }

    pub(super) fn mark(&self, context: &Context) -> Mark {
        let trophies = context.profile.sound.is_on().then(|| self.session.game().trophies());
        Mark { played: self.session.details().played, told: self.session.moves_told(), trophies }
    }

    /// Shows and sounds what has happened since `before`.
    pub(super) fn moved(&mut self, before: Mark, context: &Context) {
        let (now, is_real_time) = (context.now, self.is_real_time());
        let is_seen = self.session.is_solo() || self.session.moves_told() != before.told;
        self.partial = None;
        self.wants_hint &= is_real_time;
        self.animation = Some(now).filter(|_| is_seen && !self.animation_time(context).is_zero());
        self.follow_turn();
        self.computer_due = if self.is_watched() {
            let life = if is_real_time {
                self.session.details().played - before.played
            } else {
                WATCHED_MOVE * u32::from(is_seen)
            };
            self.computer_due.max(now.checked_sub(SLACK).unwrap_or(now))
                + life.div_f32(SPEEDS[self.speed])
        } else {
            now + context.paced(G::ANIMATION + BREATH) * u32::from(is_seen)
        };

        let ending = self.session.ending();
        self.ended = ending.is_some().then_some(now);
        if let Some(milestone) = self.session.game().milestone().filter(|_| self.is_active()) {
            self.cover(Overlay::Milestone(milestone));
        }
        let effect = match ending.map(|ending| ending.verdict) {
            Some(Verdict::Loss) => Effect::Lose,
            Some(_) => Effect::Win,
            None if before
                .trophies
                .is_some_and(|before| self.session.game().trophies() > before) =>
            {
                Effect::Capture
            }
            None if is_seen && !is_real_time && !self.is_watched() => Effect::Move,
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
        context.paced(G::ANIMATION).div_f32(if self.is_watched() {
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
        let mut changed = self.animation.is_some();
        if self.progress(context) >= 1.0 {
            self.animation = None;
        }
        while self.is_running() && self.is_active() && self.run_clock(context) {
            changed = true;
        }
        self.session.think();
        if self.is_running() && context.now >= self.computer_due {
            let before = self.mark(context);
            if self.session.computer_move(Duration::ZERO) {
                self.message.take_if(|_| !self.session.is_solo());
                self.moved(before, context);
                self.session.think();
                changed = true;
            }
        }
        if (self.wants_hint || self.wants_values) && self.is_active() {
            self.session.ask_advice();
        }
        while self.session.poll_advice(Duration::ZERO) {
            self.aim_at_hint();
            changed = true;
        }
        changed || self.session.advice_progress().is_some()
    }

    /// Takes the tick or the repeat of a held key that is due first, and says whether one was.
    fn run_clock(&mut self, context: &mut Context) -> bool {
        let Some(tick) = self.session.game().tick() else { return false };
        let before_tick = context.now.min(self.pacer.due(tick.after));
        if let Some(way) = self.auto_shift.repeat(before_tick, &context.profile.settings) {
            self.ask_screen(context, |scene, cursor| G::command(scene, cursor, Command::Go(way)));
            return true;
        }
        match self.pacer.pace(tick.after, context.now) {
            Pace::Wait => return false,
            Pace::Stalled => self.pause(),
            Pace::Step => {
                let before = self.mark(context);
                self.session.pass_ticks(1);
                self.moved(before, context);
            }
        }
        true
    }

    pub(super) fn next_due(&self, context: &Context) -> Option<Instant> {
        let (now, runs) = (context.now, self.is_running() && self.session.outcome().is_none());
        let tick = self.session.game().tick().filter(|_| runs && self.is_active());
        let due = [
            self.animation.map(|_| now + ANIMATION_FRAME),
            self.session.advice_progress().map(|_| now + PROGRESS_FRAME),
            tick.map(|tick| self.pacer.due(tick.after)),
            tick.and(self.auto_shift.due()),
            Some(self.computer_due)
                .filter(|&due| runs && due > now && !self.session.awaits_person()),
        ];
        due.into_iter().flatten().min()
    }
}
