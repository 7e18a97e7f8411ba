//! The SSH server of `boardgames`. It lets guests in, gives each a thread and a terminal, and holds
//! them to its [`Limits`]. It knows nothing of games.
//!
//! This crate serves the `boardgames` program, and its items may change in any release.

mod addresses;
mod admission;
mod connection;
mod cooked;
mod decoder;
mod guest;
mod handler;
mod host_key;
mod limits;
mod link;
mod metered;
mod roster;
mod server;
#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

pub use addresses::{PORT, reachable};
pub use admission::{Admission, Code, Identity};
pub use guest::{GUEST_THREAD, Guest, Heard, Keyboard, Writer};
pub use host_key::HostKey;
pub use limits::Limits;
pub use link::Dismissal;
pub use server::{Listener, Server};

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {0} ({1}): choose another address or port with --listen")]
    Listen(SocketAddr, io::Error),
    /// The host key or the keys file cannot be used, for this reason.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, String),
    /// The system has no thread or descriptor to spare.
    #[error("cannot start the server: {0}")]
    System(#[from] io::Error),
}
