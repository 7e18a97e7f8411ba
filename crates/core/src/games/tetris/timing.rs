//! Gravity and lock delay.

use serde::{Deserialize, Serialize};

use super::{Board, Falling};

pub(super) const TICKS_PER_SECOND: u64 = 60;
pub(super) const MAX_LEVEL: u32 = 20;

/// Gravity is counted in millionths of a tick, so that no level's pace is rounded to whole ticks.
const TICK: u32 = 1_000_000;

/// The time to fall one row at each level: `(0.8 - 0.007 (level - 1)) ^ (level - 1)` seconds.
/// Plain multiplication, unlike `powi`, gives the same bits on every platform.
const ROW_TIMES: [u32; MAX_LEVEL as usize] = {
    let mut times = [0; MAX_LEVEL as usize];
    let mut index = 0;
    while index < times.len() {
        let (mut time, mut power) = ((TICKS_PER_SECOND * TICK as u64) as f64, 0);
        while power < index {
            time *= 0.8 - 0.007 * index as f64;
            power += 1;
        }
        times[index] = (time + 0.5) as u32;
        index += 1;
    }
    times
};

/// How near the falling piece is to its next row, and to locking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Timers {
    /// Millionths of a tick since it last fell a row.
    pub(super) fall: u32,
    /// The ticks of lock delay that it has used.
    pub rested: u8,
    /// The times that a shift or turn has started the lock delay again.
    pub resets: u8,
    /// The lowest `y` that it has reached.
    lowest: i8,
}

impl Timers {
    /// The ticks that a piece rests on the ground before it locks.
    pub const LOCK_DELAY: u8 = 30;
    /// The times that the lock delay can start again, until the piece reaches a new lowest row.
    pub const MAX_RESETS: u8 = 15;

    pub(super) fn new(piece: Falling) -> Self {
        Self { lowest: piece.bottom(), ..Self::default() }
    }

    pub(super) fn are_possible(&self, piece: Falling) -> bool {
        self.resets <= Self::MAX_RESETS && (0..=piece.bottom()).contains(&self.lowest)
    }

    /// Notes a shift or turn to `piece`.
    pub(super) fn steered(&mut self, piece: Falling, was_grounded: bool) {
        let has_touched_down = was_grounded || self.rested > 0 || self.resets > 0;
        if has_touched_down && self.resets < Self::MAX_RESETS {
            self.resets += 1;
            self.rested = 0;
        }
        self.reached(piece);
    }

    /// Notes that the piece is now at `piece`.
    pub(super) fn reached(&mut self, piece: Falling) {
        if piece.bottom() < self.lowest {
            *self = Self { fall: self.fall, ..Self::new(piece) };
        }
    }

    /// Lets a tick pass. Returns where the piece then is, and whether it locks.
    pub(super) fn tick(
        &mut self,
        board: &Board,
        mut piece: Falling,
        level: u32,
    ) -> (Falling, bool) {
        let was_grounded = board.lowered(piece).is_none();
        // With no reset left the delay runs in the air too, so that kicks cannot put off the lock.
        if was_grounded || self.resets == Self::MAX_RESETS {
            self.rested = self.rested.saturating_add(1);
        }
        let row_time = ROW_TIMES[level as usize - 1];
        self.fall = self.fall.saturating_add(TICK);
        while self.fall >= row_time
            && let Some(lower) = board.lowered(piece)
        {
            self.fall -= row_time;
            piece = lower;
        }
        self.reached(piece);
        let grounded = board.lowered(piece).is_none();
        if grounded {
            self.fall = 0;
        }
        (piece, grounded && self.rested >= Self::LOCK_DELAY)
    }
}
