//! What this machine lends to guests from the network, and how much of it.

mod cores;
mod quota;

use std::io;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

pub(crate) use self::cores::Cores;
use self::quota::Quota;
use crate::home::Home;

/// The name of each thread that works for a guest. A panic there must not end the program.
pub const THREAD: &str = "guest";

/// Whether this thread works for a guest.
pub fn is_guest_thread() -> bool {
    thread::current().name() == Some(THREAD)
}

/// What each guest may use.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The bytes of their saves, history and scores.
    pub stored_bytes: u64,
    /// A core's time for one move, hint or verdict.
    pub thinking: Duration,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { stored_bytes: 16 << 20, thinking: Duration::from_secs(10) }
    }
}

/// What holds a guest's machine to the [`Allowance`].
#[derive(Clone, Debug)]
pub struct Guest {
    /// Shared by all guests.
    pub(crate) cores: Arc<Cores>,
    quota: Arc<Quota>,
}

impl Guest {
    pub(crate) fn new(allowance: Allowance) -> Self {
        // One core is left for the frames.
        let count = thread::available_parallelism().map_or(1, |all| 1.max(all.get() - 1));
        Self {
            cores: Arc::new(Cores::new(count, allowance.thinking)),
            quota: Arc::new(Quota::new(allowance.stored_bytes)),
        }
    }

    /// Another guest under the same allowance.
    pub(crate) fn another(&self) -> Self {
        Self { cores: self.cores.clone(), quota: Arc::new(Quota::new(self.quota.limit)) }
    }

    pub(crate) fn reserve(&self, home: &Home, bytes: usize) -> io::Result<()> {
        self.quota.reserve(home.data(), bytes as u64)
    }
}
