//! Held keys that repeat at our own pace, where the terminal says when they go up.

use std::time::{Duration, Instant};

use boardgames_core::games::Direction;
use boardgames_host::settings::Settings;

/// A soft drop starts at once and goes a row in this time.
const SOFT_DROP: Duration = Duration::from_millis(33);
/// A repeat of 0 ms crosses the well within a tick.
const QUICKEST: Duration = Duration::from_millis(2);

/// The directions that are held, oldest first, each with when it next repeats.
#[derive(Debug, Default)]
pub struct AutoShift(Vec<(Direction, Instant)>);

impl AutoShift {
    /// Notes a key press, and says whether it is a new one and not the terminal's own repeat.
    pub fn press(&mut self, way: Direction, now: Instant, settings: &Settings) -> bool {
        let is_new = self.0.iter().all(|held| held.0 != way);
        if is_new {
            let delay = Duration::from_millis(settings.tetris_delay_ms.into());
            self.0.push((way, now + if way == Direction::Down { SOFT_DROP } else { delay }));
        }
        is_new
    }

    pub fn release(&mut self, way: Direction, now: Instant) {
        self.0.retain(|held| held.0 != way);
        // The opposite key takes over from now, and does not make up for the time that it waited.
        self.0.iter_mut().for_each(|held| held.1 = held.1.max(now));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// When the next repeat is due.
    pub fn due(&self) -> Option<Instant> {
        self.next().map(|index| self.0[index].1)
    }

    /// Takes a repeat that is due by `now`.
    pub fn repeat(&mut self, now: Instant, settings: &Settings) -> Option<Direction> {
        let index = self.next()?;
        let (way, due) = Some(&mut self.0[index]).filter(|held| held.1 <= now)?;
        let shift = Duration::from_millis(settings.tetris_repeat_ms.into()).max(QUICKEST);
        *due += if *way == Direction::Down { SOFT_DROP } else { shift };
        Some(*way)
    }

    /// Of left and right, the one pressed later counts. Up turns the piece, and never repeats.
    fn next(&self) -> Option<usize> {
        let down = self.0.iter().position(|held| held.0 == Direction::Down);
        let side =
            self.0.iter().rposition(|held| matches!(held.0, Direction::Left | Direction::Right));
        down.into_iter().chain(side).min_by_key(|&index| self.0[index].1)
    }
}
