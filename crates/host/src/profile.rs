//! One player's machine, as both frontends meet it: folders, settings and what went wrong with them.

use std::collections::HashSet;
use std::env;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use boardgames_core::GameId;

use crate::files::Warning;
use crate::home::Home;
use crate::locale::{self, Charset};
use crate::play;
use crate::presented::Labels;
use crate::records::Record;
use crate::saves::{self, Save};
use crate::settings::{self, Settings, Theme};
use crate::sound::{PLAYERS, Silence, Sound};
use crate::texts::Language;
use crate::tr;

/// Whether `NO_COLOR` is set.
pub fn refuses_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// The folders and the settings in force.
#[derive(Debug)]
pub struct Profile {
    /// Where things are stored.
    pub home: Home,
    /// The settings, with whatever flags have overridden.
    pub settings: Settings,
    /// The music and the effects.
    pub sound: Sound,
    notices: Vec<Warning>,
    given: HashSet<String>,
    disk_has_failed: bool,
    /// Set once a record that the player asked for is incomplete. A clone outlives the frontend.
    pub record_has_failed: Arc<AtomicBool>,
    /// Whether the player has yet to hear that the locale cannot show the wanted language.
    lacks_language: bool,
}

impl Profile {
    /// Reads the settings in `home`, lets `flags` override them, and makes their language that of
    /// this thread's texts. A faulty file leaves the defaults and a notice.
    pub fn open(home: Home, flags: impl FnOnce(&mut Settings)) -> Self {
        let (mut settings, notices) = match Settings::load(&home) {
            Ok(settings) => (settings, Vec::new()),
            Err(error) => (Settings::default(), vec![Warning::LeftAlone(error)]),
        };
        // A chosen theme beats NO_COLOR. The default is no choice: every new file names it.
        if settings.theme == Theme::default() && refuses_colour() {
            settings.theme = Theme::None;
        }
        flags(&mut settings);
        let mut sound = Sound::default();
        sound.set_on(settings.sound);
        let mut profile = Self {
            home,
            settings,
            sound,
            notices,
            given: HashSet::new(),
            disk_has_failed: false,
            record_has_failed: Arc::default(),
            lacks_language: false,
        };
        profile.choose_language();
        profile
    }

    fn choose_language(&mut self) {
        let wanted = match self.settings.language {
            settings::Language::Auto => locale::language(),
            settings::Language::English => Language::English,
            settings::Language::Russian => Language::Russian,
        };
        self.lacks_language = wanted != Language::English && Charset::detect() == Charset::Legacy;
        if self.lacks_language { Language::English } else { wanted }.choose();
    }

    /// Makes a change to the settings in force and to their file, which no flag's value reaches.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let had_sound = self.settings.sound;
        change(&mut self.settings);
        let stored = Settings::load(&self.home).and_then(|mut stored| {
            change(&mut stored);
            stored.save(&self.home)
        });
        self.notices.extend(stored.err().map(Warning::LeftAlone));
        self.choose_language();
        if self.settings.sound != had_sound {
            self.sound.set_on(self.settings.sound);
        }
    }

    /// Switches the music and the effects on or off, for this run.
    pub fn toggle_sound(&mut self) {
        self.sound.set_on(!self.sound.is_on());
    }

    /// Whether the music is on, in words.
    pub fn sound_state(&self) -> String {
        tr!(if self.sound.is_on() { "music-on" } else { "music-off" })
    }

    /// How marks and columns are named in a game in which O starts or does not.
    pub fn labels(&self, o_starts: bool) -> Labels {
        let cyrillic_rows = crate::texts::Language::current() == crate::texts::Language::Russian;
        Labels { first_column: self.settings.first_column.into(), o_starts, cyrillic_rows }
    }

    /// The unfinished games of one kind or of all, newest first.
    pub fn saves(&mut self, game: Option<GameId>) -> Vec<Save> {
        let (saves, warnings) = saves::list(&self.home, game);
        self.notices.extend(warnings);
        saves
    }

    /// The last finished game of one kind or of any.
    ///
    /// # Errors
    /// With the text that says why there is none.
    pub fn last_finished(&self, game: Option<GameId>) -> Result<Record, String> {
        let path = saves::last_finished(&self.home, game).ok_or_else(|| tr!("scores-none"))?;
        Record::read(&path).map_err(|error| error.to_string())
    }

    /// Keeps a warning for the player.
    pub fn warn(&mut self, warning: Warning) {
        // A full or read-only disk fails every write, and one warning of it is enough.
        let own = [self.home.saves(), self.home.records(), self.home.scores()];
        let own_disk = matches!(&warning, Warning::NotSaved { path, .. } if own.iter().any(|folder| path.starts_with(folder)));
        if let Warning::NotRecorded { .. } = warning {
            self.record_has_failed.store(true, Ordering::Relaxed);
        }
        if !(own_disk && std::mem::replace(&mut self.disk_has_failed, true)) {
            self.notices.push(warning);
        }
    }

    /// The warnings that the player has not yet been given, in words. None is given twice.
    pub fn take_notices(&mut self) -> Vec<String> {
        let notices = self.notices.drain(..).map(|warning| play::warning(&warning));
        let silence = self.sound.take_silence().map(|silence| match silence {
            Silence::NoPlayer => tr!("sound-no-player", players = PLAYERS.join(", ")),
            Silence::PlayersFailed => tr!("sound-failed"),
        });
        let language = std::mem::take(&mut self.lacks_language).then(|| tr!("language-needs-utf8"));
        notices
            .chain(silence)
            .chain(language)
            .filter(|notice| self.given.insert(notice.clone()))
            .collect()
    }
}
