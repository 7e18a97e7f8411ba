//! The threads that the solver runs on.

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

    fn progress(&mut self, done: f64) {
        (self.progress)(done);
    }
}
