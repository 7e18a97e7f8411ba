//! What a connection's task and its guest's thread share: the input, and why it has ended.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::Notify;

/// Why a guest is not served, or no longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dismissal {
    /// The connection has ended, or the guest has left.
    Gone,
    /// The server is stopping.
    Stopping,
    /// No key came for too long.
    Idle,
    /// Input came too fast.
    Flooding,
    /// There are too many guests.
    Full,
    /// The invitation's guest is there already.
    Taken,
}

pub(crate) struct Link {
    state: Mutex<State>,
    changed: Condvar,
    /// For the connection's task, when the guest starts or is dismissed.
    pub alert: Notify,
}

pub(crate) struct State {
    pub input: VecDeque<u8>,
    pub input_has_ended: bool,
    pub window: (u16, u16),
    pub is_resized: bool,
    pub is_woken: bool,
    /// When the last key came. `None` until the guest has a thread.
    pub last_key: Option<Instant>,
    /// When the client last sent anything at all.
    pub last_heard: Instant,
    pub dismissal: Option<Dismissal>,
    pub on_dismissal: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl Link {
    pub fn new() -> Arc<Self> {
        let state = State {
            input: VecDeque::new(),
            input_has_ended: false,
            window: (0, 0),
            is_resized: false,
            is_woken: false,
            last_key: None,
            last_heard: Instant::now(),
            dismissal: None,
            on_dismissal: None,
        };
        Arc::new(Self { state: Mutex::new(state), changed: Condvar::new(), alert: Notify::new() })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a change that the guest's thread may be waiting for.
    pub fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state());
        self.changed.notify_all();
    }

    /// Waits until `is_ready`, the dismissal or the deadline.
    pub fn wait(
        &self,
        deadline: Option<Instant>,
        is_ready: impl Fn(&State) -> bool,
    ) -> MutexGuard<'_, State> {
        let waits = |state: &mut State| state.dismissal.is_none() && !is_ready(state);
        let Some(left) = deadline.map(|at| at.saturating_duration_since(Instant::now())) else {
            let waited = self.changed.wait_while(self.state(), waits);
            return waited.unwrap_or_else(PoisonError::into_inner);
        };
        let waited = self.changed.wait_timeout_while(self.state(), left, waits);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    /// Ends the visit. The first reason stands.
    pub fn dismiss(&self, reason: Dismissal) {
        let mut waker = None;
        self.change(|state| {
            if *state.dismissal.get_or_insert(reason) == Dismissal::Flooding {
                state.input.clear();
            }
            waker = state.on_dismissal.take();
        });
        self.alert.notify_one();
        waker.inspect(|waker| waker());
    }

    pub fn dismissal(&self) -> Option<Dismissal> {
        self.state().dismissal
    }
}
