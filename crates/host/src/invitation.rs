//! A friend's way to their seat.

use std::net::SocketAddr;
use std::sync::Arc;

use boardgames_session::{Language, tr};

use crate::referee::Ticket;
use crate::settings::Settings;

/// Starts to listen for the holder of a seat, or says why it cannot. It is given any address that
/// was chosen, and the host's settings and language.
pub type Inviter = Arc<
    dyn Fn(Ticket, Option<SocketAddr>, &Settings, Language) -> Result<Invitation, String>
        + Send
        + Sync,
>;

/// What to tell a friend. It holds until it is dropped.
pub struct Invitation {
    /// The `ssh` command, with the secret code.
    pub command: String,
    /// What is listened on.
    pub address: SocketAddr,
    /// The machine's addresses other than the one in the command.
    pub other_addresses: Vec<String>,
    /// The host key's.
    pub fingerprint: String,
    /// What listens.
    pub server: Box<dyn Send>,
}

impl Invitation {
    /// Where it listens, and so who can reach it.
    pub fn reach(&self, language: Language) -> String {
        /// A machine with containers can have dozens.
        const MOST: usize = 3;
        let key = match self.address.ip() {
            ip if ip.is_loopback() => "invitation-on-loopback",
            ip if ip.is_unspecified() => "invitation-on-all",
            _ => "invitation-on-one",
        };
        let reach = tr!(language, key, address = self.address.to_string());
        match self.other_addresses.chunks(MOST).next() {
            Some(others) => {
                format!("{reach} {}", tr!(language, "invitation-also", others = others.join(", ")))
            }
            None => reach,
        }
    }

    /// All of it as lines, of which one is the command.
    pub fn in_words(&self, language: Language) -> String {
        let [send, key] = ["invitation-send", "invitation-key"].map(|key| tr!(language, key));
        format!("{send}\n{}\n{key} {}\n{}", self.command, self.fingerprint, self.reach(language))
    }
}
