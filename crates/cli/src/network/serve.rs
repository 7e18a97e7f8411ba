//! The whole launcher for every guest, until the server is told to stop.

use std::fs;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use boardgames_host::guests::Allowance;
use boardgames_host::home::Home;
use boardgames_host::locale::Locale;
use boardgames_host::{Machine, Profile, Start, Warning};
use boardgames_net::{Admission, Guest, HostKey, Limits, Listener, PORT, Server};
use boardgames_session::printable::{clean, fit};
use boardgames_tui::Screens;

use super::{command, visit};
use crate::failure::{Failure, Result};
use crate::look::Frontends;
use crate::serve_args::ServeArgs;

/// The user name in the printed command. Any other is taken as the guest's own.
const USER: &str = "play";

pub fn serve(args: &ServeArgs, frontends: &Frontends) -> Result {
    let admission = match &args.authorized_keys {
        Some(path) => Admission::keys(path).map_err(Failure::usage)?,
        None => Admission::Open,
    };
    let limits =
        Limits { guests: args.max_guests.into(), idle: args.max_idle, ..Limits::default() };
    let allowance =
        Allowance { stored_bytes: u64::from(args.max_stored) << 10, thinking: args.max_thinking };
    let is_told = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_told.clone())?;
    }

    let address = args.listen.unwrap_or(SocketAddr::from((Ipv4Addr::LOCALHOST, PORT)));
    let failed = |cause: boardgames_net::Error| Failure::Other(cause.to_string());
    let listener = Listener::bind(address).map_err(failed)?;
    let key = HostKey::open(&frontends.machine.home.host_key()).map_err(failed)?;
    let fingerprint = key.fingerprint();
    let house = House {
        machine: frontends.machine.for_guests(allowance),
        screens: frontends.screens.clone(),
        max_members: args.max_members,
    };
    let receive = move |guest: &Guest| {
        visit::receive(guest, "guest-server-stopped", |locale| house.entertain(guest, locale))
    };
    let server = Server::start(listener, key, admission, limits, receive).map_err(failed)?;

    // Whoever started it need not read on.
    let _ = announce(server.address(), &fingerprint);
    while !is_told.load(Ordering::Relaxed) {
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}

fn announce(address: SocketAddr, fingerprint: &str) -> io::Result<()> {
    let (command, others) = command(address, USER);
    let reach = match address.ip().is_loopback() {
        true => ", for this machine only (--listen 0.0.0.0:2222 lets others in)".into(),
        false if others.is_empty() => String::new(),
        false => format!(", which is also {}", others.join(", ")),
    };
    let mut out = io::stdout();
    writeln!(out, "Listening on {address}{reach}. Guests run:\n{command}")?;
    writeln!(out, "The host key's fingerprint is {fingerprint}")
}

struct House {
    machine: Machine,
    screens: Screens,
    max_members: usize,
}

impl House {
    fn entertain(&self, guest: &Guest, locale: Locale) -> Result {
        let folder = self.machine.home.data().join("guests");
        let has_room = || fs::read_dir(&folder).map_or(0, Iterator::count) < self.max_members;
        let own = guest.identity().map(|identity| folder.join(&identity.id));
        let (home, passing) = match own.filter(|own| own.exists() || has_room()) {
            Some(own) => (Home::at(own), None),
            None => {
                let passing = tempfile::tempdir()?;
                (Home::at(passing.path()), Some(passing))
            }
        };
        let name = name(guest);
        let mut profile = Profile::open(self.machine.for_guest(home, locale), |settings| {
            if settings.names.is_empty() {
                settings.names.extend(name.clone());
            }
        });
        if passing.is_some() {
            profile.warn(Warning::NotKept { has_key: guest.identity().is_some() });
        }
        visit::open(guest, Start::Launcher, profile, &self.screens)
    }
}

/// What to call a guest who has not chosen a name: as the keys file does, or as they logged in.
fn name(guest: &Guest) -> Option<String> {
    let listed = guest.identity().and_then(|identity| identity.comment.split('@').next());
    let names = listed.into_iter().chain(Some(guest.user()).filter(|&user| user != USER));
    names.map(|name| fit(clean(name).trim(), 20)).find(|name| !name.is_empty())
}
