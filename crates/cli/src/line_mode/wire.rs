//! Where line mode reads and writes: the process's own streams, or a guest's connection.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use boardgames_host::Waker;
use boardgames_host::lines::{Line, LineError, Lines};
use boardgames_tui::Abilities;

/// The streams of one person, and what their terminal can show.
pub struct Wire {
    pub input: Input,
    pub output: Output,
    /// For warnings.
    pub errors: Output,
    pub abilities: Abilities,
}

impl Wire {
    /// The process's own.
    pub fn standard(abilities: Abilities) -> Self {
        Self {
            input: Input::new(BufReader::new(io::stdin())),
            output: Output::new(io::stdout()),
            errors: Output::new(io::stderr()),
            abilities,
        }
    }
}

/// A stream that several threads may write to.
#[derive(Clone)]
pub struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    pub fn new(stream: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(stream)))
    }

    /// Writes `text` at once, and in one piece.
    pub fn print(&self, text: &str) -> io::Result<()> {
        let mut stream = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        stream.write_all(text.as_bytes())?;
        stream.flush()
    }

    /// Fails if a guest's connection has gone, which also calls the waker.
    pub fn check(&self) -> io::Result<()> {
        self.print("")
    }
}

type Source = Lines<Box<dyn BufRead + Send>>;
/// A line, the reason why there is none, or the end.
pub type Read = Option<Result<Line, LineError>>;

/// Lines, and a way to stop waiting for one. None is read before it is wanted.
pub struct Input {
    /// `None` while a thread has it, to read one line.
    source: Option<Source>,
    /// What that thread brought back while no line was wanted.
    early: Option<Read>,
    sender: SyncSender<Option<(Source, Read)>>,
    /// `None` is the waker's call.
    queue: Receiver<Option<(Source, Read)>>,
}

impl Input {
    pub fn new(reader: impl BufRead + Send + 'static) -> Self {
        let (sender, queue) = mpsc::sync_channel(1);
        Self { source: Some(Lines::new(Box::new(reader))), early: None, sender, queue }
    }

    /// Ends the current [`wait`](Self::wait) or [`pause`](Self::pause), or else the next.
    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        // A full queue will end the wait anyway.
        Arc::new(move || drop(sender.try_send(None)))
    }

    /// Whether more text came together with the last line.
    pub fn has_more(&self) -> bool {
        self.source.as_ref().is_some_and(Lines::has_more)
    }

    /// The next line, however long it takes.
    pub fn next(&mut self) -> Read {
        loop {
            match (self.early.take(), &mut self.source) {
                (Some(read), _) => return read,
                (None, Some(source)) => return source.next(),
                (None, None) => self.pause(Duration::MAX),
            }
        }
    }

    /// The next line, unless the waker or the timeout comes first.
    pub fn wait(&mut self, timeout: Duration) -> Option<Read> {
        if self.early.is_none() {
            if let Some(mut source) = self.source.take() {
                let sender = self.sender.clone();
                thread::spawn(move || {
                    let read = source.next();
                    sender.send(Some((source, read))).is_ok()
                });
            }
            self.pause(timeout);
        }
        self.early.take()
    }

    /// Waits for the waker or the timeout, and leaves the lines where they are. It may end early.
    pub fn pause(&mut self, timeout: Duration) {
        if let Ok(Some((source, read))) = self.queue.recv_timeout(timeout) {
            (self.source, self.early) = (Some(source), Some(read));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_that_is_woken_loses_no_line() {
        let (reader, mut writer) = io::pipe().unwrap();
        let mut input = Input::new(BufReader::new(reader));
        input.waker()();
        assert!(input.wait(Duration::MAX).is_none());
        writer.write_all(b"one\ntwo\n").unwrap();
        drop(writer);
        input.pause(Duration::MAX);
        assert_eq!(input.next().unwrap().unwrap().text, "one");
        assert_eq!(input.wait(Duration::MAX).unwrap().unwrap().unwrap().text, "two");
        assert!(input.next().is_none());
    }
}
