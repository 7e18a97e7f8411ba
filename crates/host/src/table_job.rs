//! A build of Morris tables on a thread of its own, which a frontend watches and can stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use boardgames_session::printable::clean;
use boardgames_session::tables::{Extent, size};
use boardgames_session::{Language, tr};

use crate::profile::Profile;
use crate::tables::{Build, BuildError};

/// A build that is under way. Dropping it stops it, and keeps the tables that are finished.
#[derive(Debug)]
pub struct TableJob {
    shared: Arc<Shared>,
    result: Receiver<Result<(), BuildError>>,
    language: Language,
}

#[derive(Debug, Default)]
struct Shared {
    stop: AtomicBool,
    percent: AtomicU8,
}

impl TableJob {
    /// Says whether this player may build tables.
    ///
    /// # Errors
    /// With the reason in words, for a guest.
    pub fn check(profile: &Profile) -> Result<(), String> {
        match profile.machine.is_guest() {
            true => Err(tr!(profile.language, "tables-not-for-guests")),
            false => Ok(()),
        }
    }

    /// Starts to build. The profile's waker is called at each percent and at the end, from
    /// which on the players use the new tables.
    ///
    /// # Errors
    /// As for [`check`](Self::check), or if there is no thread to be had.
    pub fn start(profile: &Profile, flying: bool, extent: Extent) -> Result<Self, String> {
        let (cache, language) = (profile.machine.tables.clone(), profile.language);
        Self::check(profile)?;
        let (shared, waker) = (Arc::new(Shared::default()), profile.waker.clone());
        let (watched, (sender, result)) = (Arc::clone(&shared), mpsc::channel());
        let build = move || {
            cache.settle(flying);
            let (build, mut has_begun) =
                (Build::plan(&cache.folder(flying), extent.scope()), false);
            let built = build.run(rayon::current_num_threads(), &watched.stop, |_, done| {
                has_begun = true;
                let percent = ((100.0 * done) as u8).min(99);
                if watched.percent.fetch_max(percent, Ordering::Relaxed) < percent {
                    waker();
                }
            });
            // Another program may have built them since they were opened.
            if has_begun || built.is_ok() {
                cache.forget(flying);
            }
            let _ = sender.send(built);
            waker();
        };
        let failed =
            |cause: std::io::Error| tr!(language, "tables-failed", cause = cause.to_string());
        thread::Builder::new().spawn(build).map_err(failed)?;
        Ok(Self { shared, result, language })
    }

    /// How much of it is done.
    pub fn percent(&self) -> u8 {
        self.shared.percent.load(Ordering::Relaxed)
    }

    /// Asks it to stop, which takes a moment.
    pub fn stop(&self) {
        self.shared.stop.store(true, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_stopping(&self) -> bool {
        self.shared.stop.load(Ordering::Relaxed)
    }

    /// Once it has ended, how: in words that are `Ok` unless it failed.
    pub fn ending(&self) -> Option<Result<String, String>> {
        let language = self.language;
        let failed = |cause: String| Err(tr!(language, "tables-failed", cause = cause));
        Some(match self.result.try_recv() {
            Err(TryRecvError::Empty) => return None,
            Err(lost) => failed(lost.to_string()),
            Ok(Ok(())) => Ok(tr!(language, "tables-built")),
            Ok(Err(BuildError::Stopped)) => Ok(tr!(language, "tables-stopped")),
            Ok(Err(BuildError::Busy(_))) => Err(tr!(language, "tables-busy")),
            Ok(Err(BuildError::NoRoom(_, free, needed, _))) => {
                let [free, needed] = [free, needed].map(|bytes| size(bytes, language));
                Err(tr!(language, "tables-no-room", free = free, needed = needed))
            }
            Ok(Err(cause)) => failed(clean(&cause.to_string())),
        })
    }
}

impl Drop for TableJob {
    fn drop(&mut self) {
        self.stop();
    }
}
