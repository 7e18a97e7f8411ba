//! The transposition table: what search has already learnt about positions.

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
pub(super) struct Table<M> {
    buckets: Vec<[Option<Entry<M>>; 2]>,
    shift: u32,
}

impl<M: Copy> Table<M> {
    /// A table of `2^bits` buckets.
    pub fn new(bits: u32) -> Self {
        Self { buckets: vec![[None; 2]; 1 << bits], shift: 64 - bits }
    }

    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> self.shift) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry<M>> {
        self.buckets[self.index(key)].iter().flatten().find(|entry| entry.key == key).copied()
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
