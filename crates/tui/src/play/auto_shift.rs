//! Held keys that repeat at our own pace, where the terminal says when they go up.

use std::time::{Duration, Instant};

use boardgames_core::games::Direction;
use boardgames_host::settings::Settings;

use crate::keys::{Command, Key};
use crate::pages::Context;

/// About how often a terminal repeats a held key by itself.
const TERMINAL_REPEAT_MS: u16 = 33;
/// A soft drop of 0 ms sinks the piece in every tick.
const SINK: Duration = Duration::from_millis(16);
/// A repeat of 0 ms crosses the well within a tick.
const QUICKEST: Duration = Duration::from_millis(2);

/// The keys that were pressed and have not been seen to go up, oldest first.
#[derive(Debug, Default)]
pub struct AutoShift(Vec<Pressed>);

#[derive(Debug)]
struct Pressed {
    key: Key,
    way: Direction,
    due: Instant,
    /// Whether its release is sure to come. Until then it may be up already, and does not repeat.
    is_held: bool,
}

impl AutoShift {
    /// Notes a key press, and says whether it is a move and not the terminal's own repeat.
    pub fn press(&mut self, key: Key, way: Direction, context: &Context) -> bool {
        let is_new = !self.0.iter().any(|pressed| pressed.key == key && pressed.is_held);
        if is_new {
            let delay = Duration::from_millis(context.profile.settings.tetris_delay_ms.into());
            let due = context.now
                + if way == Direction::Down {
                    soft_drop(&context.profile.settings).1
                } else {
                    delay
                };
            self.0.retain(|pressed| pressed.key != key);
            self.0.push(Pressed { key, way, due, is_held: context.releases.will_come(key) });
        }
        is_new
    }

    /// Starts to repeat the keys that were pressed before the terminal showed what it reports.
    pub fn confirm(&mut self, context: &Context) {
        for pressed in &mut self.0 {
            if !pressed.is_held && context.releases.will_come(pressed.key) {
                (pressed.is_held, pressed.due) = (true, pressed.due.max(context.now));
            }
        }
    }

    pub fn release(&mut self, key: Key, now: Instant) {
        self.0.retain(|pressed| pressed.key != key);
        // The opposite key takes over from now, and does not make up for the time that it waited.
        self.0.iter_mut().for_each(|pressed| pressed.due = pressed.due.max(now));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// When the next repeat is due.
    pub fn due(&self) -> Option<Instant> {
        self.next().map(|index| self.0[index].due)
    }

    /// Takes a repeat that is due by `now`.
    pub fn repeat(&mut self, now: Instant, settings: &Settings) -> Option<Command> {
        let index = self.next()?;
        let held = Some(&mut self.0[index]).filter(|held| held.due <= now)?;
        let shift = Duration::from_millis(settings.tetris_repeat_ms.into()).max(QUICKEST);
        let (command, after) = match held.way {
            Direction::Down => soft_drop(settings),
            way => (Command::Go(way), shift),
        };
        held.due += after;
        Some(command)
    }

    /// Of left and right, the one pressed later counts. Up turns the piece, and never repeats.
    fn next(&self) -> Option<usize> {
        let latest = |ways: &[Direction]| {
            self.0.iter().rposition(|pressed| pressed.is_held && ways.contains(&pressed.way))
        };
        let held = [latest(&[Direction::Down]), latest(&[Direction::Left, Direction::Right])];
        held.into_iter().flatten().min_by_key(|&index| self.0[index].due)
    }
}

/// What a held soft drop repeats, and how often.
fn soft_drop(settings: &Settings) -> (Command, Duration) {
    match settings.tetris_soft_drop_ms {
        0 => (Command::Sink, SINK),
        millis => {
            (Command::Go(Direction::Down), Duration::from_millis(millis.into()).max(QUICKEST))
        }
    }
}

/// What a press of the soft drop's `key` does. Where only the terminal repeats it, a fast one goes
/// several rows a press.
pub fn soft_drop_press(key: Key, context: &Context) -> impl Iterator<Item = Command> + use<> {
    let settings = &context.profile.settings;
    let rows = TERMINAL_REPEAT_MS.checked_div(settings.tetris_soft_drop_ms);
    let rows = rows.filter(|_| !context.releases.will_come(key)).unwrap_or(1).max(1);
    std::iter::repeat_n(soft_drop(settings).0, rows.into())
}
