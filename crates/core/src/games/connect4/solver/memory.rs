//! The table's memory: untouched until it is used, and on huge pages.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

use crate::memory::{HUGE_PAGE, advise_huge_pages};

const CACHE_LINE: usize = 64;

/// Zeroed words that start on a cache line, or on a huge page if they fill one.
pub(super) struct Words {
    padded: Box<[AtomicU64]>,
    start: usize,
}

impl Words {
    /// At least `count` words, if the system has that much to give.
    pub fn zeroed(count: usize) -> Option<Self> {
        const WORD: usize = size_of::<u64>();
        let alignment = if count * WORD > HUGE_PAGE { HUGE_PAGE } else { CACHE_LINE };
        let padded = zeroed_atomics(count + alignment / WORD)?;
        let start = padded.as_ptr().addr().wrapping_neg() % alignment / WORD;
        if alignment == HUGE_PAGE {
            // An easy position stays within the first small pages, and waits for no huge one.
            advise_huge_pages(&padded[start..][HUGE_PAGE / WORD..count]);
        }
        Some(Self { padded, start })
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        &self.padded[self.start..]
    }
}

/// Building the atomics one by one would write to, and so commit, every page.
fn zeroed_atomics(count: usize) -> Option<Box<[AtomicU64]>> {
    let layout = Layout::array::<AtomicU64>(count).ok().filter(|layout| layout.size() > 0)?;
    // SAFETY: the layout is not empty.
    let words = NonNull::new(unsafe { alloc_zeroed(layout) })?.cast::<AtomicU64>();
    // SAFETY: the global allocator gave this layout, which is the slice's, and zeros are valid.
    Some(unsafe { Box::from_raw(NonNull::slice_from_raw_parts(words, count).as_ptr()) })
}
