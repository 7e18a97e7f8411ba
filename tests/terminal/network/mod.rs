//! Guests with the real OpenSSH client, on loopback. Only CI insists that there is one.

/// Ends a test on a machine without `ssh`.
macro_rules! needs_ssh {
    () => {
        if !super::client::is_installed() {
            return;
        }
    };
}

mod client;
mod invite;
mod piped;
mod serve;
