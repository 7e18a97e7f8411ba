//! Hints that speed up random access to large tables: prefetching and huge pages.

/// The bytes of a huge page.
pub(crate) const HUGE_PAGE: usize = 2 << 20;

/// Starts to bring `item` into the cache, where the processor can do that.
#[inline(always)]
pub(crate) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

/// Asks Linux to back the aligned part of `items` with huge pages. Call it before they are written.
pub(crate) fn advise_huge_pages<T>(items: &[T]) {
    #[cfg(target_os = "linux")]
    {
        let range = items.as_ptr_range();
        let start = range.start.map_addr(|start| start.next_multiple_of(HUGE_PAGE));
        let length = range.end.addr().saturating_sub(start.addr()) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            #[allow(unsafe_code)]
            // SAFETY: the range lies within `items`, and this advice changes no contents. A refusal
            // costs only speed.
            unsafe {
                libc::madvise(start.cast_mut().cast(), length, libc::MADV_HUGEPAGE);
            }
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = items;
}
