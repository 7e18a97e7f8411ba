//! The transposition table.
//!
//! An entry is one atomic word that includes its whole key, so it can never be read half-written or
//! taken for another position's. Threads therefore need no lock, even while the table grows: a race
//! can only lose an entry.

use std::hint::select_unpredictable;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Bounds;
use super::memory::Words;
use crate::games::connect4::board::KEY_BITS;
use crate::memory::prefetch;
use crate::{Budget, Exhausted};

/// The entries of a bucket.
const WAYS: usize = 4;
const LEAST_ENTRIES: usize = 1 << 13;
const MOST_ENTRIES: u64 = 1 << 32;
/// The most discs of a position that goes in the large table.
const EARLY_DISCS: i32 = 25;

/// From the top: the key, 3 bits of effort, and 6 bits for each bound. All zeros is an empty slot.
#[derive(Clone, Copy)]
struct Entry(u64);

impl Entry {
    const NONE: Self = Self(0);
    const OFFSET: i32 = 32;
    const MOST_EFFORT: u64 = 7;

    #[inline(always)]
    fn new(key: u64, effort: u64, Bounds { lower, upper }: Bounds) -> Self {
        let bounds = (Self::OFFSET - upper) << 6 | (Self::OFFSET + lower);
        Self(key << (u64::BITS - KEY_BITS) | effort << 12 | bounds as u64)
    }

    #[inline(always)]
    fn key(self) -> u64 {
        self.0 >> (u64::BITS - KEY_BITS)
    }

    /// The logarithm, to base 4, of the nodes that it took to prove.
    #[inline(always)]
    fn effort(self) -> u64 {
        self.0 >> 12 & Self::MOST_EFFORT
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let field = |shift: u32| (self.0 >> shift & 0x3f) as i32;
        Bounds { lower: field(0) - Self::OFFSET, upper: Self::OFFSET - field(6) }
    }
}

/// Bounds on scores by key. It uses only the front of its memory and doubles that as it fills, so
/// that a short search stays in the processor's cache.
pub(super) struct TranspositionTable {
    words: Words,
    least: usize,
    most: usize,
    /// The entries in use: a power of two from `least` to `most`.
    used: AtomicUsize,
    /// The entries put so far. Only the thread that holds this lock may grow the table.
    puts: Mutex<usize>,
}

impl TranspositionTable {
    pub fn growing(bytes: usize) -> Self {
        Self::new(LEAST_ENTRIES, entries_in(bytes))
    }

    pub fn fixed(bytes: usize) -> Self {
        Self::new(entries_in(bytes), entries_in(bytes))
    }

    fn new(least: usize, most: usize) -> Self {
        match Words::zeroed(most) {
            Some(words) => Self { words, least, most, used: least.into(), puts: 0.into() },
            None if most > least => Self::new(least, most / 2),
            None => panic!("out of memory"),
        }
    }

    /// Empties the table and shrinks it. The rest is overwritten when it grows again.
    pub fn clear(&self) {
        let mut puts = self.puts.lock().expect("growing does not panic");
        *puts = 0;
        self.used.store(self.least, Relaxed);
        self.words[..self.least].iter().for_each(|word| word.store(0, Relaxed));
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        let first = hash(key) & (self.used.load(Relaxed) - WAYS);
        &self.words[first..first + WAYS]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.bucket(key)[0]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Bounds {
        let entries = self.bucket(key).iter().map(|word| Entry(word.load(Relaxed)));
        let pick = |found, entry: Entry| select_unpredictable(entry.key() == key, entry, found);
        entries.fold(Entry::NONE, pick).bounds()
    }

    /// Keeps the `answer` of a search of `nodes` for `target`, in place of the cheapest entry.
    #[inline(always)]
    pub fn put(&self, key: u64, answer: i32, target: i32, nodes: u64) {
        let bucket = self.bucket(key);
        let (mut slot, mut old, mut least_cost) = (0, Entry::NONE, u64::MAX);
        for (index, word) in bucket.iter().enumerate() {
            let entry = Entry(word.load(Relaxed));
            // Replace the position's own entry, else an empty one, else the cheapest to prove again.
            let cost =
                select_unpredictable(entry.key() == key, 0, entry.effort() + 1 + entry.0.min(1));
            slot = select_unpredictable(cost < least_cost, index, slot);
            old = select_unpredictable(cost == 0, entry, old);
            least_cost = least_cost.min(cost);
        }
        let mut bounds = old.bounds();
        bounds.update(answer, target);
        let effort =
            u64::from((nodes | 1).ilog2().div_ceil(2)).clamp(old.effort(), Entry::MOST_EFFORT);
        bucket[slot].store(Entry::new(key, effort, bounds).0, Relaxed);
    }

    /// Counts `new` calls of [`put`](Self::put), and doubles the table when it is half full.
    #[cold]
    pub fn make_room(&self, new: usize, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let Ok(mut puts) = self.puts.try_lock() else { return Ok(()) };
        *puts = puts.saturating_add(new);
        let used = self.used.load(Relaxed);
        if used == self.most || *puts < used / 2 {
            return Ok(());
        }
        let (front, back) = self.words[..2 * used].split_at(used);
        for (front, back) in front.chunks(LEAST_ENTRIES).zip(back.chunks(LEAST_ENTRIES)) {
            budget.check()?;
            for (front, back) in front.iter().zip(back) {
                let entry = Entry(front.load(Relaxed));
                let moves = hash(entry.key()) & used != 0;
                back.store(select_unpredictable(moves, entry.0, 0), Relaxed);
                front.store(select_unpredictable(moves, 0, entry.0), Relaxed);
            }
        }
        self.used.store(2 * used, Relaxed);
        Ok(())
    }
}

fn entries_in(bytes: usize) -> usize {
    let entries = (bytes / size_of::<u64>()).max(LEAST_ENTRIES) as u64;
    1 << entries.min(MOST_ENTRIES).ilog2()
}

#[inline(always)]
pub(super) fn hash(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}

/// A search's two tables. A late position is solved in less time than a trip to main memory takes.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub early: &'a TranspositionTable,
    pub late: &'a TranspositionTable,
}

impl<'a> Tables<'a> {
    #[inline(always)]
    pub fn is_early(discs: i32) -> bool {
        discs <= EARLY_DISCS
    }

    #[inline(always)]
    pub fn for_discs(self, discs: i32) -> &'a TranspositionTable {
        if Self::is_early(discs) { self.early } else { self.late }
    }
}
