//! The catalogue of every text that a player reads. The texts are the Fluent files under `texts/`.

use std::cell::Cell;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use boardgames_core::{GameId, Listed, Refusal, with_game};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use crate::presented::Presented;
use crate::printable::quoted;

/// One Fluent file in each [`Language`].
pub type Sources = [&'static str; Language::ALL.len()];

macro_rules! sources {
    ($name:literal) => {
        [
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/texts/en/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/texts/ru/", $name, ".ftl")),
        ]
    };
}
pub(crate) use sources;

const SHARED: &[Sources] =
    &[sources!("launcher"), sources!("coach"), sources!("play"), sources!("settings")];

/// The text with a key, in the current language: `tr!("wins", name = "Ann")`.
#[macro_export]
macro_rules! tr {
    ($key:expr) => {
        $crate::texts::text($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::texts::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::texts::text($key, Some(&arguments))
    }};
}

/// A language that all texts exist in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ru`.
    Russian,
}

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// Makes it the language of the texts that this thread looks up.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    /// The language of the texts that this thread looks up.
    pub fn current() -> Self {
        CURRENT.get()
    }

    fn find(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.bundle();
        let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    fn sources(self) -> impl Iterator<Item = &'static str> {
        let games = GameId::ALL.iter().map(|&id| with_game!(id, G => G::TEXTS));
        SHARED.iter().copied().chain(games).map(move |sources| sources[self as usize])
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.to_string().parse().expect("a language's code is a locale");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals draw the marks that isolate an argument's direction.
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.replace('\r', ""));
                bundle
                    .add_resource(resource.expect("the texts are valid Fluent"))
                    .expect("no key has two texts");
            }
            bundle
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["en", "ru"][*self as usize])
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().split(['-', '_', '.', '@']).next() {
            Some("en" | "english") => Ok(Self::English),
            Some("ru" | "russian" | "русский") => Ok(Self::Russian),
            _ => Err(format!("there is no language {}: use en or ru", quoted(text))),
        }
    }
}

/// The text with that key, if there is one.
pub fn find(key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
    Language::current().find(key, arguments).or_else(|| Language::English.find(key, arguments))
}

/// What [`tr!`] calls. A missing text fails a test, and in a release stands as its key.
pub fn text(key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let text = find(key, arguments);
    debug_assert!(text.is_some(), "there is no text {key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// One of the texts that every game has: `name`, `blurb`, `rules`, `tips` or `moves`.
pub fn about(game: GameId, topic: &str) -> String {
    tr!(&format!("{topic}-{game}"))
}

/// Why a move was refused.
pub fn refusal<G: Listed>(broken: &G::Error) -> String {
    let code = broken.code();
    find(&format!("refusal-{}-{code}", G::NAME), None)
        .unwrap_or_else(|| tr!(&format!("refusal-{code}")))
}

/// The game that a player names, by a name of the catalogue or by its name in this language.
///
/// # Errors
/// With the text that says there is none.
pub fn game_named(typed: &str) -> Result<GameId, String> {
    let translated = |&id: &GameId| about(id, "name").to_lowercase() == typed.trim().to_lowercase();
    GameId::ALL.iter().copied().find(translated).map_or_else(|| typed.parse(), Ok).map_err(
        |unknown: boardgames_core::UnknownGame| match unknown.suggestion() {
            Some(near) => tr!("launcher-did-you-mean", typed = quoted(typed), game = near.name()),
            None => tr!("launcher-unknown", typed = quoted(typed)),
        },
    )
}

/// Whether `typed` is one of the words for the command `name`, in this language or in English.
pub fn is_word(name: &str, typed: &str) -> bool {
    let (key, typed) = (format!("word-{name}"), typed.to_lowercase());
    let mut words =
        [Language::current(), Language::English].into_iter().filter_map(|l| l.find(&key, None));
    words.any(|words| words.split(' ').any(|word| word == typed))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use boardgames_core::Game;

    use super::*;

    /// Each key of a language, with the arguments that its text uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in language.sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            key = line
                .split_once(" =")
                .map(|(key, _)| key)
                .filter(|key| !key.starts_with(' '))
                .unwrap_or(key);
            let arguments = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            keys.entry(key).or_default().extend(arguments);
        }
        keys.remove("");
        keys
    }

    #[test]
    fn every_text_is_in_every_language_with_the_same_arguments() {
        let (english, russian) = (keys(Language::English), keys(Language::Russian));
        for key in english.keys().chain(russian.keys()) {
            assert_eq!(english.get(key), russian.get(key), "{key}");
        }
    }

    #[test]
    fn every_game_has_its_texts_and_one_for_each_refusal() {
        let keys = keys(Language::English);
        for &id in GameId::ALL {
            for topic in ["name", "blurb", "rules", "tips", "controls", "moves"] {
                assert!(keys.contains_key(format!("{topic}-{id}").as_str()), "{topic}-{id}");
            }
            for code in with_game!(id, G => <G as Game>::Error::CODES) {
                let (own, common) = (format!("refusal-{id}-{code}"), format!("refusal-{code}"));
                assert!(
                    keys.contains_key(own.as_str()) || keys.contains_key(common.as_str()),
                    "{own}"
                );
            }
        }
    }

    #[test]
    fn russian_plurals_follow_the_last_digits() {
        Language::Russian.choose();
        let shots = [1, 3, 11, 21, 44, 45].map(|shots| tr!("merit-shots", shots = shots));
        let right = "1 выстрел, 3 выстрела, 11 выстрелов, 21 выстрел, 44 выстрела, 45 выстрелов";
        assert_eq!(shots.join(", "), right);
        assert_eq!(game_named("морской бой"), Ok(GameId::Battleships));
        assert!(is_word("quit", "ВЫХОД") && is_word("quit", "quit"));
    }
}
