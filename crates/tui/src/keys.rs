//! Keys, and the commands that they stand for. The same key means the same in every game.

use std::str::FromStr;

use boardgames_core::games::Direction;
use boardgames_host::settings::KeySet;
use boardgames_session::{Language, tr};
use crossterm::event::KeyCode;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Go(Direction),
    Confirm,
    Cancel,
    Help,
    Undo,
    Hint,
    Pause,
    Restart,
    Back,
    Type,
    Music,
    Values,
    Autoplay,
    Faster,
    Slower,
    Review,
    Why,
    Better,
    Practise,
    Sides,
    TurnRight,
    TurnLeft,
    HalfTurn,
    /// The soft drop where it is set to go to the ground at once. It has no key of its own.
    Sink,
    Hold,
    Lock,
    Rush,
    Zoom,
    Shuffle,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Explore,
    Earlier,
    Later,
    Variation,
    Cut,
    SetUp,
    PlayOn,
    Share,
    Export,
    Delete,
    Offers,
    Draw,
    Resign,
    Accept,
    Decline,
    Chat,
    Watch,
    DaysBest,
    /// A letter with which a typed move starts. It hides any other meaning of its key.
    Letter(char),
    /// Digits name cells, columns and directions, and cannot be bound to anything else.
    Digit(u8),
}

/// The name of each command in the settings file and the catalogue of texts.
pub const NAMES: &[(&str, Command)] = &[
    ("left", Command::Go(Direction::Left)),
    ("right", Command::Go(Direction::Right)),
    ("up", Command::Go(Direction::Up)),
    ("down", Command::Go(Direction::Down)),
    ("confirm", Command::Confirm),
    ("cancel", Command::Cancel),
    ("help", Command::Help),
    ("undo", Command::Undo),
    ("hint", Command::Hint),
    ("pause", Command::Pause),
    ("restart", Command::Restart),
    ("back", Command::Back),
    ("type", Command::Type),
    ("music", Command::Music),
    ("values", Command::Values),
    ("autoplay", Command::Autoplay),
    ("faster", Command::Faster),
    ("slower", Command::Slower),
    ("review", Command::Review),
    ("turn-right", Command::TurnRight),
    ("turn-left", Command::TurnLeft),
    ("half-turn", Command::HalfTurn),
    ("hold", Command::Hold),
    ("lock", Command::Lock),
    ("rush", Command::Rush),
    ("zoom", Command::Zoom),
    ("shuffle", Command::Shuffle),
    ("up-left", Command::UpLeft),
    ("up-right", Command::UpRight),
    ("down-left", Command::DownLeft),
    ("down-right", Command::DownRight),
    ("why", Command::Why),
    ("better", Command::Better),
    ("practise", Command::Practise),
    ("sides", Command::Sides),
    ("explore", Command::Explore),
    ("earlier", Command::Earlier),
    ("later", Command::Later),
    ("variation", Command::Variation),
    ("cut", Command::Cut),
    ("set-up", Command::SetUp),
    ("play-on", Command::PlayOn),
    ("share", Command::Share),
    ("offers", Command::Offers),
    ("draw", Command::Draw),
    ("resign", Command::Resign),
    ("accept", Command::Accept),
    ("decline", Command::Decline),
    ("chat", Command::Chat),
];

/// Commands with the names of their keys, split on spaces.
pub type KeyTable = &'static [(Command, &'static str)];

/// The keys of every page.
pub const COMMON: KeyTable = &[
    (Command::Go(Direction::Left), "left"),
    (Command::Go(Direction::Right), "right"),
    (Command::Go(Direction::Up), "up"),
    (Command::Go(Direction::Down), "down"),
    (Command::Confirm, "enter space"),
    (Command::Cancel, "esc"),
    (Command::Help, "? f1"),
    (Command::Undo, "u backspace"),
    (Command::Hint, "h"),
    (Command::Pause, "p"),
    (Command::Restart, "r"),
    (Command::Back, "q"),
    (Command::Type, ":"),
    (Command::Music, "m"),
    (Command::Values, "v"),
    (Command::Autoplay, "tab"),
    (Command::Faster, "+ ="),
    (Command::Slower, "-"),
    (Command::Review, "e"),
];

/// What the solo games add for the left hand.
pub const WASD: KeyTable = &[
    (Command::Go(Direction::Left), "a"),
    (Command::Go(Direction::Right), "d"),
    (Command::Go(Direction::Up), "w"),
    (Command::Go(Direction::Down), "s"),
];

/// What a game for two adds.
pub const MANNERS: KeyTable = &[
    (Command::Offers, "o"),
    (Command::Draw, "d"),
    (Command::Resign, "g"),
    (Command::Accept, "y"),
    (Command::Decline, "n"),
    (Command::Chat, "t"),
];

/// What [`KeySet::Vi`] gives the commands that a page has: those that move, and those that they displace.
const VI: KeyTable = &[
    (Command::Go(Direction::Left), "h"),
    (Command::Go(Direction::Down), "j"),
    (Command::Go(Direction::Up), "k"),
    (Command::Go(Direction::Right), "l"),
    (Command::UpLeft, "y"),
    (Command::UpRight, "u"),
    (Command::DownLeft, "b"),
    (Command::DownRight, "n"),
    (Command::Hint, "i"),
    (Command::Lock, "c"),
];

const NAMED_KEYS: &[(&str, KeyCode)] = &[
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("enter", KeyCode::Enter),
    ("space", KeyCode::Char(' ')),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

/// The letters of other layouts, each with what the same keys type in the English one.
const LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl:'zxcvbnm,."),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl:zxcvbnm,."),
];

/// A key, whatever the state of Caps Lock, and in any of the [`LAYOUTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode);

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        let KeyCode::Char(typed) = code else { return Self(code) };
        let letter = typed.to_lowercase().next().unwrap_or(typed);
        let mut pairs = LAYOUTS.iter().flat_map(|(own, english)| own.chars().zip(english.chars()));
        Self(KeyCode::Char(pairs.find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)))
    }
}

impl From<Key> for KeyCode {
    fn from(key: Key) -> Self {
        key.0
    }
}

impl FromStr for Key {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let name = name.trim().to_lowercase();
        let named = NAMED_KEYS.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
        let function = name.strip_prefix('f').and_then(|n| n.parse().ok()).map(KeyCode::F);
        let letter = name.parse().ok().filter(|c: &char| !c.is_control()).map(KeyCode::Char);
        named.or(letter).or(function).map(Self::from).ok_or(())
    }
}

impl Key {
    /// Its name in the settings file, if it has one.
    pub fn name(self) -> Option<String> {
        match (NAMED_KEYS.iter().find(|entry| entry.1 == self.0), self.0) {
            (Some((name, _)), _) => Some((*name).to_owned()),
            (_, KeyCode::Char(letter)) => Some(letter.into()),
            (_, KeyCode::F(number)) => Some(format!("f{number}")),
            _ => None,
        }
    }

    pub fn digit(self) -> Option<u8> {
        Some(self.0.as_char()?.to_digit(10)? as u8)
    }
}

impl Key {
    /// Its name as it is shown to a player.
    pub fn shown(self, language: Language) -> String {
        match self.0 {
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::Char(' ') => tr!(language, "key-space"),
            KeyCode::Char(letter) => letter.into(),
            _ => {
                let name = self.name().unwrap_or_default();
                let (first, rest) = name.split_at(name.len().min(1));
                first.to_uppercase() + rest
            }
        }
    }
}

/// The keys of which the terminal has reported a release or a repeat, and so will report more.
#[derive(Debug, Default)]
pub struct Releases(Vec<Key>);

impl Releases {
    pub fn note(&mut self, key: Key) {
        if !self.0.contains(&key) {
            self.0.push(key);
        }
    }

    /// Whether the terminal will say when `key` goes up. One that does for any key does for the
    /// arrows, but it may send a key that types text as that text alone.
    pub fn will_come(&self, key: Key) -> bool {
        let is_arrow =
            matches!(key.0, KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down);
        cfg!(windows) || self.0.contains(&key) || (is_arrow && !self.0.is_empty())
    }
}

/// The keys in force on one page.
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    keys: Vec<(Key, Command)>,
    /// The language that keys and buttons are named in.
    pub language: Language,
}

impl Keymap {
    /// The common keys and those of `tables`, under those of `set`. A command among the player's
    /// `own` keeps only those.
    pub fn new(
        tables: &[KeyTable],
        set: KeySet,
        own: &[(Key, Command)],
        language: Language,
    ) -> Self {
        let mut usual: Vec<_> =
            [COMMON].iter().chain(tables).flat_map(|table| bindings(table)).collect();
        let applies = |binding: &(Key, Command)| usual.iter().any(|other| other.1 == binding.1);
        let mut keys: Vec<_> = own.iter().copied().filter(applies).collect();
        let vi: Vec<_> = bindings(VI).filter(|it| set == KeySet::Vi && applies(it)).collect();
        usual.retain(|binding| vi.iter().all(|other| other.0 != binding.0));
        usual.splice(..0, vi);
        let replaced =
            |usual: &(Key, Command)| keys.iter().any(|b| b.0 == usual.0 || b.1 == usual.1);
        let kept: Vec<_> = usual.iter().copied().filter(|binding| !replaced(binding)).collect();
        keys.extend(kept);
        // A common key that a table names again becomes its command's chief one.
        keys.sort_by_key(|binding| usual.iter().filter(|&other| other == binding).count() < 2);
        keys.dedup();
        Self { keys, language }
    }

    /// The keys while letters are typed, when neither vi's nor the player's own apply.
    pub fn for_typing(tables: &[KeyTable], language: Language) -> Self {
        Self::new(tables, KeySet::Arrows, &[], language)
    }

    /// These keys while no move can be typed, when letters have their other meanings.
    pub fn without_letters(&self) -> Self {
        let keys = self.keys.iter().filter(|binding| !matches!(binding.1, Command::Letter(_)));
        Self { keys: keys.copied().collect(), ..*self }
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        let bound = self.keys.iter().filter(|binding| binding.0 == key).map(|binding| binding.1);
        let bound = bound.min_by_key(|command| !matches!(command, Command::Letter(_)));
        key.digit().map(Command::Digit).or(bound)
    }

    /// Whether `key` starts a typed move.
    pub fn is_letter(&self, key: Key) -> bool {
        matches!(self.command(key), Some(Command::Letter(_)))
    }

    /// The keys of a command, the chief one first.
    pub fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.keys.iter().filter(move |binding| binding.1 == command).map(|binding| binding.0)
    }

    /// Each of `commands` that has a key, after the name of its chief one.
    pub fn chief_keys(&self, commands: &[Command]) -> Vec<(String, Command)> {
        let chief = |&command: &Command| {
            let key = self.keys(command).min_by_key(|&key| self.is_letter(key))?;
            Some((key.shown(self.language), command))
        };
        let mut keys: Vec<_> = commands.iter().filter_map(chief).collect();
        // Those of vi are known in the order in which they lie.
        if keys.iter().all(|(name, _)| ["h", "j", "k", "l"].contains(&name.as_str())) {
            keys.sort_by(|one, other| one.0.cmp(&other.0));
        }
        keys
    }

    /// The chief key of each of `commands`, run together: `←→`.
    pub fn label(&self, commands: &[Command]) -> String {
        let keys: Vec<_> = self.chief_keys(commands).into_iter().map(|(name, _)| name).collect();
        keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { "/" })
    }
}

/// Each key of a table with its command.
pub fn bindings(table: KeyTable) -> impl Iterator<Item = (Key, Command)> {
    table.iter().flat_map(|&(command, names)| {
        names.split(' ').map(move |name| (name.parse().expect("a table names real keys"), command))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_and_the_layout_change_nothing() {
        let keymap = Keymap::for_typing(&[], Language::English);
        for typed in ['u', 'U', 'г', 'Г', 'θ', 'Θ', 'ו'] {
            assert_eq!(keymap.command(KeyCode::Char(typed).into()), Some(Command::Undo));
        }
        assert_eq!(keymap.command(KeyCode::Char('Ж').into()), Some(Command::Type));
    }

    #[test]
    fn an_own_binding_replaces_the_usual_keys_where_its_command_exists() {
        let key = |name: &str| name.parse::<Key>().unwrap();
        let keymap = Keymap::new(
            &[],
            KeySet::Arrows,
            &[(key("F2"), Command::Undo), (key("h"), Command::Hold)],
            Language::English,
        );
        assert_eq!(keymap.command(key("f2")), Some(Command::Undo));
        assert_eq!(keymap.command(key("u")), None);
        assert_eq!(keymap.command(key("h")), Some(Command::Hint));
    }
}
