//! Long calls that release the GIL and still stop on Ctrl-C.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How often Python's signal handlers get their turn.
pub const POLL: Duration = Duration::from_millis(50);

/// Runs `work` on this thread. It is handed a function that says whether to give up.
pub fn here<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut() -> bool) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (mut polled, mut signals) = (Instant::now(), Ok(()));
        let result = work(&mut || {
            if signals.is_ok() && polled.elapsed() >= POLL {
                signals = Python::attach(|py| py.check_signals());
                polled = Instant::now();
            }
            signals.is_err()
        });
        signals.map(|()| result)
    })
}

/// Maps `items` on one thread for each of `workers`. `work` gives `None` only once it is told to stop.
pub fn map<W: Send, I: Sync, T: Send + Sync>(
    py: Python<'_>,
    workers: Vec<W>,
    items: &[I],
    work: impl Fn(&mut W, &I, &AtomicBool) -> Option<T> + Sync,
) -> PyResult<Vec<T>> {
    let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
    let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let take_jobs = |worker: &mut W| {
        while let index = next.fetch_add(1, Relaxed)
            && index < items.len()
            && !stop.load(Relaxed)
            && let Some(result) = work(worker, &items[index], &stop)
        {
            results[index].get_or_init(|| result);
        }
    };
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the last thread ends.
            let (running, ended) = mpsc::channel::<()>();
            let spawned = workers.into_iter().try_for_each(|mut worker| {
                let (running, take_jobs) = (running.clone(), &take_jobs);
                let job = move || {
                    take_jobs(&mut worker);
                    drop(running);
                };
                thread::Builder::new().spawn_scoped(scope, job).map(drop)
            });
            drop(running);
            let served = spawned.map_err(PyErr::from).and_then(|()| serve(&ended, |(), _| Ok(())));
            served.inspect_err(|_| stop.store(true, Relaxed))
        })
    })?;
    Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// Handles `requests` under the GIL until their channel closes, or a handler or a signal raises.
pub fn serve<R>(
    requests: &mpsc::Receiver<R>,
    mut handle: impl FnMut(R, Python<'_>) -> PyResult<()>,
) -> PyResult<()> {
    loop {
        let request = match requests.recv_timeout(POLL) {
            Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
            request => request.ok(),
        };
        Python::attach(|py| {
            py.check_signals()?;
            request.map_or(Ok(()), |request| handle(request, py))
        })?;
    }
}
