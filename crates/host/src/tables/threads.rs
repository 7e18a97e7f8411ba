//! The threads and the memory that the solver runs on.

use boardgames_core::games::morris::tables::{Job, Stopped, Workers};
use rayon::ThreadPool;
use rayon::prelude::*;

/// Runs a step's jobs on a pool, and passes on its progress.
pub struct Threads<'a> {
    pub pool: &'a ThreadPool,
    pub progress: &'a mut dyn FnMut(f64),
}

impl Workers for Threads<'_> {
    fn run(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Stopped> {
        self.pool.install(|| jobs.into_par_iter().with_max_len(1).for_each(|job| job()));
        Ok(())
    }

    #[cfg(target_os = "linux")]
    fn advise(&mut self, memory: std::ops::Range<*const u8>) {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.start.map_addr(|start| start.next_multiple_of(HUGE_PAGE));
        let length = memory.end.addr().saturating_sub(start.addr()) / HUGE_PAGE * HUGE_PAGE;
        #[allow(unsafe_code)]
        // SAFETY: this advice changes how memory is backed, never what it holds. If it is
        // refused, the solver is only slower.
        let _ = unsafe {
            rustix::mm::madvise(start.cast_mut().cast(), length, rustix::mm::Advice::LinuxHugepage)
        };
    }

    fn progress(&mut self, done: f64) {
        (self.progress)(done);
    }
}
