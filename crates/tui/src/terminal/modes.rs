//! The escape sequences that put a terminal in our modes, for one that is not this process's.

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, cursor};

/// Asking whether key releases can be reported would wait on terminals that never answer. Those
/// that cannot ignore this request.
pub(super) const REPORT_RELEASES: PushKeyboardEnhancementFlags = PushKeyboardEnhancementFlags(
    Flags::DISAMBIGUATE_ESCAPE_CODES
        .union(Flags::REPORT_EVENT_TYPES)
        .union(Flags::REPORT_ALTERNATE_KEYS),
);

/// Not `queue!`, which on Windows would act on this process's console.
macro_rules! sequences {
    ($($command:expr),*) => {{
        let mut text = String::new();
        $($command.write_ansi(&mut text).expect("a string takes any text");)*
        text
    }};
}

pub(crate) fn entering() -> String {
    sequences!(
        EnterAlternateScreen,
        cursor::Hide,
        EnableMouseCapture,
        EnableFocusChange,
        EnableBracketedPaste,
        REPORT_RELEASES
    )
}

pub(crate) fn leaving() -> String {
    sequences!(
        PopKeyboardEnhancementFlags,
        DisableBracketedPaste,
        DisableFocusChange,
        DisableMouseCapture,
        ResetColor,
        LeaveAlternateScreen,
        cursor::Show
    )
}
