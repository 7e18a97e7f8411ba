//! A running engine. Each of its pipes has a thread, so that nothing it does can block the caller.

use std::io::{self, BufReader, Write};
use std::process::{ChildStderr, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use boardgames_session::printable::fit;

use super::command::EngineCommand;
use super::process_group::ProcessGroup;
use super::protocol::Request;
use crate::lines::{Line, LineError, Lines};

/// How long an engine has to exit by itself.
const TIME_TO_EXIT: Duration = Duration::from_millis(500);
/// An engine that has printed this many lines unasked waits until they are read.
const LINES_AHEAD: usize = 16;

/// Dropping it asks the engine to quit, and soon after kills it.
#[derive(Debug)]
pub(super) struct Process {
    group: ProcessGroup,
    input: Option<Sender<String>>,
    output: Receiver<Result<Line, LineError>>,
    /// The last line of its stderr, once that has closed.
    last_words: Receiver<String>,
}

pub(super) enum Heard {
    Line(Result<Line, LineError>),
    Nothing,
    End,
}

impl Process {
    pub fn start(command: &EngineCommand, shows_stderr: bool) -> io::Result<Self> {
        let mut command = command.to_command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(if shows_stderr { Stdio::inherit() } else { Stdio::piped() });
        let mut group = ProcessGroup::spawn(&mut command)?;
        let mut stdin = group.leader.stdin.take().expect("it is piped");
        let stdout = group.leader.stdout.take().expect("it is piped");

        let (input, texts) = mpsc::channel::<String>();
        detach(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        let (lines, output) = mpsc::sync_channel(LINES_AHEAD);
        detach(move || Lines::new(BufReader::new(stdout)).try_for_each(|line| lines.send(line)))?;
        let (tell, last_words) = mpsc::channel();
        if let Some(stderr) = group.leader.stderr.take() {
            detach(move || last_line(stderr).map(|line| tell.send(line)))?;
        }
        Ok(Self { group, input: Some(input), output, last_words })
    }

    /// Queues lines for the engine. If it has gone, [`listen`](Self::listen) says so.
    pub fn send(&self, requests: &[Request]) {
        if let Some(input) = &self.input {
            let _ = input.send(requests.iter().map(|request| format!("{request}\n")).collect());
        }
    }

    pub fn listen(&mut self, wait: Duration) -> Heard {
        match self.output.recv_timeout(wait) {
            Ok(line) => Heard::Line(line),
            Err(RecvTimeoutError::Disconnected) => Heard::End,
            Err(RecvTimeoutError::Timeout) => {
                // If the engine has died, this ends its children, and with them its output.
                self.group.status();
                Heard::Nothing
            }
        }
    }

    /// Why its output has ended.
    pub fn cause_of_end(&mut self) -> String {
        let Some(status) = self.wait_for_exit() else { return "it closed its output".to_owned() };
        let verb = if status.success() { "quit before the game was over" } else { "crashed" };
        match self.last_words.recv_timeout(TIME_TO_EXIT) {
            Ok(words) => format!("it {verb} ({status}): {}", excerpt(&words)),
            Err(_) => format!("it {verb} ({status})"),
        }
    }

    pub fn kill(mut self) {
        self.group.kill();
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.group.status() {
                None if started.elapsed() < TIME_TO_EXIT => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send(&[Request::Quit]);
        self.input = None;
        self.wait_for_exit();
    }
}

/// Runs `work` on a thread that ends by itself when its pipe or its channel closes.
fn detach<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
}

/// Reads to the end, so that the engine never waits on a full pipe.
fn last_line(stderr: ChildStderr) -> Option<String> {
    let mut reader = BufReader::new(stderr);
    let lines = Lines::new(&mut reader).map_while(Result::ok);
    let last = lines.map(|line| line.text).filter(|text| !text.is_empty()).last();
    io::copy(&mut reader, &mut io::sink()).ok()?;
    last
}

/// As much of what an engine said as an error quotes.
pub(super) fn excerpt(text: &str) -> String {
    fit(text, 200)
}
