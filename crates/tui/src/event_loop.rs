//! The loop that sleeps until there is something to do, does it, and draws.

use std::io::{self, BufWriter};
use std::time::{Duration, Instant};

use boardgames_host::profile::Profile;
use ratatui::Terminal;
use ratatui::backend::{Backend, CrosstermBackend};

use crate::app::{App, Start};
use crate::terminal::{Abilities, Event, Events, Guard};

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

/// Runs the screens until the player leaves, and returns the warnings that were given on the way.
///
/// # Errors
/// If `start` is impossible, or the terminal cannot be taken over.
pub fn run(start: Start, profile: Profile) -> Result<Vec<String>, RunError> {
    let events = Events::listen()?;
    let mut app = App::new(start, profile, Abilities::detect(), events.waker(), Instant::now())
        .map_err(RunError::Start)?;
    let guard = Guard::take()?;
    events.read_terminal();
    // A terminal that fails from here on has been closed, which ends the program as a signal does.
    let _ = serve(&mut app, &guard, &events);
    drop(guard);
    Ok(app.close())
}

fn serve(app: &mut App, guard: &Guard, events: &Events) -> io::Result<()> {
    // One write a frame, so that none is seen half drawn. The guard restores the cursor; the
    // terminal's own drop would panic in reporting that it cannot, once stderr has gone.
    let out = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut terminal = std::mem::ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?);
    let (mut is_stale, mut next_frame) = (true, Instant::now());
    loop {
        let now = Instant::now();
        is_stale |= app.advance(now);
        if is_stale && now >= next_frame {
            terminal.draw(|frame| drop(app.draw(frame.buffer_mut())))?;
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
                    // Not `Terminal::clear`, which asks the terminal where its cursor is.
                    terminal.backend_mut().clear()?;
                    terminal.swap_buffers();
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
