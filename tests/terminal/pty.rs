//! A program in a real pseudo-terminal that answers no queries, and the screen that it draws.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_boardgames");
/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Drops the child with the terminal, by its id.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    /// `None` once the terminal is closed.
    master: Option<(Box<dyn MasterPty + Send>, File)>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    pub home: TempDir,
}

/// `program` with arguments split as a shell would, in an ordinary terminal's environment.
pub fn command(program: &str, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(arguments).unwrap());
    ["NO_COLOR", "COLORTERM", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE"]
        .iter()
        .for_each(|name| command.env_remove(name));
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

impl Pty {
    /// Runs `boardgames` at 80x24.
    pub fn run(arguments: &str) -> Self {
        Self::spawn(command(PROGRAM, arguments))
    }

    #[expect(unsafe_code, reason = "portable-pty lends its descriptor only as a number")]
    pub fn spawn(mut command: CommandBuilder) -> Self {
        let home = TempDir::new().unwrap();
        command.env("BOARDGAMES_HOME", home.path());
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // SAFETY: the master owns this descriptor and outlives the borrow.
        let end = unsafe { BorrowedFd::borrow_raw(pair.master.as_raw_fd().unwrap()) }
            .try_clone_to_owned()
            .unwrap();
        Self {
            child,
            master: Some((pair.master, end.into())),
            parser: vt100::Parser::default(),
            output: Vec::new(),
            home,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
    }

    /// Takes in one piece of output, if any comes within `wait`.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Some((_, end)) = &mut self.master else { return false };
        let mut chunk = [0; 1 << 14];
        let is_ready =
            poll(&mut [PollFd::new(end, PollFlags::IN)], Some(&Timespec::try_from(wait).unwrap()))
                == Ok(1);
        let length = if is_ready { end.read(&mut chunk).unwrap_or(0) } else { 0 };
        // The parser can drop a byte that comes together with the end of a split character.
        let (first, rest) = chunk[..length].split_at(length.min(3));
        first.chunks(1).chain([rest]).for_each(|bytes| self.parser.process(bytes));
        self.output.extend_from_slice(&chunk[..length]);
        length > 0
    }

    pub fn screen(&self) -> String {
        let rows: Vec<_> =
            self.parser.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n")
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "never saw {what} in\n{}", self.screen());
            if !self.read(Duration::from_millis(20)) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.screen().contains(text));
    }

    /// Reads until the program has been quiet for a while.
    pub fn settle(&mut self) {
        while self.read(Duration::from_millis(300)) {}
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        let side = |cells: u16| cells.max(1).try_into().unwrap();
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master
            .as_ref()
            .unwrap()
            .0
            .resize(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
    }

    /// Closes the terminal, as closing its window does.
    pub fn hang_up(&mut self) {
        self.master = None;
    }

    /// Waits for the program to end, and returns its exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.wait_until("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(Duration::ZERO) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal echoes and edits lines, as it does for a shell.
    pub fn is_cooked(&self) -> bool {
        use rustix::termios::{LocalModes, tcgetattr};
        let modes = tcgetattr(&self.master.as_ref().unwrap().1).unwrap().local_modes;
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
