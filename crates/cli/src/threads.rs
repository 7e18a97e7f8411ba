//! Running a worker on each thread.

use std::{panic, thread};

/// Runs `work` on all `workers` at once, the first of them on this thread.
pub fn on_each<W: Send, T: Send>(workers: &mut [W], work: impl Fn(&mut W) -> T + Sync) -> Vec<T> {
    let Some((first, others)) = workers.split_first_mut() else { return Vec::new() };
    thread::scope(|scope| {
        let others: Vec<_> = others.iter_mut().map(|other| scope.spawn(|| work(other))).collect();
        let joined = others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        [work(first)].into_iter().chain(joined).collect()
    })
}
