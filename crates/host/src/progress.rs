//! The progress log as a file. It only grows, a whole line at a time, under a lock that every
//! running copy takes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use boardgames_session::fault::Fault;
use boardgames_session::progress::{self, Event};

use crate::files::{FileError, lossy_text, read_bytes, utf16_unit};
use crate::home::{Home, copy_aside, write_atomic};
use crate::machine::Machine;
use crate::warning::Warning;

const MAX_MIB: u64 = 256;

/// The progress log of one [`Home`].
#[derive(Clone, Debug)]
pub struct ProgressLog {
    path: PathBuf,
}

/// The file as it was found.
#[derive(Default)]
struct Found {
    events: Vec<Event>,
    /// What must be written before another line.
    lead_in: String,
    warning: Option<Warning>,
}

impl ProgressLog {
    /// That of `home`.
    pub fn new(home: &Home) -> Self {
        Self { path: home.progress() }
    }

    /// Every event, oldest first. A damaged file is set aside, and its whole lines are kept.
    pub fn read(&self) -> (Vec<Event>, Option<Warning>) {
        if !self.path.exists() {
            return (Vec::new(), None);
        }
        let _lock = self.lock();
        let Found { events, warning, .. } = self.load();
        (events, warning)
    }

    /// Adds events, unless the file is a newer release's or cannot be written.
    pub fn add(&self, events: &[Event]) -> Option<Warning> {
        let _lock = self.lock();
        let Found { lead_in, warning, .. } = self.load();
        if let Some(Warning::LeftAlone(_)) = warning {
            return warning;
        }
        let text = lead_in + &lines(events);
        let written = self.append(&text);
        written.err().map(|cause| Warning::NotSaved(self.path.clone(), cause)).or(warning)
    }

    /// As [`add`](Self::add) on `machine`, unless that is a guest's with no room left.
    pub fn add_on(machine: &Machine, events: &[Event]) -> Option<Warning> {
        if events.is_empty() {
            return None;
        }
        match machine.reserve(lines(events).len()) {
            Ok(()) => Self::new(&machine.home).add(events),
            Err(cause) => Some(Warning::NotSaved(machine.home.progress(), cause)),
        }
    }

    /// Held until it is dropped. Where no lock can be had, one appending write still keeps lines whole.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(self.path.parent()?).ok()?;
        let path = self.path.with_file_name(".progress.lock");
        let file = File::options().append(true).read(true).create(true).open(path).ok()?;
        file.lock().ok().map(|()| file)
    }

    fn append(&self, text: &str) -> io::Result<()> {
        let mut file = File::options().append(true).create(true).open(&self.path)?;
        let length = file.metadata()?.len();
        // A full disk must not leave half a line.
        file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(length)))
    }

    fn load(&self) -> Found {
        let bytes = match read_bytes(&self.path, MAX_MIB) {
            Ok(bytes) => bytes,
            Err(error) if error.is_absent() => Vec::new(),
            Err(error) => {
                return Found { warning: Some(Warning::LeftAlone(error)), ..Found::default() };
            }
        };
        let is_utf16 = utf16_unit(&bytes).is_some();
        let text = lossy_text(bytes);
        let (events, fault) = progress::read(&text);
        let rewrite =
            || write_atomic(&self.path, (progress::heading() + &lines(&events)).as_bytes());
        let (lead_in, warning) = match fault {
            Some(fault) => {
                let is_newer = matches!(fault.0, Fault::Newer(_));
                let error = FileError::within(&self.path)(fault);
                let mend = || copy_aside(&self.path).and_then(|aside| rewrite().map(|()| aside));
                let warning = match (!is_newer && !self.is_read_only()).then(mend) {
                    Some(Ok(aside)) => Warning::SetAside(Box::new(error), aside),
                    _ => Warning::LeftAlone(error),
                };
                (String::new(), Some(warning))
            }
            None if is_utf16 => {
                let error = |cause| Warning::LeftAlone(FileError::new(&self.path, None, cause));
                (String::new(), rewrite().err().map(error))
            }
            None if events.is_empty() => (on_new_line(&text) + &progress::heading(), None),
            None => (on_new_line(&text), None),
        };
        Found { events, lead_in, warning }
    }

    fn is_read_only(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.permissions().readonly())
    }
}

fn on_new_line(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { String::new() } else { "\n".into() }
}

fn lines(events: &[Event]) -> String {
    events.iter().map(Event::line).collect()
}
