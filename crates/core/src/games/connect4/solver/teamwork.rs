//! How threads on one position keep out of each other's way: ABDADA, by Jean-Christophe Weill.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::hash;

const SLOTS: usize = 1024;

/// The keys of the positions that some thread is searching. It is only a hint: a claim that is
/// lost to another in its slot means that some work is done twice.
pub(super) struct Claims(Box<[AtomicU64; SLOTS]>);

impl Claims {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU64::new(0) }; SLOTS]))
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[hash(key) % SLOTS]
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn release(&self, key: u64) {
        if self.is_claimed(key) {
            self.slot(key).store(0, Relaxed);
        }
    }
}
