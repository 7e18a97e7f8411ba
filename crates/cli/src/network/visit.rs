//! A frontend on a guest's terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use boardgames_host::locale::{Charset, Locale};
use boardgames_host::{Profile, Start, Ticket};
use boardgames_net::{Dismissal, Guest, Heard, Keyboard, Writer};
use boardgames_session::printable::clean;
use boardgames_session::{Language, tr};
use boardgames_tui::{Abilities, App, Event, Screens, Terminal};

use crate::failure::{Failure, Result};
use crate::line_mode::{self, Input, Output, Wire};

const LEAST_FRAME_TIME: Duration = Duration::from_millis(16);
const MOST_FRAME_TIME: Duration = Duration::from_millis(100);

/// Runs `play` unless the guest is turned away, tells them why it ended if not by their wish, and
/// gives their exit code. `stopping` is the key of the text for a server that stops.
pub fn receive(guest: &Guest, stopping: &str, play: impl FnOnce(Locale) -> Result) -> u32 {
    let locale = Locale::of(&|name| guest.variable(name));
    let result = if guest.dismissal().is_none() { play(locale) } else { Ok(()) };
    let language =
        if locale.charset == Charset::Legacy { Language::English } else { locale.language };
    let (farewell, code) = match (guest.dismissal(), result) {
        (Some(Dismissal::Stopping), _) => (tr!(language, stopping), 0),
        (Some(Dismissal::Idle), _) => (tr!(language, "guest-idle"), 1),
        (Some(Dismissal::Flooding), _) => (tr!(language, "guest-flooding"), 1),
        (Some(Dismissal::Full), _) => (tr!(language, "guest-full"), 1),
        (Some(Dismissal::Taken), _) => (tr!(language, "guest-taken"), 1),
        (Some(Dismissal::Gone), _) | (None, Ok(()) | Err(Failure::ClosedPipe)) => return 0,
        (None, Err(Failure::Usage(cause))) => (cause, 2),
        (None, Err(Failure::Other(cause))) => (cause, 1),
    };
    tell(guest, &locale.charset.sendable(&farewell));
    code
}

/// Leaves lines of text in the guest's shell, if they are still there.
pub fn tell(guest: &Guest, text: &str) {
    let lines: String = text.lines().map(|line| clean(line) + "\n").collect();
    let _ = guest.errors().write_all(lines.as_bytes());
}

/// Opens `start` in the frontend that fits the guest's terminal.
pub fn open(guest: &Guest, start: Start, mut profile: Profile, screens: &Screens) -> Result {
    let (term, charset) = (guest.variable("TERM"), profile.machine.locale.charset);
    let says_rich = guest.variable("COLORTERM").is_some_and(|value| !value.is_empty());
    let abilities = Abilities::of(term.as_deref().unwrap_or_default(), says_rich, charset);
    profile.is_live = guest.has_terminal();
    profile.is_line_mode = profile.settings.speech || term.is_none_or(|term| term == "dumb");
    if profile.is_line_mode {
        let input = Input::new(guest.lines());
        guest.on_dismissal(input.waker());
        let (output, errors) = (Output::new(guest.output()), Output::new(guest.errors()));
        return line_mode::run(start, &mut profile, Wire { input, output, errors, abilities });
    }
    let ticket = if let Start::Join(ticket) = &start { Some(ticket.clone()) } else { None };
    let mut terminal = Remote { guest, keyboard: guest.keyboard(), screen: guest.screen(), ticket };
    profile.waker = terminal.keyboard.waker();
    let app = App::new(start, profile, screens.clone(), abilities, Instant::now());
    let mut app = app.map_err(Failure::Usage)?;
    boardgames_tui::run_on(&mut terminal, &mut app, charset);
    let (mut lines, profile) = app.close();
    // The host may have left before the friend has seen the end.
    if let Some(ticket) = terminal.ticket.filter(|ticket| !ticket.is_open()) {
        lines.extend(ticket.ending(profile.labels(false)).into_iter().flatten());
        lines.push(tr!(profile.language, "guest-invitation-closed"));
    }
    tell(guest, &charset.sendable(&lines.join("\n")));
    Ok(())
}

struct Remote<'a> {
    guest: &'a Guest,
    keyboard: Keyboard,
    screen: Writer,
    /// An invited friend's seat. They leave when its match closes.
    ticket: Option<Ticket>,
}

impl Terminal for Remote<'_> {
    fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.keyboard.next(deadline).map(|heard| match heard {
            Heard::Event(event) => Event::Terminal(event),
            Heard::Wake if self.ticket.as_ref().is_none_or(Ticket::is_open) => Event::Wake,
            Heard::Wake | Heard::End => Event::End,
        })
    }

    fn size(&self) -> io::Result<(u16, u16)> {
        Ok(self.keyboard.window())
    }

    fn output(&mut self) -> &mut dyn Write {
        &mut self.screen
    }

    /// Animations lose frames so that, were every guest watching one, they would take half a core.
    fn frame_time(&self, took: Duration) -> Duration {
        (2 * took * self.guest.company() as u32).clamp(LEAST_FRAME_TIME, MOST_FRAME_TIME)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_panic_hook_knows_the_servers_threads() {
        assert_eq!(boardgames_net::GUEST_THREAD, boardgames_host::guests::THREAD);
    }
}
