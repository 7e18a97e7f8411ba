//! A server for one friend, which lasts as long as the match.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use boardgames_host::guests::Allowance;
use boardgames_host::home::Home;
use boardgames_host::settings::Settings;
use boardgames_host::{Invitation, Inviter, Machine, Profile, Start, Ticket};
use boardgames_net::{Admission, Code, Error, Guest, HostKey, Limits, Listener, PORT, Server};
use boardgames_tui::Screens;

use super::{command, visit};

/// How long the friend has to be sent the end of the match. Only a dead connection takes it all.
const LAST_WORDS: Duration = Duration::from_millis(1500);

/// Makes invitations that listen where they are told, or else on every network. Nothing is done until then.
pub fn inviter(machine: &Machine, screens: &Screens) -> Inviter {
    let (machine, screens) = (machine.clone(), screens.clone());
    Arc::new(move |ticket, listen, settings, _| {
        let invitation = invite(ticket, listen, &machine, settings, screens.clone());
        invitation.map_err(|cause| cause.to_string())
    })
}

fn invite(
    ticket: Ticket,
    listen: Option<SocketAddr>,
    machine: &Machine,
    &Settings { first_column, animation, .. }: &Settings,
    screens: Screens,
) -> Result<Invitation, Error> {
    let (first, spare) = addresses(listen);
    let listener =
        Listener::bind(first).or_else(|cause| spare.map_or(Err(cause), Listener::bind))?;
    let (key, code) = (HostKey::open(&machine.home.host_key())?, Code::random());
    let (fingerprint, machine) = (key.fingerprint(), machine.for_guests(Allowance::default()));
    let receive = move |guest: &Guest| {
        visit::receive(guest, "guest-invitation-closed", |locale| {
            // The friend sees none of the host's files, and leaves none behind.
            let folder = tempfile::tempdir()?;
            let machine = machine.for_guest(Home::at(folder.path()), locale);
            // The two name the columns alike, and see a move land at the same time.
            let profile = Profile::open(machine, |settings| {
                (settings.first_column, settings.animation) = (first_column, animation)
            });
            visit::open(guest, Start::Join(ticket.clone()), profile, &screens)
        })
    };
    let (admission, limits) = (Admission::Code(code.clone()), Limits::of_invitation());
    let server = Server::start(listener, key, admission, limits, receive)?;
    let address = server.address();
    let (command, other_addresses) = command(address, &code.to_string());
    let server = Box::new(Closing(server));
    Ok(Invitation { command, address, other_addresses, fingerprint, server })
}

/// Where to listen, and where else if that is taken. A router can forward only a port that is known.
fn addresses(listen: Option<SocketAddr>) -> (SocketAddr, Option<SocketAddr>) {
    let everywhere = |port| SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
    listen.map_or((everywhere(PORT), Some(everywhere(0))), |asked| (asked, None))
}

struct Closing(Server);

impl Drop for Closing {
    fn drop(&mut self) {
        self.0.close(LAST_WORDS);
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
