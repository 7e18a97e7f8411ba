//! What the user's locale asks for: a language and a character set.

use std::borrow::Cow;
use std::env;

use boardgames_session::Language;
use unicode_width::UnicodeWidthChar;

/// What the user's environment asks for. The default is English in UTF-8 with colour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locale {
    /// The first language that we have among those that the user prefers.
    pub language: Language,
    /// The characters that the terminal expects.
    pub charset: Charset,
    /// Whether `NO_COLOR` is set.
    pub refuses_colour: bool,
}

impl Locale {
    /// That of this process. The program asks once, as it starts.
    pub fn detect() -> Self {
        let variable = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        Self::read(&variable, || sys_locale::get_locales().collect())
    }

    /// That of a guest, from the variables that they have sent.
    pub fn of(variable: &dyn Fn(&str) -> Option<String>) -> Self {
        Self::read(variable, Vec::new)
    }

    fn read(variable: &dyn Fn(&str) -> Option<String>, system: fn() -> Vec<String>) -> Self {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let locale = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(variable);
        let preferred: Vec<_> = match locale("LC_MESSAGES") {
            // As in gettext, the C locale turns translation off and `LANGUAGE` is a list.
            Some(name) if Charset::of(&name) == Charset::Posix => Vec::new(),
            Some(name) => {
                let list = variable("LANGUAGE").unwrap_or_default();
                list.split(':').map(String::from).chain([name]).collect()
            }
            None => system(),
        };
        Self {
            language: preferred.iter().find_map(|name| name.parse().ok()).unwrap_or_default(),
            charset: Charset::of(&locale("LC_CTYPE").unwrap_or_default()),
            refuses_colour: variable("NO_COLOR").is_some(),
        }
    }
}

/// The characters that the terminal expects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// UTF-8, which a locale that names no character set is taken to have too.
    #[default]
    Utf8,
    /// `C` or `POSIX`: we draw in ASCII, and pass on the user's own text as it came.
    Posix,
    /// Any other, such as KOI8-R. It shares only ASCII with UTF-8.
    Legacy,
}

impl Charset {
    fn of(locale: &str) -> Self {
        match locale.to_lowercase().as_str() {
            "c" | "posix" => Self::Posix,
            name if name.contains("utf") => Self::Utf8,
            name if name.contains('.') || name.ends_with("@euro") => Self::Legacy,
            _ => Self::Utf8,
        }
    }

    /// `text` as it may be sent, with a `?` in each column of a character that may not.
    pub fn sendable(self, text: &str) -> Cow<'_, str> {
        if self != Self::Legacy || text.is_ascii() {
            return text.into();
        }
        let stand_in =
            |c: char| if c.is_ascii() { c.into() } else { "?".repeat(c.width().unwrap_or(0)) };
        text.chars().map(stand_in).collect()
    }
}
