//! A process on pipes, whose output can be waited for.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Kills the process when dropped.
pub struct Piped {
    child: Child,
    pieces: Receiver<Vec<u8>>,
    /// Stdout and stderr together.
    output: Vec<u8>,
    /// How much of it has been waited for.
    seen: usize,
}

impl Piped {
    pub fn spawn(mut command: Command) -> Self {
        let ((mut reader, writer), (sender, pieces)) = (io::pipe().unwrap(), mpsc::channel());
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        thread::spawn(move || {
            let mut piece = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut piece) {
                let _ = sender.send(piece[..length].to_vec());
            }
        });
        Self { child, pieces, output: Vec::new(), seen: 0 }
    }

    /// A process that has gone takes nothing, which the next wait shows.
    pub fn send(&mut self, text: &str) {
        let _ = self.child.stdin.as_mut().unwrap().write_all(text.as_bytes());
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// Waits for `text` after what was last waited for, and returns all from there up to it.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            let unseen = &self.output[self.seen..];
            if let Some(at) = unseen.windows(text.len()).position(|it| it == text.as_bytes()) {
                self.seen += at + text.len();
                return String::from_utf8_lossy(&unseen[..at]).into_owned();
            }
            match self.pieces.recv_timeout(PATIENCE) {
                Ok(piece) => self.output.extend(piece),
                Err(_) => panic!("never saw {text} after byte {} of\n{}", self.seen, self.text()),
            }
        }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Waits for the process to end, and returns its exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> i32 {
        let started = Instant::now();
        while let Ok(piece) = self.pieces.recv_timeout(PATIENCE) {
            self.output.extend(piece);
        }
        assert!(started.elapsed() < PATIENCE, "it never ended:\n{}", self.text());
        self.child.wait().unwrap().code().unwrap()
    }

    /// Types `text`, ends the input, and returns the exit code and all output.
    #[track_caller]
    pub fn finish(mut self, text: &str) -> (i32, String) {
        self.send(text);
        self.child.stdin = None;
        (self.exit_code(), self.text())
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
