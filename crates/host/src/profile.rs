//! One player at this machine, as both frontends meet them: their settings, their sound, and the
//! warnings that are due to them.

use std::collections::HashSet;
use std::net::SocketAddr;
use std::sync::Arc;

use boardgames_session::daily::Daily;
use boardgames_session::fault::Fault;
use boardgames_session::history::{History, Kept};
use boardgames_session::menus::Menus;
use boardgames_session::practice::DailyReport;
use boardgames_session::progress::{Event, Progress};
use boardgames_session::results::Summary;
use boardgames_session::{Entry, Labels, Language, PlayedGame, Setup, tr};

use crate::club::{Lobby, Member};
use crate::files::{Cause, shown};
use crate::invitation::Inviter;
use crate::locale::Charset;
use crate::machine::Machine;
use crate::progress::ProgressLog;
use crate::saves::{self, Save};
use crate::scores::Scores;
use crate::settings::{self, Settings, TETRIS_PREVIEW, Theme};
use crate::sound::{PLAYERS, Silence, Sound};
use crate::warning::Warning;
use crate::worker::Waker;
use crate::{clock, history, records};

/// The machine and the settings in force.
pub struct Profile {
    /// The games, the folders and the locale.
    pub machine: Machine,
    /// The settings, with whatever flags have overridden.
    pub settings: Settings,
    /// The language of play.
    pub language: Language,
    /// The music and the effects.
    pub sound: Sound,
    /// How a worker tells the frontend that it has news.
    pub waker: Waker,
    /// How a friend on another machine is let in. A guest has none.
    pub inviter: Option<Inviter>,
    /// Where invitations listen, if that was chosen.
    pub listen: Option<SocketAddr>,
    /// Whether a person types and reads as it goes, rather than a pipe.
    pub is_live: bool,
    /// Whether play is in line mode.
    pub is_line_mode: bool,
    /// Whether a record that the player asked for is incomplete.
    pub record_has_failed: bool,
    /// Their place among the guests of a server, if they are one.
    pub club: Option<Member>,
    /// Each of their open games holds a clone, and so is counted.
    pub(crate) open_games: Arc<()>,
    notices: Vec<Warning>,
    given: HashSet<String>,
    disk_has_failed: bool,
    /// Whether the player has yet to hear that the locale cannot show the wanted language.
    lacks_language: bool,
}

impl Profile {
    /// Reads the machine's settings, and lets `flags` override them. A faulty file leaves the
    /// defaults and a notice.
    pub fn open(machine: Machine, flags: impl FnOnce(&mut Settings)) -> Self {
        let (mut settings, notices) = match Settings::load(&machine) {
            Ok(settings) => (settings, Vec::new()),
            Err(error) => (Settings::default(), vec![Warning::LeftAlone(error)]),
        };
        // A chosen theme beats NO_COLOR. The default is no choice: every new file names it.
        if settings.theme == Theme::default() && machine.locale.refuses_colour {
            settings.theme = Theme::None;
        }
        flags(&mut settings);
        let sound = if machine.is_guest() { Sound::of_guest() } else { Sound::default() };
        let mut profile = Self {
            machine,
            settings,
            language: Language::English,
            sound,
            waker: Arc::new(|| ()),
            inviter: None,
            listen: None,
            is_live: true,
            is_line_mode: false,
            record_has_failed: false,
            club: None,
            open_games: Arc::default(),
            notices,
            given: HashSet::new(),
            disk_has_failed: false,
            lacks_language: false,
        };
        profile.sound.set_on(profile.settings.sound);
        profile.choose_language();
        profile
    }

    fn choose_language(&mut self) {
        let wanted = match self.settings.language {
            settings::Language::Auto => self.machine.locale.language,
            settings::Language::English => Language::English,
            settings::Language::Russian => Language::Russian,
        };
        self.lacks_language =
            wanted != Language::English && self.machine.locale.charset == Charset::Legacy;
        self.language = if self.lacks_language { Language::English } else { wanted };
    }

    /// Makes a change to the settings in force and to their file, which no flag's value reaches.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let had_sound = self.settings.sound;
        change(&mut self.settings);
        let stored = Settings::load(&self.machine).and_then(|mut stored| {
            change(&mut stored);
            stored.save(&self.machine)
        });
        self.notices.extend(stored.err().map(Warning::LeftAlone));
        self.choose_language();
        if self.settings.sound != had_sound {
            self.sound.set_on(self.settings.sound);
        }
    }

    /// Makes a change that is typed as `NAME VALUE`, and says so.
    ///
    /// # Errors
    /// With the reason why there is no such setting or value.
    pub fn change_setting(&mut self, typed: &str) -> Result<String, String> {
        let (machine, language) = (self.machine.clone(), self.language);
        self.settings.changed(typed.trim(), &machine).map_err(|error| match error.cause {
            Cause::Text(Fault::Syntax(_)) => tr!(language, "settings-how"),
            Cause::Text(fault) => fault.in_words(language),
            other => other.to_string(),
        })?;
        self.change_settings(|settings| {
            *settings = settings.changed(typed.trim(), &machine).unwrap_or(settings.clone())
        });
        Ok(tr!(self.language, "settings-changed"))
    }

    /// Switches the music and the effects on or off, for this run.
    pub fn toggle_sound(&mut self) {
        self.sound.set_on(!self.sound.is_on());
    }

    /// Whether the music is on, in words.
    pub fn sound_state(&self) -> String {
        tr!(self.language, if self.sound.is_on() { "music-on" } else { "music-off" })
    }

    /// How things are named in a game in which O starts or does not.
    pub fn labels(&self, o_starts: bool) -> Labels {
        Labels {
            language: self.language,
            first_column: self.settings.first_column.into(),
            o_starts,
            speech: self.settings.speech && self.is_line_mode,
            hides_ghost: !self.settings.tetris_ghost,
            hidden_previews: (TETRIS_PREVIEW.end() - self.settings.tetris_preview).into(),
        }
    }

    /// What this player gets who chooses nothing.
    pub fn setup(&self, game: Entry) -> Setup {
        let mut setup = Setup::new(game, self.language);
        if let Some(opponent) = self.settings.opponents.get(game.name()) {
            setup.players[1] = opponent.clone();
        }
        let name =
            |side| self.settings.names.get(side).filter(|name: &&String| !name.is_empty()).cloned();
        let own = name(0).or_else(|| Some(self.club.as_ref()?.name().to_owned()));
        let ratings = Scores::new(&self.machine.home).ratings(game);
        Setup { usual_names: [own, name(1)], ratings, can_invite: self.inviter.is_some(), ..setup }
    }

    /// Today's game.
    pub fn daily(&self, game: Entry) -> Setup {
        self.setup(game).of_day(clock::today())
    }

    /// The unfinished first try at today's game, which is the one that counts.
    pub fn first_try(&mut self, game: Entry) -> Option<Save> {
        let daily = Daily { game, date: clock::today(), is_puzzle: false };
        let id =
            self.progress().dailies.done(daily).filter(|it| it.first.is_none())?.first_id.clone();
        self.saves(Some(game))
            .into_iter()
            .find(|save| save.id.as_ref().map(ToString::to_string) == id)
    }

    /// What the log says of a daily game that has just ended, if it is one.
    pub fn daily_report(&mut self, played: &PlayedGame) -> Option<DailyReport> {
        let date = played.details.daily.filter(|_| played.outcome().is_some())?;
        let daily = Daily { game: played.entry, date, is_puzzle: false };
        Some(DailyReport::new(daily, &self.progress().dailies, self.language))
    }

    /// What this player has done in puzzles, lessons and daily games.
    pub fn progress(&mut self) -> Progress {
        let (events, warning) = ProgressLog::new(&self.machine.home).read();
        self.notices.extend(warning);
        events.into_iter().collect()
    }

    /// Adds to that.
    pub fn log_progress(&mut self, events: &[Event]) {
        ProgressLog::add_on(&self.machine, events).into_iter().for_each(|it| self.warn(it));
    }

    /// The launcher's lists as they stand today.
    pub fn menus(&mut self) -> Menus {
        let (progress, catalogue) = (self.progress(), self.machine.catalogue.clone());
        Menus { catalogue, progress, today: clock::today(), language: self.language }
    }

    /// A run of won endgames, of `game` or else of the first that has some.
    pub fn endgames(&self, game: Option<Entry>) -> Setup {
        let has_some = |game: &Entry| game.puzzles().is_some_and(|it| it.endgame.is_some());
        let game = game.or_else(|| self.machine.catalogue.games().find(has_some));
        self.setup(game.expect("Morris has endgames")).of_endgames()
    }

    /// The way to the server's other guests.
    ///
    /// # Errors
    /// With the text that says that this is no server.
    pub fn lobby(&self) -> Result<Lobby<'_>, String> {
        let lobby = self.club.as_ref().map(|member| member.lobby(self.language));
        lobby.ok_or_else(|| tr!(self.language, "lobby-none"))
    }

    /// The unfinished games of one kind or of all, newest first.
    pub fn saves(&mut self, game: Option<Entry>) -> Vec<Save> {
        let (saves, warnings) = saves::list(&self.machine, game);
        self.notices.extend(warnings);
        saves
    }

    /// The last finished game of one kind or of any.
    ///
    /// # Errors
    /// With the text that says why there is none.
    pub fn last_finished(&self, game: Option<Entry>) -> Result<PlayedGame, String> {
        let path = history::last_finished(&self.machine, game);
        let path = path.ok_or_else(|| tr!(self.language, "scores-none"))?;
        records::open(&path, &self.machine.catalogue).map_err(|error| error.to_string())
    }

    /// Every finished game.
    pub fn history(&mut self) -> History {
        let (history, warnings) = history::list(&self.machine, self.language);
        self.notices.extend(warnings);
        history
    }

    /// Replays a game of the history.
    ///
    /// # Errors
    /// With the text that says what is wrong with its record.
    pub fn open_kept(&self, kept: &Kept) -> Result<PlayedGame, String> {
        records::open(&history::path(&self.machine.home, kept), &self.machine.catalogue)
            .map_err(|error| error.in_words(self.language))
    }

    /// Exports a game of the history, and says where to.
    ///
    /// # Errors
    /// As for [`history::export`].
    pub fn export(&self, history: &History, kept: &Kept, typed: &str) -> Result<String, String> {
        history::export(&self.machine, history, kept, typed, self.language)
    }

    /// Deletes a game of the history, and says so.
    ///
    /// # Errors
    /// With the text that says why it stays.
    pub fn delete_kept(&self, history: &History, kept: &Kept) -> Result<String, String> {
        let language = self.language;
        match history::delete(&self.machine.home, kept) {
            Ok(()) => Ok(tr!(language, "history-deleted", game = history.describe(kept))),
            Err(error) => {
                Err(tr!(language, "history-not-deleted", cause = error.in_words(language)))
            }
        }
    }

    /// The sums over every finished game.
    ///
    /// # Errors
    /// With the text that says what is wrong with the log.
    pub fn scores(&self) -> Result<Summary, String> {
        let summary =
            Scores::new(&self.machine.home).summary(&self.machine.catalogue, self.language);
        summary.map_err(|error| error.in_words(self.language))
    }

    /// Keeps a warning for the player.
    pub fn warn(&mut self, warning: Warning) {
        self.record_has_failed |= matches!(warning, Warning::NotRecorded(..));
        // A full or read-only disk fails every write, and one warning of it is enough.
        let is_disk = matches!(warning, Warning::NotSaved(..));
        if !(is_disk && std::mem::replace(&mut self.disk_has_failed, true)) {
            self.notices.push(warning);
        }
    }

    /// The warnings that the player has not yet been given, in words. None is given twice.
    /// With them comes word of anyone in the club who waits for a game.
    pub fn take_notices(&mut self) -> Vec<String> {
        let language = self.language;
        // Where the server keeps a guest's files is not their business.
        let hidden = self.machine.is_guest().then(|| shown(self.machine.home.data()));
        let notices = self.notices.drain(..).map(|warning| match &hidden {
            Some(folder) => warning.in_words(language).replace(folder, "~"),
            None => warning.in_words(language),
        });
        let silence = self.sound.take_silence().map(|silence| match silence {
            Silence::NoPlayer => tr!(language, "sound-no-player", players = PLAYERS.join(", ")),
            Silence::Guest => tr!(language, "guest-no-sound"),
            Silence::PlayersFailed => tr!(language, "sound-failed"),
        });
        let lack =
            std::mem::take(&mut self.lacks_language).then(|| tr!(language, "language-needs-utf8"));
        let calls = self.club.iter().flat_map(|member| member.take_calls(&self.waker, language));
        notices
            .chain(silence)
            .chain(lack)
            .filter(|notice| self.given.insert(notice.clone()))
            .chain(calls)
            .collect()
    }
}
