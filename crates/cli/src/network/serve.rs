//! The whole launcher for every guest, until the server is told to stop.

use std::fs;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use boardgames_host::club::Club;
use boardgames_host::guests::Allowance;
use boardgames_host::home::Home;
use boardgames_host::locale::Locale;
use boardgames_host::{Machine, Profile, Start, Warning};
use boardgames_net::{Admission, Guest, HostKey, Limits, Listener, Server};
use boardgames_session::printable::{clean, fit};
use boardgames_session::tr;
use boardgames_tui::Screens;

use super::{command, visit};
use crate::failure::{Failure, Result};
use crate::serve_args::ServeArgs;

/// The user name in the printed command. Any other is taken as the guest's own.
const USER: &str = "play";

pub fn serve(args: &ServeArgs, machine: &Machine, screens: &Screens) -> Result {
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

    let failed = |cause: boardgames_net::Error| Failure::Other(cause.to_string());
    let listener = Listener::bind(args.listen).map_err(failed)?;
    let key = HostKey::open(&machine.home.host_key()).map_err(failed)?;
    let fingerprint = key.fingerprint();
    let machine = machine.for_guests(allowance);
    let (club, screens) = (Club::new(machine.clone()), screens.clone());
    let house = House { machine, club, screens, max_members: args.max_members };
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
    club: Club,
    screens: Screens,
    max_members: usize,
}

impl House {
    fn entertain(&self, guest: &Guest, locale: Locale) -> Result {
        let members = || fs::read_dir(self.machine.home.guests()).map_or(0, Iterator::count);
        let has_place =
            |id: &&str| self.club.home(id).data().exists() || members() < self.max_members;
        let open = |home| Profile::open(self.machine.for_guest(home, locale), |_| ());
        let passing;
        let profile = match guest.identity().map(|identity| &*identity.id).filter(has_place) {
            Some(id) => {
                let mut profile = open(self.club.home(id));
                profile.club = Some(self.club.enter(id, &name(guest, &profile)));
                profile
            }
            None => {
                passing = tempfile::tempdir()?;
                let mut profile = open(Home::at(passing.path()));
                profile.settings.names = vec![name(guest, &profile)];
                profile.warn(Warning::NotKept { has_key: guest.identity().is_some() });
                profile
            }
        };
        visit::open(guest, Start::Launcher, profile, &self.screens)
    }
}

/// What to call a guest: as their settings do, or the keys file, or as they logged in.
fn name(guest: &Guest, profile: &Profile) -> String {
    let chosen = profile.settings.names.first().map(String::as_str);
    let listed = guest.identity().and_then(|identity| identity.comment.split('@').next());
    let user = Some(guest.user()).filter(|&user| user != USER);
    let mut names =
        [chosen, listed, user].into_iter().flatten().map(|it| fit(clean(it).trim(), 20));
    names.find(|name| !name.is_empty()).unwrap_or_else(|| tr!(profile.language, "guest-name"))
}
