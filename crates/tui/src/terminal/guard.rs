//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, queue};

/// Whether the terminal is in our modes. A panic on any thread must be able to tell.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal in raw mode on its alternate screen, until it is dropped or a thread panics.
#[derive(Debug)]
pub struct Guard(());

impl Guard {
    /// Takes the terminal over.
    ///
    /// # Errors
    /// If there is no terminal, or it has gone.
    pub fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                // That ends only the guest's connection, and a report would spoil the host's screen.
                if boardgames_host::guests::is_guest_thread() {
                    return;
                }
                give_back();
                report(info);
                // The other threads would go on drawing over the report.
                process::exit(1);
            }));
        });
        let guard = Self(());
        take_over()?;
        Ok(guard)
    }

    /// Gives the terminal back and stops the program's job, until a shell continues it.
    #[cfg(unix)]
    pub(crate) fn suspend(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

        // A job that leads its session has no shell above it that could ever continue it.
        if getsid(None)? != getpgrp() {
            give_back();
            kill_current_process_group(Signal::STOP)?;
        }
        Ok(())
    }

    #[cfg(not(unix))]
    pub(crate) fn suspend(&self) -> io::Result<()> {
        Ok(())
    }

    /// Sets our modes again, after a shell has had the terminal.
    pub(crate) fn retake(&self) -> io::Result<()> {
        give_back();
        take_over()
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout();
    queue!(out, EnterAlternateScreen, cursor::Hide, EnableMouseCapture, EnableFocusChange)?;
    // An old Windows console has no bracketed paste, and plays as well without.
    let _ = queue!(out, EnableBracketedPaste);
    #[cfg(unix)]
    queue!(out, super::modes::REPORT_RELEASES)?;
    out.flush()
}

/// Each step is tried whatever became of the one before: the terminal may be half gone.
fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    #[cfg(unix)]
    let _ = queue!(out, crossterm::event::PopKeyboardEnhancementFlags);
    let _ = queue!(out, DisableBracketedPaste);
    let _ = queue!(out, DisableFocusChange, DisableMouseCapture);
    let _ = queue!(out, ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}
