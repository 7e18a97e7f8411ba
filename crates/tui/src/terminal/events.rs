//! Keys, signals and finished thinking, in one queue that the event loop can sleep on.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use boardgames_host::Waker;

/// Something that the event loop wakes for.
#[derive(Debug)]
pub enum Event {
    /// A key, the mouse, a paste or a new size.
    Terminal(crossterm::event::Event),
    /// A worker has news.
    Wake,
    /// The program was told to stop for a while.
    Suspend,
    /// It runs again after that.
    Continued,
    /// The program was told to end, or its terminal has gone.
    End,
}

pub(crate) struct Events {
    sender: Sender<Event>,
    queue: Receiver<Event>,
}

impl Events {
    /// Starts listening, for as long as the process lives.
    pub fn listen() -> io::Result<Self> {
        let (sender, queue) = mpsc::channel();
        #[cfg(unix)]
        unix::listen(&sender)?;
        Ok(Self { sender, queue })
    }

    /// Starts reading keys. The terminal must be in raw mode.
    pub fn read_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while crossterm::event::read().is_ok_and(|e| sender.send(Event::Terminal(e)).is_ok()) {}
            let _ = sender.send(Event::End);
        });
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Event::Wake)))
    }

    /// The next event, unless `deadline` comes first.
    pub fn next(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(at) => self.queue.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
            None => self.queue.recv().ok(),
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::tcgetattr;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{Event, Sender, io, thread};

    pub fn listen(sender: &Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let (on_signal, on_hangup) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                on_signal.send(match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Continued,
                    _ => Event::End,
                })
            })
        });
        thread::spawn(move || {
            await_hangup();
            on_hangup.send(Event::End)
        });
        Ok(())
    }

    /// A disowned job gets no signal when its terminal closes, and crossterm then reads for ever.
    fn await_hangup() {
        let terminal = rustix::stdio::stdin();
        // macOS reports a hang-up only to a poll for input, which must not wait, as every key
        // would wake it. Some devices it cannot poll at all, but asking for their modes fails.
        while tcgetattr(terminal).is_ok() {
            let mut polled = [PollFd::from_borrowed_fd(terminal, PollFlags::IN)];
            let _ = poll(&mut polled, Some(&Timespec::default()));
            if polled[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                return;
            }
            thread::sleep(Duration::from_millis(500));
        }
    }
}
