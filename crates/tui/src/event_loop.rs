//! The loop that sleeps until there is something to do, does it, and draws.

use std::io;
use std::time::{Duration, Instant};

use boardgames_host::locale::Charset;
use boardgames_host::{Profile, Start};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use crate::app::App;
use crate::games::Screens;
use crate::terminal::{Abilities, Event, Events, Guard, Screen};

/// The least time between frames that no key asked for.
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
    let guard = Guard::take()?;
    events.read_terminal();
    // A terminal that fails from here on has been closed, which ends the program as a signal does.
    let _ = serve(&mut app, &guard, &events, charset);
    drop(guard);
    Ok(app.close())
}

fn serve(app: &mut App, guard: &Guard, events: &Events, charset: Charset) -> io::Result<()> {
    let mut screen = Screen::new(charset);
    let (mut is_stale, mut next_frame) = (true, Instant::now());
    loop {
        let now = Instant::now();
        is_stale |= app.advance(now);
        if is_stale && now >= next_frame {
            let (width, height) = crossterm::terminal::size()?;
            let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
            app.draw(&mut frame);
            screen.show(frame, &mut io::stdout())?;
            (is_stale, next_frame) = (false, now + FRAME);
        }
        let mut deadline = app.wake_at().into_iter().chain(is_stale.then_some(next_frame)).min();
        for _ in 0..EVENTS_A_FRAME {
            let Some(event) = events.next(deadline) else { break };
            let (now, mut redraw) = (Instant::now(), true);
            deadline = Some(now);
            match event {
                Event::End => return Ok(()),
                Event::Wake => redraw = false,
                Event::Terminal(event) if !App::is_suspend(&event) => {
                    redraw = app.handle(event, now)
                }
                Event::Terminal(_) | Event::Suspend => app.suspend(|| guard.suspend())?,
                Event::Continued => {
                    app.suspend(|| guard.retake())?;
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
