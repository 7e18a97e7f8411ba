//! The table's memory: untouched until it is used, on huge pages, and fetched ahead of need.
#![allow(unsafe_code)]

use std::alloc::{Layout, alloc_zeroed};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

const HUGE_PAGE: usize = 2 << 20;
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

#[cfg(target_os = "linux")]
fn advise_huge_pages(words: &[AtomicU64]) {
    let start = words.as_ptr().cast_mut().cast();
    // SAFETY: the range is ours, and this advice changes no contents. A refusal costs only speed.
    unsafe { libc::madvise(start, size_of_val(words), libc::MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
fn advise_huge_pages(_: &[AtomicU64]) {}

/// Starts to bring `place` into the cache.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn prefetch<T>(place: &T) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 processor has the instruction, and it only hints at a valid address.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) fn prefetch<T>(_: &T) {}
