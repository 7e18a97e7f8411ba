//! What all pages share.

use std::time::{Duration, Instant};

use boardgames_core::games::Direction;
use boardgames_host::files::FileError;
use boardgames_host::settings::{Animation, Binding};
use boardgames_host::{Profile, Warning};
use boardgames_session::fault::Fault;
use boardgames_session::{Entry, Language, Setup};
use crossterm::event::KeyCode;

use crate::games::{AnyScreen, Screens};
use crate::keys::{Command, Key, KeyTable, Keymap, MANNERS, NAMES, Releases};
use crate::paint::Theme;
use crate::terminal::Abilities;

pub struct Context {
    pub profile: Profile,
    screens: Screens,
    /// The time of the event that is being handled.
    pub now: Instant,
    pub releases: Releases,
    /// Lines to print once the full screen has closed, where they can be copied.
    pub for_the_shell: Vec<String>,
    abilities: Abilities,
}

impl Context {
    pub fn new(mut profile: Profile, screens: Screens, abilities: Abilities, now: Instant) -> Self {
        for binding in profile.settings.keys.clone() {
            if let Err(cause) = read(&binding) {
                profile.warn(Warning::LeftAlone(FileError::new(
                    &profile.machine.home.settings(),
                    binding.line,
                    cause,
                )));
            }
        }
        Self {
            profile,
            screens,
            now,
            releases: Releases::default(),
            for_the_shell: Vec::new(),
            abilities,
        }
    }

    pub fn language(&self) -> Language {
        self.profile.language
    }

    /// The screen for a new game.
    pub fn screen(&self, game: Entry) -> Box<dyn AnyScreen> {
        self.screens.open(*game)
    }

    pub fn theme(&self) -> Theme {
        Theme::new(&self.profile.settings, self.abilities)
    }

    /// The keys of a page that adds `tables` to the common ones.
    pub fn keymap(&self, tables: &[KeyTable]) -> Keymap {
        let own = self.profile.settings.keys.iter().filter_map(|binding| read(binding).ok());
        let own: Vec<_> = own.flatten().collect();
        Keymap::new(tables, self.profile.settings.key_set, &own, self.language())
    }

    /// Where text can be typed and none has been yet, vi's `j` and `k` still go down and up.
    pub fn vi_step(&self, code: KeyCode) -> Option<Command> {
        let way = match code {
            KeyCode::Char('j') => Direction::Down,
            KeyCode::Char('k') => Direction::Up,
            _ => return None,
        };
        self.keymap(&[]).command(code.into()).filter(|&command| command == Command::Go(way))
    }

    /// The keys of a game whose screen adds `tables`.
    pub fn keymap_of_game(&self, setup: &Setup, tables: &[KeyTable]) -> Keymap {
        self.keymap(&[tables, if setup.sides() == 2 { &[MANNERS] } else { &[] }].concat())
    }

    /// How long something takes to show that takes `normal` at the normal speed of animation.
    pub fn paced(&self, normal: Duration) -> Duration {
        match self.profile.settings.animation {
            Animation::Off => Duration::ZERO,
            Animation::Fast => normal / 2,
            Animation::Normal => normal,
            Animation::Slow => normal * 2,
        }
    }
}

fn read(binding: &Binding) -> Result<Vec<(Key, Command)>, Fault> {
    let Some(&(_, command)) = NAMES.iter().find(|(name, _)| *name == binding.command) else {
        let known: Vec<_> = NAMES.iter().map(|(name, _)| *name).collect();
        return Err(Fault::UnknownField {
            found: binding.command.clone(),
            known: known.join(", "),
        });
    };
    let bound = |name: &String| match name.parse::<Key>() {
        Ok(key) if key.digit().is_none() => Ok((key, command)),
        _ => Err(Fault::BadValue {
            field: binding.command.clone(),
            found: name.clone(),
            expected:
                "a letter or sign, space, enter, tab, esc, left, right, up, down or f1 to f12"
                    .into(),
        }),
    };
    binding.keys.iter().map(bound).collect()
}
