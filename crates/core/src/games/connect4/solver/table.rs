//! The transposition table.
//!
//! An entry is one atomic word that, with its place, holds its whole key, so it can never be read
//! half-written or taken for another position's. Threads therefore need no lock, even while the
//! table grows: a race can only lose an entry.
//!
//! A key of over 64 bits takes a second word. That is stored XORed with a hash of the first, as in
//! Hyatt's lockless table, so that the halves of two entries do not pass for one.

use std::hint::select_unpredictable;
use std::marker::PhantomData;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Bounds;
use super::memory::Words;
use crate::games::connect4::layout::Word;
use crate::memory::prefetch;
use crate::{Budget, Exhausted, Size};

/// The entries of a bucket.
const WAYS: usize = 4;
const LEAST_WORDS: usize = 1 << 13;
const MOST_WORDS: u64 = 1 << 32;
const EFFORT_BITS: u32 = 3;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A position's key, and how the table stores it.
pub(super) trait Key: Word {
    /// The words of an entry.
    const WORDS: usize;
    /// The bits of a bound.
    const SCORE_BITS: u32;
    /// The bits of the key that an entry's first word holds.
    const TAG_BITS: u32 = u64::BITS - EFFORT_BITS - 2 * Self::SCORE_BITS;

    /// The tag and the rest, which together tell the key. In an entry of one word, the rest is told
    /// by which bucket it is in.
    fn split(self) -> (u64, u64);
}

impl Key for u64 {
    const WORDS: usize = 1;
    const SCORE_BITS: u32 = 6;

    #[inline(always)]
    fn split(self) -> (u64, u64) {
        (self & ((1 << Self::TAG_BITS) - 1), self >> Self::TAG_BITS)
    }
}

impl Key for u128 {
    const WORDS: usize = 2;
    const SCORE_BITS: u32 = 7;

    #[inline(always)]
    fn split(self) -> (u64, u64) {
        let rest = (self >> Self::TAG_BITS) as u64;
        ((self as u64 ^ rest.wrapping_mul(MIXER)) & ((1 << Self::TAG_BITS) - 1), rest)
    }
}

/// From the top: the tag, the effort, and the two bounds. All zeros is an empty slot.
#[derive(Clone, Copy)]
struct Entry<K>(u64, PhantomData<K>);

impl<K: Key> Entry<K> {
    const NONE: Self = Self(0, PhantomData);
    const OFFSET: i32 = 1 << (K::SCORE_BITS - 1);
    const MOST_EFFORT: u64 = (1 << EFFORT_BITS) - 1;

    #[inline(always)]
    fn new(tag: u64, effort: u64, Bounds { lower, upper }: Bounds) -> Self {
        let bounds = (Self::OFFSET - upper) << K::SCORE_BITS | (Self::OFFSET + lower);
        let word = (tag << EFFORT_BITS | effort) << (2 * K::SCORE_BITS) | bounds as u64;
        Self(word, PhantomData)
    }

    /// The entry in `slot`, and whether it is that of `key`.
    #[inline(always)]
    fn load(slot: &[AtomicU64], key: K) -> (Self, bool) {
        let (entry, (tag, rest)) = (Self(slot[0].load(Relaxed), PhantomData), key.split());
        let has_rest = K::WORDS == 1 || slot[1].load(Relaxed) == entry.second_word(rest);
        (entry, (entry.tag() == tag) & has_rest)
    }

    #[inline(always)]
    fn second_word(self, rest: u64) -> u64 {
        rest ^ self.0.wrapping_mul(MIXER).rotate_left(32).wrapping_mul(MIXER)
    }

    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> (u64::BITS - K::TAG_BITS)
    }

    /// The logarithm, to base 4, of the nodes that it took to prove.
    #[inline(always)]
    fn effort(self) -> u64 {
        self.0 >> (2 * K::SCORE_BITS) & Self::MOST_EFFORT
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let field = |shift: u32| (self.0 >> shift & ((1 << K::SCORE_BITS) - 1)) as i32;
        Bounds { lower: field(0) - Self::OFFSET, upper: Self::OFFSET - field(K::SCORE_BITS) }
    }
}

/// Bounds on the scores of boards of one size, by key. It uses only the front of its memory and
/// doubles that as it fills, so that a short search stays in the processor's cache.
pub(super) struct TranspositionTable {
    words: Words,
    least: usize,
    most: usize,
    /// The words in use: a power of two from `least` to `most`.
    used: AtomicUsize,
    /// The entries put so far. Only the thread that holds this lock may grow the table.
    puts: Mutex<usize>,
}

impl TranspositionTable {
    pub fn growing(bytes: usize, size: Size) -> Self {
        Self::new(least_words(size), words_in(bytes, size))
    }

    pub fn fixed(bytes: usize, size: Size) -> Self {
        Self::new(words_in(bytes, size), words_in(bytes, size))
    }

    fn new(least: usize, most: usize) -> Self {
        match Words::zeroed(most) {
            Some(words) => Self { words, least, most, used: least.into(), puts: 0.into() },
            None if most > least => Self::new(least, most / 2),
            None => panic!("out of memory"),
        }
    }

    /// The most memory that it takes.
    pub fn bytes(&self) -> usize {
        self.most * size_of::<u64>()
    }

    /// Empties the table and shrinks it. The rest is overwritten when it grows again.
    pub fn clear(&self) {
        let mut puts = self.puts.lock().expect("growing does not panic");
        *puts = 0;
        self.used.store(self.least, Relaxed);
        self.words[..self.least].iter().for_each(|word| word.store(0, Relaxed));
    }

    #[inline(always)]
    fn bucket<K: Key>(&self, key: K) -> &[AtomicU64] {
        let (tag, rest) = key.split();
        let place = if K::WORDS == 1 { hash(tag) ^ (rest as usize * WAYS) } else { hash(tag) };
        let first = place & (self.used.load(Relaxed) - WAYS * K::WORDS);
        &self.words[first..first + WAYS * K::WORDS]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: impl Key) {
        prefetch(&self.bucket(key)[0]);
    }

    #[inline(always)]
    pub fn get<K: Key>(&self, key: K) -> Bounds {
        let entries = self.bucket(key).chunks_exact(K::WORDS).map(|slot| Entry::load(slot, key));
        let pick = |found, (entry, is_own)| select_unpredictable(is_own, entry, found);
        entries.fold(Entry::NONE, pick).bounds()
    }

    /// Keeps the `answer` of a search of `nodes` for `target`, in place of the cheapest entry.
    #[inline(always)]
    pub fn put<K: Key>(&self, key: K, answer: i32, target: i32, nodes: u64) {
        let bucket = self.bucket(key);
        let (mut way, mut old, mut least_cost) = (0, Entry::NONE, u64::MAX);
        for (index, slot) in bucket.chunks_exact(K::WORDS).enumerate() {
            let (entry, is_own) = Entry::load(slot, key);
            // Replace the position's own entry, else an empty one, else the cheapest to prove again.
            let cost = select_unpredictable(is_own, 0, entry.effort() + 1 + entry.0.min(1));
            way = select_unpredictable(cost < least_cost, index, way);
            old = select_unpredictable(cost == 0, entry, old);
            least_cost = least_cost.min(cost);
        }
        let mut bounds = old.bounds();
        bounds.update(answer, target);
        let effort = u64::from((nodes | 1).ilog2().div_ceil(2));
        let (tag, rest) = key.split();
        let entry =
            Entry::<K>::new(tag, effort.clamp(old.effort(), Entry::<K>::MOST_EFFORT), bounds);
        bucket[way * K::WORDS].store(entry.0, Relaxed);
        if K::WORDS == 2 {
            bucket[way * K::WORDS + 1].store(entry.second_word(rest), Relaxed);
        }
    }

    /// Counts `new` calls of [`put`](Self::put), and doubles the table when it is half full.
    #[cold]
    pub fn make_room<K: Key>(&self, new: usize, budget: &mut Budget<'_>) -> Result<(), Exhausted> {
        let Ok(mut puts) = self.puts.try_lock() else { return Ok(()) };
        *puts = puts.saturating_add(new);
        let used = self.used.load(Relaxed);
        if used == self.most || *puts < used / K::WORDS / 2 {
            return Ok(());
        }
        let (front, back) = self.words[..2 * used].split_at(used);
        for (front, back) in front.chunks(LEAST_WORDS).zip(back.chunks(LEAST_WORDS)) {
            budget.check()?;
            for (front, back) in front.chunks_exact(K::WORDS).zip(back.chunks_exact(K::WORDS)) {
                let entry = Entry::<K>(front[0].load(Relaxed), PhantomData);
                let moves = hash(entry.tag()) & used != 0;
                back[0].store(select_unpredictable(moves, entry.0, 0), Relaxed);
                front[0].store(select_unpredictable(moves, 0, entry.0), Relaxed);
                if K::WORDS == 2 {
                    back[1].store(front[1].load(Relaxed), Relaxed);
                }
            }
        }
        self.used.store(2 * used, Relaxed);
        Ok(())
    }
}

/// The smallest table whose buckets tell all that a tag leaves out of a one-word key.
fn least_words(size: Size) -> usize {
    match (size.width() * (size.height() + 1)) as u32 {
        bits @ ..=u64::BITS => LEAST_WORDS.max(WAYS << bits.saturating_sub(u64::TAG_BITS)),
        _ => LEAST_WORDS,
    }
}

fn words_in(bytes: usize, size: Size) -> usize {
    let words = (bytes / size_of::<u64>()).max(least_words(size)) as u64;
    1 << words.min(MOST_WORDS).ilog2()
}

#[inline(always)]
pub(super) fn hash(key: u64) -> usize {
    (key.wrapping_mul(MIXER) >> 32) as usize
}

/// A search's two tables. A late position is solved in less time than a trip to main memory takes.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub early: &'a TranspositionTable,
    pub late: &'a TranspositionTable,
    /// The fewest empty cells of a position that goes in the early table.
    pub early_cells: i32,
}

impl<'a> Tables<'a> {
    #[inline(always)]
    pub fn is_early(self, left: i32) -> bool {
        left >= self.early_cells
    }

    /// The table for positions with `left` empty cells.
    #[inline(always)]
    pub fn with_left(self, left: i32) -> &'a TranspositionTable {
        if self.is_early(left) { self.early } else { self.late }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stores a score under `key`, and finds it under no key that differs in one of its `bits`.
    fn check<K: Key>(size: &str, key: K, bits: u8, score: i32) {
        let table = TranspositionTable::growing(16 << 20, size.parse().unwrap());
        table.put(key, score, score, 1);
        table.put(key, score, score + 1, 1);
        for _ in 0..4 {
            assert_eq!(table.get(key).score(), Some(score));
            assert!((0..bits).all(|bit| table.get(key ^ K::ONE << bit).score().is_none()));
            table.make_room::<K>(1 << 20, &mut Budget::unlimited()).unwrap();
        }
    }

    #[test]
    fn every_bit_of_a_key_counts_while_the_table_grows() {
        check::<u64>("7x6", 0x1_2345_6789_abcd, 49, 18);
        check::<u64>("8x7", 0xfedc_ba98_7654_3210, 64, -25);
        check::<u128>("9x8", 0x1_2345_fedc_ba98_7654_3210, 81, 33);
        check::<u128>("9x8", 0x1_5432_0123_4567_89ab_cdef, 81, -33);
    }
}
