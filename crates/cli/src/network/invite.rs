//! A server for one friend, which lasts as long as the match.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use boardgames_host::guests::Allowance;
use boardgames_host::home::Home;
use boardgames_host::{Invitation, Inviter, Machine, Profile, Start, Ticket};
use boardgames_net::{Admission, Code, Error, Guest, HostKey, Limits, Listener, PORT, Server};
use boardgames_tui::Screens;

use super::{command, visit};
use crate::look::Frontends;

/// How long the friend has to be shown the end of the match, before they are sent away.
const LAST_LOOK: Duration = Duration::from_millis(500);

/// Makes invitations that listen on `listen`, or else on every network. Nothing is done until then.
pub fn inviter(listen: Option<SocketAddr>, frontends: &Frontends) -> Inviter {
    let (machine, screens) = (frontends.machine.clone(), frontends.screens.clone());
    Arc::new(move |ticket, _| {
        invite(ticket, listen, &machine, screens.clone()).map_err(|cause| cause.to_string())
    })
}

fn invite(
    ticket: Ticket,
    listen: Option<SocketAddr>,
    machine: &Machine,
    screens: Screens,
) -> Result<Invitation, Error> {
    let (first, others) = addresses(listen);
    let bound = Listener::bind(first);
    let listener = others.into_iter().fold(bound, |bound, next| bound.or_else(|_| Listener::bind(next)))?;
    let (key, code) = (HostKey::open(&machine.home.host_key())?, Code::random());
    let (fingerprint, machine) = (key.fingerprint(), machine.for_guests(Allowance::default()));
    let receive = move |guest: &Guest| {
        visit::receive(guest, "guest-invitation-closed", |locale| {
            // The friend sees none of the host's files, and leaves none behind.
            let folder = tempfile::tempdir()?;
            let profile = Profile::open(machine.for_guest(Home::at(folder.path()), locale), |_| ());
            visit::open(guest, Start::Join(ticket.clone()), profile, &screens)
        })
    };
    let (admission, limits) = (Admission::Code(code.clone()), Limits::of_invitation());
    let server = Server::start(listener, key, admission, limits, receive)?;
    let address = server.address();
    let (command, other_addresses) = command(address, &code.to_string());
    Ok(Invitation { command, address, other_addresses, fingerprint, server: Box::new(Closing(server)) })
}

/// Where to listen, and where else if that is taken. A router can forward only a port that is known.
fn addresses(listen: Option<SocketAddr>) -> (SocketAddr, Option<SocketAddr>) {
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    listen.map_or((everywhere(PORT), Some(everywhere(0))), |asked| (asked, None))
}

struct Closing(Server);

impl Drop for Closing {
    fn drop(&mut self) {
        self.0.close(LAST_LOOK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_invitation_with_no_address_listens_on_every_network() {
        let at = |text: &str| text.parse().unwrap();
        assert_eq!(addresses(None), (at("0.0.0.0:2222"), Some(at("0.0.0.0:0"))));
        assert_eq!(addresses(Some(at("127.0.0.1:7"))), (at("127.0.0.1:7"), None));
    }
}
