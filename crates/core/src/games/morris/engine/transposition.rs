//! The transposition table, which is kept from move to move.

use super::super::board::{Action, Board};
use super::super::geometry::Point;
use super::super::symmetry::{Symmetry, images};
use crate::memory::prefetch;

/// With more stones on the board, a search hardly ever meets a position's mirror image.
const SYMMETRIC_STONES: u32 = 7;

/// A position's key, and the symmetry that turns the position into the one that the key stands for.
#[derive(Clone, Copy)]
pub(super) struct Key(u64, Symmetry);

impl Key {
    /// `salt` keeps apart the scores of searches under different rules or uses of the tables.
    #[inline(always)]
    pub fn of(board: &Board, salt: u64) -> Self {
        let rest = board.key() >> 48 << 48 | salt << 60;
        if (board.mover | board.waiter).count_ones() > SYMMETRIC_STONES {
            return Self(board.key() | rest, Symmetry::NONE);
        }
        let (movers, waiters) = (images(board.mover), images(board.waiter));
        let mut least = u64::MAX;
        for index in 0..16 {
            least = least.min(
                u64::from(waiters[index]) << 28 | u64::from(movers[index]) << 4 | index as u64,
            );
        }
        Self(least >> 4 | rest, Symmetry::numbered(least as u8))
    }
}

/// What one search of a position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub best: Action,
    pub score: i16,
    pub depth: u8,
    /// Whether the true score is at least `score`, and whether it is at most that.
    pub bounds: (bool, bool),
}

/// Buckets of two slots: one keeps the deepest entry of this search, the other the newest.
#[derive(Clone, Default)]
pub(super) struct TranspositionTable {
    /// Keys and packed entries. Plain numbers, so that the system hands out zeroed pages lazily.
    buckets: Vec<[u64; 4]>,
    age: u8,
}

impl TranspositionTable {
    /// Starts a search of about `nodes` nodes.
    pub fn begin(&mut self, nodes: u64) {
        let buckets = (nodes / 4).clamp(1 << 10, 1 << 18).next_power_of_two() as usize;
        if self.buckets.len() < buckets {
            self.buckets = vec![[0; 4]; buckets];
        }
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        (key.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.buckets[self.index(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        let slot = self.buckets[self.index(key)].chunks(2).find(|slot| slot[0] == key.0)?;
        let [from, to, take, low, high, depth, bounds, _] = slot[1].to_le_bytes();
        let point =
            |number: u8| (number < 24).then(|| Point::first_of(key.1.inverse().of(1 << number)));
        Some(Entry {
            best: Action { from: point(from), to: point(to)?, take: point(take) },
            score: i16::from_le_bytes([low, high]),
            depth,
            bounds: (bounds & 1 != 0, bounds & 2 != 0),
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, Entry { best, score, depth, bounds }: Entry) {
        let number =
            |point: Option<Point>| key.1.of(point.map_or(0, Point::bit)).trailing_zeros() as u8;
        let [from, to, take] = [number(best.from), number(Some(best.to)), number(best.take)];
        let ([low, high], bounds) =
            (score.to_le_bytes(), u8::from(bounds.0) | u8::from(bounds.1) << 1);
        let (index, age) = (self.index(key), self.age);
        let bucket = &mut self.buckets[index];
        let [.., kept_depth, _, kept_age] = bucket[1].to_le_bytes();
        let slot = if bucket[0] != key.0 && kept_age == age && kept_depth > depth { 2 } else { 0 };
        bucket[slot] = key.0;
        bucket[slot + 1] = u64::from_le_bytes([from, to, take, low, high, depth, bounds, age]);
    }
}
