//! Saying and asking, a line at a time.

use std::fmt::Display;
use std::time::Duration;

use boardgames_host::Profile;

use super::wire::{Output, Read, Wire};
use crate::failure::Result;

/// More lines than any terminal shows at once.
const SCREENFUL: usize = 100;

/// Where the player goes from a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Launcher,
    Quit,
}

/// What came of waiting for a line.
#[allow(dead_code)]
pub enum Heard {
    Line(String),
    /// The input has ended.
    End,
    /// The profile's waker was called, or the time is up.
    Nothing,
}

pub struct Console<'a> {
    pub profile: &'a mut Profile,
    wire: Wire,
    /// A line that was read as an answer and turned out to be the next one.
    put_back: Option<String>,
    has_failed: bool,
}

impl<'a> Console<'a> {
    pub fn new(profile: &'a mut Profile, wire: Wire) -> Self {
        profile.waker = wire.input.waker();
        Self { profile, wire, put_back: None, has_failed: false }
    }

    /// For a thread that has something to say while a line is awaited.
    pub fn output(&self) -> Output {
        self.wire.output.clone()
    }

    /// Whether nothing but ASCII may be drawn.
    pub fn is_ascii(&self) -> bool {
        self.profile.settings.ascii || self.wire.abilities.is_ascii()
    }

    fn sendable(&self, text: impl Display) -> String {
        self.profile.machine.locale.charset.sendable(&text.to_string()).into_owned()
    }

    pub fn say(&mut self, text: impl Display) -> Result {
        self.give_notices();
        Ok(self.wire.output.print(&(self.sendable(text) + "\n"))?)
    }

    /// Shows a prompt and reads a line, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: impl Display) -> Result<Option<String>> {
        self.prompt(prompt)?;
        if let Some(line) = self.put_back.take() {
            return Ok(Some(line));
        }
        let read = self.wire.input.next();
        self.text_of(read)
    }

    /// Shows a prompt, and reads nothing.
    pub fn prompt(&mut self, prompt: impl Display) -> Result {
        self.give_notices();
        let ending = if self.profile.is_live { "" } else { "\n" };
        Ok(self.wire.output.print(&format!("{}> {ending}", self.sendable(prompt)))?)
    }

    /// Waits for a line, the profile's waker or the timeout.
    #[allow(dead_code)]
    pub fn wait(&mut self, timeout: Duration) -> Result<Heard> {
        if let Some(line) = self.put_back.take() {
            return Ok(Heard::Line(line));
        }
        let read = self.wire.input.wait(timeout);
        self.wire.output.check()?;
        let Some(read) = read else { return Ok(Heard::Nothing) };
        Ok(self.text_of(read)?.map_or(Heard::End, Heard::Line))
    }

    /// Waits for the profile's waker or the timeout, and takes no line. It may end early.
    #[allow(dead_code)]
    pub fn pause(&mut self, timeout: Duration) -> Result {
        self.wire.input.pause(timeout);
        Ok(self.wire.output.check()?)
    }

    fn text_of(&mut self, read: Read) -> Result<Option<String>> {
        let line = read.transpose().inspect_err(|_| self.has_failed = true)?;
        if line.is_none() && self.profile.is_live {
            self.wire.output.print("\n")?;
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
            let _ = self.wire.errors.print(&(self.sendable(notice) + "\n"));
        }
    }
}
