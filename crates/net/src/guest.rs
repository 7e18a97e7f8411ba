//! A guest, as the thread that serves them sees them. Nothing here is asynchronous.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::time::Instant;

use crossterm::event::Event;
use russh::ChannelId;
use tokio::sync::mpsc::Sender;

use crate::admission::Identity;
use crate::cooked::Cooked;
use crate::decoder::Decoder;
use crate::link::{Dismissal, Link, State};
use crate::roster::Roster;

/// The name of each thread that serves a guest.
pub const GUEST_THREAD: &str = "guest";
/// The most bytes in one message to the connection's task, which bounds what can wait there.
const PIECE: usize = 32 << 10;

/// What a guest's thread hands to the connection's task.
pub(crate) enum Outgoing {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Exit(u32),
}

/// What a client has said of itself before it asks to be served.
#[derive(Default)]
pub(crate) struct Introduction {
    pub user: String,
    pub identity: Option<Identity>,
    pub has_terminal: bool,
    pub variables: HashMap<&'static str, String>,
}

/// Somebody who has been let in.
pub struct Guest {
    pub(crate) introduction: Introduction,
    pub(crate) link: Arc<Link>,
    pub(crate) roster: Arc<Roster>,
    pub(crate) outbox: Sender<(ChannelId, Outgoing)>,
    pub(crate) channel: ChannelId,
}

impl Guest {
    /// The user name that they gave to `ssh`. It is any text.
    pub fn user(&self) -> &str {
        &self.introduction.user
    }

    /// Their key, if they came with one.
    pub fn identity(&self) -> Option<&Identity> {
        self.introduction.identity.as_ref()
    }

    /// Whether they asked for a terminal.
    pub fn has_terminal(&self) -> bool {
        self.introduction.has_terminal
    }

    /// `TERM`, or a variable of their locale or colours that `ssh` has sent.
    pub fn variable(&self, name: &str) -> Option<String> {
        self.introduction.variables.get(name).cloned()
    }

    /// How many guests the server has.
    pub fn company(&self) -> usize {
        self.roster.guests()
    }

    /// Why they must leave, once they must. That may be from the start.
    pub fn dismissal(&self) -> Option<Dismissal> {
        self.link.dismissal()
    }

    /// Has `waker` called when they are dismissed.
    pub fn on_dismissal(&self, waker: Arc<dyn Fn() + Send + Sync>) {
        self.link.state().on_dismissal = Some(waker);
    }

    /// Their input as events, for the full screen.
    pub fn keyboard(&self) -> Keyboard {
        Keyboard { link: self.link.clone(), decoder: Decoder::default() }
    }

    /// Their input as text, for line mode. It ends when they are dismissed.
    pub fn lines(&self) -> Box<dyn BufRead + Send> {
        let bytes = BufReader::new(Reader(self.link.clone()));
        match self.has_terminal() {
            true => Box::new(BufReader::new(Cooked::new(bytes, self.output()))),
            false => Box::new(bytes),
        }
    }

    /// Their standard output, which fails once they are dismissed.
    pub fn output(&self) -> Writer {
        Writer { link: Some(self.link.clone()), ..self.screen() }
    }

    /// The same for as long as the connection lasts, so that their terminal can be put back.
    pub fn screen(&self) -> Writer {
        Writer {
            outbox: self.outbox.clone(),
            channel: self.channel,
            kind: Outgoing::Output,
            is_terminal: self.has_terminal(),
            link: None,
        }
    }

    /// Their standard error, for as long as the connection lasts.
    pub fn errors(&self) -> Writer {
        let kind = if self.has_terminal() { Outgoing::Output } else { Outgoing::Errors };
        Writer { kind, ..self.screen() }
    }
}

/// What a [`Keyboard`] has waited for.
#[derive(Debug)]
pub enum Heard {
    /// A key, the mouse, a paste or a new size.
    Event(Event),
    /// The waker's call.
    Wake,
    /// The input has ended, or the guest is dismissed.
    End,
}

/// A guest's keys, mouse and window.
pub struct Keyboard {
    link: Arc<Link>,
    decoder: Decoder,
}

impl Keyboard {
    /// The columns and rows.
    pub fn window(&self) -> (u16, u16) {
        self.link.state().window
    }

    /// Lets another thread end the wait in [`next`](Self::next).
    pub fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        let link = self.link.clone();
        Arc::new(move || link.change(|state| state.is_woken = true))
    }

    /// The next thing to happen, unless `deadline` comes first. Keys that came before the end count.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Heard> {
        let has_news = |state: &State| has_input(state) || state.is_resized || state.is_woken;
        loop {
            let mut state = self.link.wait(deadline, has_news);
            if std::mem::take(&mut state.is_resized) {
                return Some(Heard::Event(Event::Resize(state.window.0, state.window.1)));
            } else if let Some(event) = self.decoder.next(&mut state.input) {
                return Some(Heard::Event(event));
            } else if state.input_has_ended || state.dismissal.is_some() {
                return Some(Heard::End);
            } else if std::mem::take(&mut state.is_woken) {
                return Some(Heard::Wake);
            } else if deadline.is_some_and(|at| at <= Instant::now()) {
                return None;
            }
        }
    }
}

fn has_input(state: &State) -> bool {
    !state.input.is_empty() || state.input_has_ended
}

struct Reader(Arc<Link>);

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.wait(None, has_input).input.read(buffer)
    }
}

/// A stream to a guest. A write waits while they are behind, until they are dropped for it.
pub struct Writer {
    outbox: Sender<(ChannelId, Outgoing)>,
    channel: ChannelId,
    kind: fn(Vec<u8>) -> Outgoing,
    /// A terminal is in raw mode, where a line feed does not return the cursor.
    is_terminal: bool,
    /// Set if a dismissal ends the stream.
    link: Option<Arc<Link>>,
}

impl Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.flush()?;
        let piece = &bytes[..bytes.len().min(PIECE)];
        let sent = match self.is_terminal {
            true => piece.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]),
            false => piece.to_vec(),
        };
        let queued = self.outbox.blocking_send((self.channel, (self.kind)(sent)));
        queued.map(|()| piece.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// Sends nothing, but fails if a write would.
    fn flush(&mut self) -> io::Result<()> {
        let is_dismissed = self.link.as_ref().is_some_and(|link| link.dismissal().is_some());
        match is_dismissed || self.outbox.is_closed() {
            true => Err(io::ErrorKind::BrokenPipe.into()),
            false => Ok(()),
        }
    }
}
