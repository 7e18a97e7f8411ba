//! The player's preferences, in a TOML file that the settings screen and the player both edit.

mod read;
mod write;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use boardgames_session::Player;

use crate::files::FileError;
use crate::home::write_atomic;
use crate::machine::Machine;

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
/// The values that [`Settings::tetris_delay_ms`] takes.
pub const TETRIS_DELAY_MS: RangeInclusive<u16> = 0..=1000;
/// The values that [`Settings::tetris_repeat_ms`] and [`Settings::tetris_soft_drop_ms`] take.
pub const TETRIS_REPEAT_MS: RangeInclusive<u16> = 0..=500;
/// The values that [`Settings::tetris_preview`] takes.
pub const TETRIS_PREVIEW: RangeInclusive<u16> = 0..=5;

/// Defines a setting whose values are words. The first is the default.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = concat!("`", $word, "` in the file.")] $variant,)*
        }

        impl $name {
            /// Every value, the default first.
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            /// Its word in the file.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

choice! {
    /// The colours of the screen.
    Theme {
        Dark = "dark",
        Light = "light",
        HighContrast = "high-contrast",
        ColourBlind = "colour-blind",
        None = "none",
    }
}

choice! {
    /// How long pieces take to move.
    Animation { Normal = "normal", Slow = "slow", Off = "off", Fast = "fast", }
}

choice! {
    /// The language of play. `Auto` follows the locale.
    Language { Auto = "auto", English = "en", Russian = "ru", }
}

choice! {
    /// The keys that move. `Vi` adds h, j, k and l to the arrows.
    KeySet { Arrows = "arrows", Vi = "vi", }
}

/// All that a player can set. Flags override it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The names of the first and the second person at the keyboard. An empty one is not set.
    pub names: Vec<String>,
    /// The opponent that a game offers first, by the game's name.
    pub opponents: BTreeMap<String, Player>,
    /// The colours.
    pub theme: Theme,
    /// Whether to draw with ASCII only.
    pub ascii: bool,
    /// Whether to play in line mode, in sentences for a screen reader.
    pub speech: bool,
    /// The speed of animations.
    pub animation: Animation,
    /// The language.
    pub language: Language,
    /// Whether music and effects are on at the start.
    pub sound: bool,
    /// The label of Connect Four's first column: 0 or 1.
    pub first_column: u8,
    /// How long a key is held in Tetris before it repeats.
    pub tetris_delay_ms: u16,
    /// The time between its repeats.
    pub tetris_repeat_ms: u16,
    /// The time that a soft drop takes for a row. With 0 the piece sinks to the ground at once.
    pub tetris_soft_drop_ms: u16,
    /// Whether Tetris shows where the piece would land.
    pub tetris_ghost: bool,
    /// How many of the next pieces it shows.
    pub tetris_preview: u16,
    /// The keys that commands have unless they are changed.
    pub key_set: KeySet,
    /// The commands whose keys were changed.
    pub keys: Vec<Binding>,
}

/// The keys of one command, for the screen to interpret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The command's name, in lower case with `-` between its words.
    pub command: String,
    /// The keys' names in lower case, such as `u`, `space` or `f2`.
    pub keys: Vec<String>,
    /// Its line in the file, if it came from there.
    pub line: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            opponents: BTreeMap::new(),
            theme: Theme::default(),
            ascii: false,
            speech: false,
            animation: Animation::default(),
            language: Language::default(),
            sound: false,
            first_column: 0,
            tetris_delay_ms: 167,
            tetris_repeat_ms: 33,
            tetris_soft_drop_ms: 33,
            tetris_ghost: true,
            tetris_preview: *TETRIS_PREVIEW.end(),
            key_set: KeySet::default(),
            keys: Vec::new(),
        }
    }
}

impl Settings {
    /// Reads the settings file. What it leaves out, or all if there is none, has its default.
    ///
    /// # Errors
    /// If the file cannot be read, is too new or has a faulty line. It is not touched.
    pub fn load(machine: &Machine) -> Result<Self, FileError> {
        let path = machine.home.settings();
        read::settings(Self::default(), &read::document(&path)?, &path, &machine.catalogue)
    }

    /// These settings with a change typed as `NAME VALUE`, such as `theme light` or
    /// `connect4.first-column = 1`.
    pub(crate) fn changed(&self, typed: &str, machine: &Machine) -> Result<Self, FileError> {
        let (name, value) = typed.split_once('=').or(typed.split_once(' ')).unwrap_or((typed, ""));
        let (line, path) = (format!("{name} = {}", value.trim()), machine.home.settings());
        read::settings(self.clone(), &read::parse(line, &path)?, &path, &machine.catalogue)
    }

    /// Changes the values in the file that differ from these, and keeps its comments and order.
    ///
    /// # Errors
    /// If the file cannot be written, or is one that [`load`](Self::load) refuses and so is kept.
    pub fn save(&self, machine: &Machine) -> Result<(), FileError> {
        let path = machine.home.settings();
        let document = read::document(&path)?;
        let stored = read::settings(Self::default(), &document, &path, &machine.catalogue)?;
        let text = write::edited(document.into_mut(), &stored, self);
        let growth = text.len().saturating_sub(path.metadata().map_or(0, |it| it.len() as usize));
        let written = machine.reserve(growth).and_then(|()| write_atomic(&path, text.as_bytes()));
        written.map_err(|cause| FileError::new(&path, None, cause))
    }
}
