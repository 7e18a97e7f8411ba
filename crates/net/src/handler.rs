//! The answers to a client's requests. It gets one session, with the games as its shell. All that
//! is not granted here, such as forwarding of any kind, russh refuses.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, MethodKind, Pty};
use tokio::sync::mpsc::Sender;

use crate::admission::Admission;
use crate::guest::{GUEST_THREAD, Guest, Introduction, Outgoing};
use crate::limits::{Bucket, Limits};
use crate::link::Dismissal;
use crate::roster::{Place, Roster};

/// The variables that say something of a guest's terminal. None reaches this process's own.
const VARIABLES: [&str; 7] =
    ["LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"];
/// In both languages, since a client tells its own only once it is in.
const WRONG_CODE: &str = "That is not this invitation's code: ask for the command again.\n\
                          Это не код приглашения: попросите прислать команду ещё раз.";
const LONGEST_VALUE: usize = 100;
/// The least that a packet of input counts as, since each may cost a frame.
const LEAST_PACKET: usize = 16;

type Answer<T = ()> = Result<T, russh::Error>;

/// What all connections of a server share.
pub(crate) struct House {
    pub admission: Admission,
    pub limits: Limits,
    pub roster: Arc<Roster>,
    /// Serves a guest until they leave, and gives the exit code.
    pub serve: Box<dyn Fn(&Guest) -> u32 + Send + Sync>,
}

pub(crate) struct Handler {
    house: Arc<House>,
    place: Arc<Place>,
    outbox: Sender<(ChannelId, Outgoing)>,
    /// `None` once the guest is being served.
    introduction: Option<Introduction>,
    has_channel: bool,
    input: Bucket,
}

impl Handler {
    pub fn new(
        house: Arc<House>,
        place: Arc<Place>,
        outbox: Sender<(ChannelId, Outgoing)>,
    ) -> Self {
        let input = Bucket::new(house.limits.input_rate, house.limits.input_burst, Instant::now());
        let introduction = Some(Introduction::default());
        Self { house, place, outbox, introduction, has_channel: false, input }
    }

    fn admit(&mut self, user: &str, key: Option<&PublicKey>) -> Auth {
        let identity = key.and_then(|key| self.house.admission.identify(key));
        if key.is_some() && identity.is_none() {
            return Auth::reject();
        }
        self.introduction = Some(Introduction { user: cut(user), identity, ..Default::default() });
        Auth::Accept
    }

    /// Whether `bytes` more of input are within the limits. If not, the guest is dismissed.
    fn allows(&mut self, bytes: usize) -> bool {
        let waiting = self.place.link.state().input.len() + bytes;
        let is_in_time = self.input.take(bytes.max(LEAST_PACKET), Instant::now());
        if !is_in_time || waiting > self.house.limits.input_burst {
            self.place.link.dismiss(Dismissal::Flooding);
        }
        self.place.link.dismissal().is_none()
    }

    fn window(&self, columns: u32, rows: u32) -> (u16, u16) {
        let (widest, tallest) = self.house.limits.window;
        (columns.min(widest.into()) as u16, rows.min(tallest.into()) as u16)
    }
}

impl russh::server::Handler for Handler {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Answer<Auth> {
        Ok(match &self.house.admission {
            Admission::Code(code) if code.is(user) => self.admit("", None),
            _ => Auth::reject(),
        })
    }

    async fn auth_publickey_offered(&mut self, _: &str, offer: PublicKeyOffer<'_>) -> Answer<Auth> {
        let identity = self.house.admission.identify(offer.public_key);
        Ok(identity.map_or_else(Auth::reject, |_| Auth::Accept))
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Answer<Auth> {
        Ok(self.admit(user, Some(key.public_key)))
    }

    /// A client tries this after its keys, so it admits those who have none. Nothing is asked.
    /// After a wrong code it says so, where `ssh` would otherwise ask for a password.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Answer<Auth> {
        Ok(match self.house.admission {
            Admission::Open => self.admit(user, None),
            Admission::Code(_) if response.is_none() => Auth::Partial {
                name: "".into(),
                instructions: WRONG_CODE.into(),
                prompts: Vec::new().into(),
            },
            Admission::Code(_) => Auth::Reject {
                proceed_with_methods: Some([MethodKind::None][..].into()),
                partial_success: false,
            },
            Admission::Keys(_) => Auth::reject(),
        })
    }

    async fn channel_open_session(
        &mut self,
        _: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Answer {
        if !std::mem::replace(&mut self.has_channel, true) {
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Answer {
        // `ssh -tt` from a pipe has no size to tell.
        let is_unknown = (columns, rows) == (0, 0);
        let window = if is_unknown { (80, 24) } else { self.window(columns, rows) };
        let Some(introduction) = &mut self.introduction else {
            return session.channel_failure(channel);
        };
        introduction.has_terminal = true;
        introduction.variables.insert("TERM", cut(term));
        self.place.link.state().window = window;
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Answer {
        match VARIABLES.into_iter().find(|&known| known == name).zip(self.introduction.as_mut()) {
            Some((name, introduction)) => {
                introduction.variables.insert(name, cut(value));
                session.channel_success(channel)
            }
            None => session.channel_failure(channel),
        }
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Answer {
        let Some(introduction) = self.introduction.take() else {
            return session.channel_failure(channel);
        };
        let (house, place, outbox) = (self.house.clone(), self.place.clone(), self.outbox.clone());
        let (link, roster) = (place.link.clone(), house.roster.clone());
        link.state().last_key = Some(Instant::now());
        link.alert.notify_one();
        let guest = Guest { introduction, link, roster, outbox, channel };
        let thread = thread::Builder::new().name(GUEST_THREAD.into());
        thread.spawn(move || visit(&guest, &place, &house))?;
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Answer {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Answer {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Answer {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Answer {
        let window = self.window(columns, rows);
        if self.allows(0) {
            self.place.link.change(|state| (state.window, state.is_resized) = (window, true));
        }
        Ok(())
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Answer {
        if self.allows(bytes.len()) {
            self.place.link.change(|state| {
                state.input.extend(bytes);
                state.last_key = state.last_key.map(|_| Instant::now());
            });
        }
        Ok(())
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Answer {
        self.place.link.change(|state| state.input_has_ended = true);
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Answer {
        self.place.link.dismiss(Dismissal::Gone);
        Ok(())
    }
}

/// A guest's thread. One who gets no seat is served too, so as to be told why in their language.
fn visit(guest: &Guest, place: &Place, house: &House) {
    let seat = match house.admission {
        Admission::Code(_) => place.sit_or_replace(),
        _ => place.sit(),
    };
    seat.unwrap_or_else(|reason| place.link.dismiss(reason));
    let code = panic::catch_unwind(AssertUnwindSafe(|| (house.serve)(guest))).unwrap_or(1);
    place.rise();
    // The connection may have gone.
    let _ = guest.outbox.blocking_send((guest.channel, Outgoing::Exit(code)));
}

fn cut(text: &str) -> String {
    text.chars().take(LONGEST_VALUE).collect()
}
