//! ABDADA, Jean-Christophe Weill's parallel search: all threads search the same tree, and each
//! leaves for last the moves that another is busy with.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::hash;

const SLOTS: usize = 1024;

/// The keys of the positions that some thread is searching. It is only a hint: when two keys
/// collide in a slot, some work is done twice.
pub(super) struct BusyNodes(Box<[AtomicU64; SLOTS]>);

impl BusyNodes {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU64::new(0) }; SLOTS]))
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[hash(key) % SLOTS]
    }

    pub fn contains(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn insert(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn remove(&self, key: u64) {
        if self.contains(key) {
            self.slot(key).store(0, Relaxed);
        }
    }
}
