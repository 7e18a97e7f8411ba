//! The threads that the solver runs on.

use std::sync::atomic::{AtomicBool, Ordering};

use boardgames_core::games::morris::tables::{Job, Stopped, Workers};
use rayon::ThreadPool;
use rayon::prelude::*;

/// Runs a step's jobs on a pool, passes on its progress, and stops when `stop` is set.
pub struct Threads<'a> {
    pub pool: &'a ThreadPool,
    pub stop: &'a AtomicBool,
    pub progress: &'a mut dyn FnMut(f64),
}

impl Workers for Threads<'_> {
    fn run(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Stopped> {
        let stop = self.stop;
        let run = |job: Job<'_>| (!stop.load(Ordering::Relaxed)).then(job).ok_or(Stopped);
        self.pool.install(|| jobs.into_par_iter().with_max_len(1).try_for_each(run))
    }

    fn progress(&mut self, done: f64) {
        (self.progress)(done);
    }
}
