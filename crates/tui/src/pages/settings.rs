//! The settings screen. Each change takes effect and is stored at once.

use boardgames_core::games::Direction;
use boardgames_host::Profile;
use boardgames_host::settings::{Animation, Binding, KeySet, Language, Settings, Theme};
use boardgames_session::printable::fit;
use boardgames_session::{Entry, Field, Setup, tr};
use crossterm::event::KeyCode;

use super::list::{Detail, List, Row};
use super::{Context, Flow, Input, Page};
use crate::chrome::{Sheet, draw_legend};
use crate::games::DIAGONALS;
use crate::keys::{Command, Key, Keymap, NAMES};
use crate::paint::{Canvas, Tone};

const DELAYS: [u16; 8] = [50, 83, 100, 133, 167, 200, 250, 300];
const REPEATS: [u16; 6] = [0, 16, 33, 50, 66, 100];
const SOFT_DROPS: [u16; 6] = [0, 8, 16, 33, 50, 100];
const PREVIEWS: [u16; 6] = [0, 1, 2, 3, 4, 5];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Name(usize),
    Theme,
    Ascii,
    Speech,
    Animation,
    Language,
    Sound,
    Opponent(Entry),
    FirstColumn,
    Delay,
    Repeat,
    SoftDrop,
    Ghost,
    Preview,
    KeySet,
    Keys(&'static str, Command),
}

impl Setting {
    fn all(profile: &Profile) -> Vec<Self> {
        let looks = [
            Self::Name(0),
            Self::Name(1),
            Self::Theme,
            Self::Ascii,
            Self::Animation,
            Self::Language,
            Self::Sound,
            Self::Speech,
            Self::KeySet,
        ];
        let for_two =
            profile.machine.catalogue.games().filter(|&game| profile.setup(game).sides() == 2);
        let games = for_two.map(Self::Opponent).chain([
            Self::FirstColumn,
            Self::Delay,
            Self::Repeat,
            Self::SoftDrop,
            Self::Ghost,
            Self::Preview,
        ]);
        looks
            .into_iter()
            .chain(games)
            .chain(NAMES.iter().map(|&(name, command)| Self::Keys(name, command)))
            .collect()
    }

    fn row(self, context: &Context) -> Row {
        let (settings, language) = (&context.profile.settings, context.language());
        let word = |key: &str, value: &str| {
            (
                tr!(language, &format!("setting-{key}")),
                Detail::Choice(tr!(language, &format!("{key}-{value}"))),
            )
        };
        let switch = |key, on| {
            (
                tr!(language, key),
                Detail::Choice(tr!(language, if on { "value-on" } else { "value-off" })),
            )
        };
        let millis = |key, millis: u16| {
            (tr!(language, key), Detail::Choice(tr!(language, "milliseconds", millis = millis)))
        };
        let (label, detail) = match self {
            Self::Name(side) => {
                let name = settings.names.get(side).cloned().unwrap_or_default();
                (tr!(language, "setting-name", number = side + 1), Detail::Text(name))
            }
            Self::Theme => word("theme", settings.theme.name()),
            Self::Animation => word("animation", settings.animation.name()),
            Self::Language => word("language", settings.language.name()),
            Self::KeySet => word("key-set", settings.key_set.name()),
            Self::Ascii => switch("setting-ascii", settings.ascii),
            Self::Sound => switch("setting-sound", settings.sound),
            Self::Opponent(game) => {
                let (setup, field) = (context.profile.setup(game), Field::Player(1));
                (
                    tr!(language, "setting-opponent", game = game.about("name", language)),
                    Detail::Choice(setup.show(field, &setup.answer(field))),
                )
            }
            Self::FirstColumn => (
                tr!(language, "setting-first-column"),
                Detail::Choice(settings.first_column.to_string()),
            ),
            Self::Delay => millis("setting-delay", settings.tetris_delay_ms),
            Self::Repeat => millis("setting-repeat", settings.tetris_repeat_ms),
            Self::SoftDrop if settings.tetris_soft_drop_ms == 0 => word("soft-drop", "at-once"),
            Self::SoftDrop => millis("setting-soft-drop", settings.tetris_soft_drop_ms),
            Self::Ghost => switch("setting-ghost", settings.tetris_ghost),
            Self::Preview => (
                tr!(language, "setting-preview"),
                Detail::Choice(settings.tetris_preview.to_string()),
            ),
            Self::Speech => switch("setting-speech", settings.speech),
            Self::Keys(name, command) => {
                let mut keys = Vec::new();
                for key in keymaps(context).iter().flat_map(|keymap| keymap.keys(command)) {
                    let name = key.shown(language);
                    keys.extend((!keys.contains(&name)).then_some(name));
                }
                (
                    tr!(
                        language,
                        "setting-key",
                        command = tr!(language, &format!("command-{name}"))
                    ),
                    Detail::Note(format!("  {}", keys.join(" "))),
                )
            }
        };
        Row { label, detail }
    }

    /// Sets it in `settings` to the value beside the one that it has in `shown`.
    fn step(self, settings: &mut Settings, shown: &Settings, forwards: bool) {
        fn beside<T: Copy + PartialEq>(values: &[T], value: T, forwards: bool) -> T {
            let at = values.iter().position(|&other| other == value).unwrap_or(0);
            values[(at + if forwards { 1 } else { values.len() - 1 }) % values.len()]
        }
        match self {
            Self::Theme => settings.theme = beside(&Theme::ALL, shown.theme, forwards),
            Self::Animation => {
                settings.animation = beside(&Animation::ALL, shown.animation, forwards)
            }
            Self::Language => settings.language = beside(&Language::ALL, shown.language, forwards),
            Self::KeySet => settings.key_set = beside(&KeySet::ALL, shown.key_set, forwards),
            Self::Ascii => settings.ascii = !shown.ascii,
            Self::Sound => settings.sound = !shown.sound,
            Self::FirstColumn => settings.first_column = 1 - shown.first_column,
            Self::Delay => {
                settings.tetris_delay_ms = beside(&DELAYS, shown.tetris_delay_ms, forwards)
            }
            Self::Repeat => {
                settings.tetris_repeat_ms = beside(&REPEATS, shown.tetris_repeat_ms, forwards)
            }
            Self::SoftDrop => {
                settings.tetris_soft_drop_ms =
                    beside(&SOFT_DROPS, shown.tetris_soft_drop_ms, forwards)
            }
            Self::Ghost => settings.tetris_ghost = !shown.tetris_ghost,
            Self::Preview => {
                settings.tetris_preview = beside(&PREVIEWS, shown.tetris_preview, forwards)
            }
            Self::Speech => settings.speech = !shown.speech,
            Self::Opponent(game) => {
                let mut setup = Setup::new(game, Default::default());
                if let Some(opponent) = shown.opponents.get(game.name()) {
                    setup.players[1] = opponent.clone();
                }
                setup.cycle(Field::Player(1), forwards);
                settings.opponents.insert(game.to_string(), setup.players[1].clone());
            }
            Self::Name(_) | Self::Keys(..) => {}
        }
    }
}

/// The keys of each game.
fn keymaps(context: &Context) -> Vec<Keymap> {
    let games = context.profile.machine.catalogue.games();
    let keymap = |game| {
        context.keymap_of_game(&context.profile.setup(game), context.screen(game).manner().keys)
    };
    games.map(keymap).collect()
}

/// Where the commands are that the vi set displaces.
fn about_vi(context: &Context) -> String {
    let keymaps = keymaps(context);
    let [hint, lock, diagonals] = [&[Command::Hint], &[Command::Lock], DIAGONALS].map(|commands| {
        keymaps.iter().map(|keymap| keymap.label(commands)).max().unwrap_or_default()
    });
    tr!(context.language(), "settings-vi", hint = hint, lock = lock, diagonals = diagonals)
}

#[derive(Default)]
pub struct SettingsPage {
    list: List,
    /// Whether the selected name has been typed in since it was selected.
    is_typing: bool,
    /// Whether the next key is to be bound to the selected command.
    awaits_key: bool,
    error: Option<String>,
}

impl SettingsPage {
    pub fn open() -> Box<dyn Page> {
        Box::new(Self::default())
    }

    /// Binds `key`, unless it means something else in a game that has the command.
    fn bind(name: &str, command: Command, key: Key, context: &mut Context) -> Result<(), String> {
        let (keymaps, language) = (keymaps(context).into_iter(), context.language());
        let mut meanings = keymaps
            .filter(|map| map.keys(command).next().is_some())
            .filter(|map| map.keys(command).all(|own| own != key))
            .filter_map(|map| map.command(key));
        match (meanings.find(|&other| other != command), key.name()) {
            (None, Some(key)) => {
                context.profile.change_settings(|settings| {
                    settings.keys.retain(|binding| binding.command != name);
                    settings.keys.push(Binding {
                        command: name.into(),
                        keys: vec![key.clone()],
                        line: None,
                    });
                });
                Ok(())
            }
            _ => Err(tr!(language, "settings-key-taken", key = key.shown(language))),
        }
    }
}

impl Page for SettingsPage {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let all = Setting::all(&context.profile);
        let (path, language) = (context.profile.machine.home.settings(), context.language());
        let selected = all[self.list.selected];
        let is_vi = selected == Setting::KeySet && context.profile.settings.key_set == KeySet::Vi;
        let message = match (&self.error, self.awaits_key) {
            (Some(error), _) => (error.clone(), Tone::Bad),
            (None, true) => (tr!(language, "settings-press-key"), Tone::Accent),
            (None, false) if is_vi => (fit(&about_vi(context), 78), Tone::Accent),
            (None, false) if context.profile.machine.is_guest() => (String::new(), Tone::Dim),
            (None, false) => (fit(&path.to_string_lossy(), 78), Tone::Dim),
        };
        let sheet = Sheet {
            title: tr!(language, "menu-settings"),
            message: Some(message),
            ..Sheet::default()
        };
        let body = sheet.draw_edges(canvas);
        let rows: Vec<_> = all.iter().map(|setting| setting.row(context)).collect();
        self.list.draw(canvas, body.centred(74, body.h - 2), &rows, 44, 1);
        let mut legend =
            vec![(&[Command::Go(Direction::Up), Command::Go(Direction::Down)][..], "key-choose")];
        match selected {
            Setting::Keys(..) => legend
                .extend([(&[Command::Confirm][..], "key-change"), (&[Command::Undo], "key-usual")]),
            Setting::Name(_) => {}
            _ => legend.push((
                &[Command::Go(Direction::Left), Command::Go(Direction::Right)],
                "key-change",
            )),
        }
        let keymap =
            if self.is_typing { Keymap::for_typing(&[], language) } else { context.keymap(&[]) };
        draw_legend(canvas, &keymap, &legend, &vec![(&[Command::Cancel], "key-back")]);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let (shown, all) = (context.profile.settings.clone(), Setting::all(&context.profile));
        match (all[self.list.selected], &input) {
            (_, Input::Release(_)) => return Flow::Stay,
            (Setting::Keys(name, command), &Input::Key(code))
                if std::mem::take(&mut self.awaits_key) =>
            {
                self.error = (code != KeyCode::Esc)
                    .then(|| Self::bind(name, command, code.into(), context).err())
                    .flatten();
                return Flow::Stay;
            }
            (Setting::Name(side), _) if self.is_typing || input.vi_step(context).is_none() => {
                let mut names = shown.names.clone();
                names.resize(names.len().max(side + 1), String::new());
                if input.edit(&mut names[side]) {
                    self.is_typing = true;
                    context.profile.change_settings(|settings| settings.names.clone_from(&names));
                    return Flow::Stay;
                }
            }
            _ => {}
        }
        (self.error, self.awaits_key) = (None, false);
        let before = self.list.selected;
        let command = self.list.steer(
            &input,
            input.command(&context.keymap(&[])),
            all.len(),
            Command::Confirm,
        );
        self.is_typing &= self.list.selected == before;
        match (command, all[self.list.selected]) {
            (Some(Command::Back | Command::Cancel), _) => return Flow::Back,
            (Some(Command::Confirm), Setting::Keys(..)) => self.awaits_key = true,
            (Some(Command::Undo), Setting::Keys(name, _)) => {
                context.profile.change_settings(|settings| {
                    settings.keys.retain(|binding| binding.command != name)
                });
            }
            (Some(command @ (Command::Confirm | Command::Go(_))), setting) => {
                let forwards = command != Command::Go(Direction::Left);
                context
                    .profile
                    .change_settings(|settings| setting.step(settings, &shown, forwards));
            }
            _ => {}
        }
        Flow::Stay
    }
}
