//! A listening socket, and the one thread that speaks SSH on all of its connections.

use std::borrow::Cow;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use russh::server::Config;
use russh::{MethodKind, SshId};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::oneshot;

use crate::admission::Admission;
use crate::guest::Guest;
use crate::handler::House;
use crate::host_key::HostKey;
use crate::limits::Limits;
use crate::link::Dismissal;
use crate::roster::Roster;
use crate::{Error, connection};

/// A bound socket.
#[derive(Debug)]
pub struct Listener(TcpSocket);

impl Listener {
    /// Binds `address`. Port 0 takes a free port.
    ///
    /// # Errors
    /// If it is taken, or is not this machine's.
    pub fn bind(address: SocketAddr) -> Result<Self, Error> {
        let bind = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // So that a restart need not wait. On Windows it would let others take the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address).map(|()| Self(socket))
        };
        bind().map_err(|cause| Error::Listen(address, cause))
    }
}

/// A running server. Dropping it dismisses the guests, and gives them a moment to save.
pub struct Server {
    address: SocketAddr,
    roster: Arc<Roster>,
    /// Dropped to stop listening.
    listening: Option<oneshot::Sender<()>>,
    /// The sender is dropped to end the thread.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Starts to let guests in. `serve` runs on a thread for each, and gives their exit code.
    ///
    /// # Errors
    /// If the system has no thread or descriptor to spare.
    pub fn start(
        Listener(socket): Listener,
        key: HostKey,
        admission: Admission,
        limits: Limits,
        serve: impl Fn(&Guest) -> u32 + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        allow_descriptors(limits.arrivals + 4 * limits.guests);
        let (address, roster) = (socket.local_addr()?, Roster::new(limits));
        let config = Arc::new(config(key, &admission, &limits));
        let house = House { admission, limits, roster: roster.clone(), serve: Box::new(serve) };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let socket = {
            let _context = runtime.enter();
            socket.listen(1024)
        };
        let socket = socket.map_err(|cause| Error::Listen(address, cause))?;
        let ((listening, closed), (running, stopped)) = (oneshot::channel(), oneshot::channel());
        let work = async {
            tokio::select! {
                _ = accept(socket, Arc::new(house), config) => {}
                _ = closed => {}
            }
            let _ = stopped.await;
        };
        // It has the guests' name because a panic in one of its tasks ends only that connection.
        let thread = thread::Builder::new().name(crate::guest::GUEST_THREAD.into());
        let thread = thread.spawn(move || runtime.block_on(work))?;
        Ok(Self { address, roster, listening: Some(listening), running: Some((running, thread)) })
    }

    /// What it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Stops listening, and waits at most `patience` for the guests to leave by themselves.
    pub fn close(&mut self, patience: Duration) {
        self.listening = None;
        self.roster.wait_for_guests(patience);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.listening = None;
        self.roster.dismiss_all(Dismissal::Stopping);
        self.roster.wait_for_guests(self.roster.limits.farewell);
        if let Some((running, thread)) = self.running.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}

async fn accept(socket: TcpListener, house: Arc<House>, config: Arc<Config>) {
    loop {
        match socket.accept().await {
            Ok((stream, peer)) => {
                let place = house.roster.arrive(peer.ip());
                tokio::spawn(connection::run(stream, place, house.clone(), config.clone()));
                // Whoever that has pushed out is to go before the next comes in.
                tokio::task::yield_now().await;
            }
            Err(cause) if cause.kind() == io::ErrorKind::ConnectionAborted => {}
            // Most likely there is no descriptor left until somebody leaves.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

fn config(key: HostKey, admission: &Admission, limits: &Limits) -> Config {
    use MethodKind::{KeyboardInteractive, PublicKey};

    // Every client first tries the method `none`, which is a wrong try only where it carries a code.
    let (methods, first_try, tries): (&[_], _, _) = match admission {
        Admission::Code(_) => (&[MethodKind::None, KeyboardInteractive], limits.wrong_try, 3),
        Admission::Keys(_) => (&[PublicKey], Duration::ZERO, 10),
        Admission::Open => (&[PublicKey, KeyboardInteractive], Duration::ZERO, 10),
    };
    Config {
        server_id: SshId::Standard(Cow::Borrowed("SSH-2.0-boardgames")),
        keys: vec![key.0],
        methods: methods.into(),
        auth_rejection_time: limits.wrong_try,
        auth_rejection_time_initial: Some(first_try),
        max_auth_attempts: tries,
        inactivity_timeout: None,
        keepalive_interval: Some(limits.keepalive),
        keepalive_max: limits.silence.div_duration_f32(limits.keepalive) as usize - 1,
        ..Config::default()
    }
}

/// Raises the soft limit on open files, which is often 256 or 1024, as far as is allowed.
#[cfg(unix)]
fn allow_descriptors(for_guests: usize) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // The rest of the program has the tables of Morris open, among others.
    let wanted = (for_guests as u64 + 4096).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
}

#[cfg(not(unix))]
fn allow_descriptors(_: usize) {}
