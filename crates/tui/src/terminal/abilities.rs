//! What the terminal can show, judged from the environment. Asking it would delay the first frame.

use std::env;
use std::io::{self, IsTerminal};

use boardgames_host::locale::{Charset, Locale};

/// How many colours there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Many,
}

/// Which characters can be drawn, from the fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Glyphs {
    Ascii,
    /// Thin lines and blocks, as in the font of the Linux console.
    Plain,
    All,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub(crate) colours: Colours,
    pub(crate) glyphs: Glyphs,
}

impl Abilities {
    /// A terminal of today.
    pub const FULL: Self = Self { colours: Colours::Many, glyphs: Glyphs::All };

    /// Those of the terminal that the environment describes.
    pub fn detect(charset: Charset) -> Self {
        let says_rich = env::var_os("COLORTERM").is_some_and(|value| !value.is_empty());
        let term = env::var("TERM").unwrap_or_default();
        Self::of(&term, says_rich || cfg!(windows), charset)
    }

    /// Whether it can show nothing but ASCII.
    pub fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// Those of the terminal that `TERM` names. It `says_rich` if it has set `COLORTERM`.
    pub fn of(term: &str, says_rich: bool, charset: Charset) -> Self {
        const RICH: &str = "256color direct kitty alacritty foot ghostty wezterm tmux vte";
        // Such as vt100 and vt220, but not vte.
        let is_dec =
            term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let is_console = term.split(['-', '.']).any(|part| part == "linux");
        let colours = if is_dec || term.ends_with("-mono") || term.ends_with("-m") {
            Colours::None
        } else if !is_console && (says_rich || RICH.split(' ').any(|name| term.contains(name))) {
            Colours::Many
        } else {
            Colours::Sixteen
        };
        let glyphs = if is_dec || charset != Charset::Utf8 {
            Glyphs::Ascii
        } else if is_console {
            Glyphs::Plain
        } else {
            Glyphs::All
        };
        Self { colours, glyphs }
    }
}

/// Whether a person types and reads as the program goes, rather than a pipe.
pub fn is_live() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether stdin and stdout are a terminal that can do more than print lines.
pub fn can_fill_screen() -> bool {
    is_live() && !is_dumb()
}

/// Whether what is printed to stdout may use 256 colours.
pub fn can_print_colour(locale: Locale) -> bool {
    let has_many = Abilities::detect(locale.charset).colours == Colours::Many;
    io::stdout().is_terminal() && !is_dumb() && has_many && !locale.refuses_colour
}

fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|term| term == "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_of_the_terminal_decides() {
        for (term, colours, glyphs) in [
            ("xterm-256color", Colours::Many, Glyphs::All),
            ("vte-256color", Colours::Many, Glyphs::All),
            ("vte", Colours::Many, Glyphs::All),
            ("xterm", Colours::Sixteen, Glyphs::All),
            ("xterm-mono", Colours::None, Glyphs::All),
            ("linux", Colours::Sixteen, Glyphs::Plain),
            ("linux-16color", Colours::Sixteen, Glyphs::Plain),
            ("screen.linux", Colours::Sixteen, Glyphs::Plain),
            ("vt100", Colours::None, Glyphs::Ascii),
            ("vt220-8bit", Colours::None, Glyphs::Ascii),
        ] {
            let found = Abilities::of(term, false, Charset::Utf8);
            assert_eq!(found, Abilities { colours, glyphs }, "{term}");
        }
    }
}
