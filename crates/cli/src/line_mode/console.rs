//! Saying and asking, a line at a time.

use std::fmt::Display;
use std::io::{self, StdinLock, Write};

use boardgames_host::Profile;
use boardgames_host::lines::Lines;

use crate::failure::Result;

/// More lines than any terminal shows at once.
const SCREENFUL: usize = 100;

/// Where the player goes from a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Launcher,
    Quit,
}

pub struct Console<'a> {
    pub profile: &'a mut Profile,
    lines: Lines<StdinLock<'static>>,
    /// A line that was read as an answer and turned out to be the next one.
    put_back: Option<String>,
    has_failed: bool,
}

impl<'a> Console<'a> {
    pub fn new(profile: &'a mut Profile) -> Self {
        Self { profile, lines: Lines::new(io::stdin().lock()), put_back: None, has_failed: false }
    }

    fn sendable(&self, text: impl Display) -> String {
        self.profile.machine.locale.charset.sendable(&text.to_string()).into_owned()
    }

    pub fn say(&mut self, text: impl Display) -> Result {
        self.give_notices();
        Ok(writeln!(io::stdout(), "{}", self.sendable(text))?)
    }

    /// Shows a prompt and reads a line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: impl Display) -> Result<Option<String>> {
        self.give_notices();
        let mut out = io::stdout();
        write!(out, "{}> {}", self.sendable(prompt), if self.profile.is_live { "" } else { "\n" })?;
        out.flush()?;
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let line = self.lines.next().transpose().inspect_err(|_| self.has_failed = true)?;
        if line.is_none() && self.profile.is_live {
            writeln!(out)?;
        }
        Ok(line.map(|line| line.text))
    }

    /// Makes `line` the answer to the next question.
    pub fn put_back(&mut self, line: String) {
        self.put_back = Some(line);
    }

    /// Whether the input cannot be read any further.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Pushes what has been said off the screen, with no escape sequence.
    pub fn scroll_away(&mut self) -> Result {
        self.say("\n".repeat(SCREENFUL))
    }

    pub fn give_notices(&mut self) {
        for notice in self.profile.take_notices() {
            // With stderr gone there is nowhere to give it.
            let _ = writeln!(io::stderr(), "{}", self.sendable(notice));
        }
    }
}
