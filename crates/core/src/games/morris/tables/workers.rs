//! How the solver borrows its caller's threads.

/// The most jobs that one pass over a table is cut into.
const JOBS: usize = 64;

/// A piece of work that depends on no other in its batch.
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The threads that solve a [`Step`](super::Step). The result does not depend on their number.
pub trait Workers {
    /// Runs every job, in any order or at once.
    ///
    /// # Errors
    /// To abandon the step. Jobs may then be left undone.
    fn run(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Stopped>;

    /// Hears an estimate, from 0 to 1, of how much of the step is done.
    fn progress(&mut self, _done: f64) {}
}

/// The [`Workers`] abandoned a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver was stopped")]
pub struct Stopped;

/// Does all the work on the calling thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct OneThread;

impl Workers for OneThread {
    fn run(&mut self, jobs: Vec<Job<'_>>) -> Result<(), Stopped> {
        jobs.into_iter().for_each(|job| job());
        Ok(())
    }
}

/// The rows that one job takes, of `rows` in all.
pub(super) fn rows_per_job(rows: usize) -> usize {
    rows.div_ceil(JOBS).max(1)
}

/// The results of `work` on each of `parts`, in order.
pub(super) fn map<P: Send, T: Send>(
    workers: &mut dyn Workers,
    parts: impl Iterator<Item = P>,
    work: impl Fn(P) -> T + Sync,
) -> Result<Vec<T>, Stopped> {
    let parts: Vec<P> = parts.collect();
    let mut results: Vec<Option<T>> = parts.iter().map(|_| None).collect();
    let work = &work;
    let jobs = parts.into_iter().zip(&mut results);
    workers.run(
        jobs.map(|(part, result)| Box::new(move || *result = Some(work(part))) as Job<'_>)
            .collect(),
    )?;
    results.into_iter().map(|result| result.ok_or(Stopped)).collect()
}

/// Cuts `items` into runs of whole rows, and gives each to `work` with the index of its first row.
pub(super) fn for_chunks<I: Send, T: Send>(
    workers: &mut dyn Workers,
    items: &mut [I],
    row_length: usize,
    work: impl Fn(usize, &mut [I]) -> T + Sync,
) -> Result<Vec<T>, Stopped> {
    let rows = rows_per_job(items.len() / row_length);
    let chunks = items.chunks_mut(rows * row_length).enumerate();
    map(workers, chunks, |(index, chunk)| work(index * rows, chunk))
}
