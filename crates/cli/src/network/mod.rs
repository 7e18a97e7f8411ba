//! Guests over SSH: an invitation to one match, and the club's server.

mod invite;
mod serve;
mod visit;

use std::net::SocketAddr;

use boardgames_net::reachable;

pub use self::invite::inviter;
pub use self::serve::serve;

/// What a guest runs, and the other addresses at which the server may be reached.
fn command(bound: SocketAddr, user: &str) -> (String, Vec<String>) {
    let mut addresses: Vec<_> = reachable(bound).iter().map(ToString::to_string).collect();
    (format!("ssh -p {} {user}@{}", bound.port(), addresses.remove(0)), addresses)
}
