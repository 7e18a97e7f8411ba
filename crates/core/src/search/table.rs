//! The transposition table: what search has already learnt about positions.

const MIN_BITS: u32 = 6;
/// 16 MB for the games here.
const MAX_BITS: u32 = 19;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<M> {
    pub key: u64,
    pub best: M,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

/// Buckets of two: one keeps the deepest entry, the other the newest.
pub(super) struct TranspositionTable<M> {
    buckets: Vec<[Option<Entry<M>>; 2]>,
    shift: u32,
}

impl<M: Clone> TranspositionTable<M> {
    pub fn new() -> Self {
        Self::with_bits(MIN_BITS)
    }

    fn with_bits(bits: u32) -> Self {
        Self { buckets: vec![[None, None]; 1 << bits], shift: 64 - bits }
    }

    /// Makes room for the next iteration of a search that has taken `nodes` so far. Growing with
    /// the search keeps a short one from spending its time on clearing a large table.
    pub fn grow_for(&mut self, nodes: u64) {
        let bits = (nodes / 2).max(1).ilog2().min(MAX_BITS);
        if bits > 64 - self.shift {
            let old = std::mem::replace(self, Self::with_bits(bits));
            // In reverse, so that of two entries for one position the deepest is put last and
            // stays.
            old.buckets.into_iter().flatten().rev().flatten().for_each(|entry| self.put(entry));
        }
    }

    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    pub fn get(&self, key: u64) -> Option<&Entry<M>> {
        self.buckets[self.index(key)].iter().flatten().find(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry<M>) {
        let index = self.index(entry.key);
        let [deepest, newest] = &mut self.buckets[index];
        match deepest {
            Some(kept) if kept.key != entry.key && kept.depth > entry.depth => {
                *newest = Some(entry)
            }
            _ => *deepest = Some(entry),
        }
    }
}
