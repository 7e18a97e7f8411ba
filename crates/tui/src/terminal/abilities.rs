//! What the terminal can show, judged from the environment. Asking it would delay the first frame.

use std::env;
use std::io::{self, IsTerminal};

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
    pub fn detect() -> Self {
        Self::from_variables(|name| env::var(name).ok().filter(|value| !value.is_empty()))
    }

    /// Whether it can show nothing but ASCII.
    pub fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let rich =
            ["256color", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm", "tmux"];
        let colours = if variable("NO_COLOR").is_some() || term.starts_with("vt") {
            Colours::None
        } else if term == "linux" {
            Colours::Sixteen
        } else if cfg!(windows)
            || variable("COLORTERM").is_some()
            || rich.iter().any(|name| term.contains(name))
        {
            Colours::Many
        } else {
            Colours::Sixteen
        };
        // With no locale at all, as in a container, the terminal in front is still likely UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        let utf8 = locale.is_none_or(|locale| locale.to_lowercase().contains("utf"));
        let glyphs = match term.as_str() {
            _ if !utf8 || term.starts_with("vt") => Glyphs::Ascii,
            "linux" => Glyphs::Plain,
            _ => Glyphs::All,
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

/// Whether what is printed to stdout may be coloured.
pub fn can_print_colour() -> bool {
    io::stdout().is_terminal() && !is_dumb() && Abilities::detect().colours != Colours::None
}

fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(|term| term == "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn the_environment_decides() {
        for (variables, colours, glyphs) in [
            ("TERM=xterm-256color LANG=en_GB.UTF-8", Colours::Many, Glyphs::All),
            ("TERM=xterm-256color NO_COLOR=1", Colours::None, Glyphs::All),
            ("TERM=xterm LANG=C", Colours::Sixteen, Glyphs::Ascii),
            ("TERM=xterm LANG=C.utf8 LC_ALL=POSIX", Colours::Sixteen, Glyphs::Ascii),
            ("TERM=linux LANG=C.utf8", Colours::Sixteen, Glyphs::Plain),
            ("TERM=vt100", Colours::None, Glyphs::Ascii),
        ] {
            let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
            let value = |wanted: &str| pairs().find(|pair| pair.0 == wanted).map(|p| p.1.into());
            assert_eq!(
                Abilities::from_variables(value),
                Abilities { colours, glyphs },
                "{variables}"
            );
        }
    }
}
