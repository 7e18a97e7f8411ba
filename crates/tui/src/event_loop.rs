//! The loop that sleeps until there is something to do, does it, and draws.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use boardgames_host::locale::Charset;
use boardgames_host::{Profile, Start};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use crate::app::App;
use crate::games::Screens;
use crate::terminal::{Abilities, Event, Events, Guard, Screen, modes};

const FRAME: Duration = Duration::from_millis(16);
/// A flood of input is drawn after this many events at the latest.
const EVENTS_A_FRAME: usize = 256;

/// Why the screens could not be shown.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// What was asked for cannot start, for this reason.
    #[error("{0}")]
    Start(String),
    /// The terminal failed.
    #[error(transparent)]
    Terminal(#[from] io::Error),
}

/// What the screens run on: this process's terminal, or a guest's.
pub trait Terminal {
    /// The next event, unless `deadline` comes first.
    fn next(&mut self, deadline: Option<Instant>) -> Option<Event>;

    /// The columns and rows.
    ///
    /// # Errors
    /// If the terminal has gone, as do the methods below.
    fn size(&self) -> io::Result<(u16, u16)>;

    /// Where frames go.
    fn output(&mut self) -> &mut dyn Write;

    /// The least time between frames that no key asked for, when the last one `took` so long.
    fn frame_time(&self, _took: Duration) -> Duration {
        FRAME
    }

    /// Lets a shell have the terminal, if there is one.
    fn suspend(&self) -> io::Result<()> {
        Ok(())
    }

    /// Takes it back.
    fn retake(&self) -> io::Result<()> {
        Ok(())
    }
}

struct Own {
    guard: Guard,
    events: Events,
    stdout: io::Stdout,
}

impl Terminal for Own {
    fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        self.events.next(deadline)
    }

    fn size(&self) -> io::Result<(u16, u16)> {
        crossterm::terminal::size()
    }

    fn output(&mut self) -> &mut dyn Write {
        &mut self.stdout
    }

    fn suspend(&self) -> io::Result<()> {
        self.guard.suspend()
    }

    fn retake(&self) -> io::Result<()> {
        self.guard.retake()
    }
}

/// Runs the screens until the player leaves, and returns what [`App::close`] does.
///
/// # Errors
/// If `start` is impossible, or the terminal cannot be taken over.
pub fn run(
    start: Start,
    mut profile: Profile,
    screens: Screens,
) -> Result<(Vec<String>, Profile), RunError> {
    let events = Events::listen()?;
    let charset = profile.machine.locale.charset;
    profile.waker = events.waker();
    let mut app = App::new(start, profile, screens, Abilities::detect(charset), Instant::now())
        .map_err(RunError::Start)?;
    let mut terminal = Own { guard: Guard::take()?, events, stdout: io::stdout() };
    terminal.events.read_terminal();
    // A terminal that fails from here on has been closed, which ends the program as a signal does.
    let _ = serve(&mut app, &mut terminal, charset);
    drop(terminal.guard);
    Ok(app.close())
}

/// Runs `app` on a guest's terminal until they leave, and puts the terminal back however that comes.
pub fn run_on(terminal: &mut dyn Terminal, app: &mut App, charset: Charset) {
    struct Taken<'a>(&'a mut dyn Terminal);
    impl Drop for Taken<'_> {
        fn drop(&mut self) {
            let _ = self.0.output().write_all(modes::leaving().as_bytes());
        }
    }

    let taken = Taken(terminal);
    // A failure means that the guest has gone.
    if taken.0.output().write_all(modes::entering().as_bytes()).is_ok() {
        let _ = serve(app, taken.0, charset);
    }
}

fn serve(app: &mut App, terminal: &mut dyn Terminal, charset: Charset) -> io::Result<()> {
    let mut screen = Screen::new(charset);
    let (mut is_stale, mut next_frame) = (true, Instant::now());
    loop {
        let now = Instant::now();
        is_stale |= app.advance(now);
        if is_stale && now >= next_frame {
            let (width, height) = terminal.size()?;
            let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
            app.draw(&mut frame);
            screen.show(frame, &mut terminal.output())?;
            (is_stale, next_frame) = (false, now + terminal.frame_time(now.elapsed()));
        }
        let mut deadline = app.wake_at().into_iter().chain(is_stale.then_some(next_frame)).min();
        for _ in 0..EVENTS_A_FRAME {
            let Some(event) = terminal.next(deadline) else { break };
            let (now, mut redraw) = (Instant::now(), true);
            deadline = Some(now);
            match event {
                Event::End => return Ok(()),
                Event::Wake => redraw = false,
                Event::Terminal(event) if !App::is_suspend(&event) => {
                    redraw = app.handle(event, now)
                }
                Event::Terminal(_) | Event::Suspend => app.suspend(|| terminal.suspend())?,
                Event::Continued => {
                    app.suspend(|| terminal.retake())?;
                    screen = Screen::new(charset);
                }
            }
            if app.is_finished() {
                return Ok(());
            } else if redraw {
                (is_stale, next_frame) = (true, now);
            }
        }
    }
}
