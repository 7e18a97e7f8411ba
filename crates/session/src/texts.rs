//! The catalogue of every text that a player reads. The texts are the Fluent files under `texts/`.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use boardgames_core::Seat;
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use crate::printable::quoted;

macro_rules! sources {
    ($($name:literal)*) => {
        [
            &[$(include_str!(concat!("../texts/en/", $name, ".ftl"))),*],
            &[$(include_str!(concat!("../texts/ru/", $name, ".ftl"))),*],
        ]
    };
}

/// The Fluent files of each [`Language`].
const SOURCES: [&[&str]; Language::ALL.len()] = sources!(
    "launcher" "coach" "play" "settings"
    "ladder"
    "review"
    "explore"
    "network"
    "history"
    "manners" "lobby"
    "practice" "advise"
    "tables"
    "speech"
    "tictactoe" "connect4" "morris" "battleships" "2048" "tetris" "snake" "greed" "pipes"
);

/// The text with a key, in a [`Language`] or that of some [`Labels`]: `tr!(labels, "wins", name = "Ann")`.
#[macro_export]
macro_rules! tr {
    ($language:expr, $key:expr) => {
        $crate::texts::text($language, $key, None)
    };
    ($language:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::texts::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::texts::text($language, $key, Some(&arguments))
    }};
}

/// What [`tr!`] calls. A missing text fails a test, and in a release stands as its key.
/// For labels with speech, a text `spoken-KEY` stands in for the text `KEY`.
pub fn text(labels: impl Into<Labels>, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
    let Labels { language, speech, .. } = labels.into();
    let spoken = speech.then(|| language.find_with(&format!("spoken-{key}"), arguments));
    let text = spoken.flatten().or_else(|| language.find_with(key, arguments));
    debug_assert!(text.is_some(), "there is no text {key}");
    text.unwrap_or_else(|| key.to_owned())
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

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// The text with that key, if there is one.
    pub fn find(self, key: &str) -> Option<String> {
        self.find_with(key, None)
    }

    pub(crate) fn find_with(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let bundle = self.bundle();
        let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    /// Whether `typed` is one of the words for the command `name`, in this language or in English.
    pub fn is_word(self, name: &str, typed: &str) -> bool {
        let (key, typed) = (format!("word-{name}"), typed.to_lowercase());
        let mut words =
            [self, Self::English].into_iter().filter_map(|language| language.find(&key));
        words.any(|words| words.split(' ').any(|word| word == typed))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.to_string().parse().expect("a language's code is a locale");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals draw the marks that isolate an argument's direction.
            bundle.set_use_isolating(false);
            for source in SOURCES[self as usize] {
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

/// How one viewer has things named and shown. Notation and records are never affected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The language of all words.
    pub language: Language,
    /// The number over Connect Four's leftmost column.
    pub first_column: usize,
    /// Whether the side that starts plays O.
    pub o_starts: bool,
    /// Whether the words are for a screen reader.
    pub speech: bool,
    /// Whether Tetris keeps from showing where the piece would land.
    pub hides_ghost: bool,
    /// How many of the last pieces of Tetris's preview are not shown.
    pub hidden_previews: usize,
}

impl Labels {
    /// The names that notation uses.
    pub const NOTATION: Self = Self {
        language: Language::English,
        first_column: 1,
        o_starts: false,
        speech: false,
        hides_ghost: false,
        hidden_previews: 0,
    };

    /// `X` or `O`.
    pub fn mark(self, seat: Seat) -> char {
        if (seat == Seat::First) != self.o_starts { 'X' } else { 'O' }
    }
}

impl From<Language> for Labels {
    fn from(language: Language) -> Self {
        Self { language, ..Self::default() }
    }
}

impl From<Labels> for Language {
    fn from(labels: Labels) -> Self {
        labels.language
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::Catalogue;

    /// Each key of a language, with the arguments that its text uses.
    fn keys(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in SOURCES[language as usize]
            .iter()
            .flat_map(|source| source.lines())
            .filter(|line| !line.starts_with('#'))
        {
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
        for id in Catalogue::default().games() {
            for topic in ["name", "blurb", "rules", "tips", "controls", "moves"] {
                assert!(keys.contains_key(format!("{topic}-{id}").as_str()), "{topic}-{id}");
            }
            for code in id.refusal_codes() {
                let (own, common) = (format!("refusal-{id}-{code}"), format!("refusal-{code}"));
                assert!(
                    keys.contains_key(own.as_str()) || keys.contains_key(common.as_str()),
                    "{own}"
                );
            }
        }
    }

    #[test]
    fn a_spoken_text_stands_in_for_one_that_has_its_arguments() {
        let keys = keys(Language::English);
        for (key, arguments) in &keys {
            let Some(written) = key.strip_prefix("spoken-") else { continue };
            assert!(keys.get(written).is_some_and(|given| given.is_superset(arguments)), "{key}");
        }
    }

    #[test]
    fn every_motif_has_its_words() {
        use boardgames_core::coach::Motif;
        let keys = keys(Language::English);
        for motif in Motif::ALL.iter().filter(|&&motif| motif != Motif::Other) {
            assert!(keys.contains_key(format!("reason-{}", motif.code()).as_str()), "{motif:?}");
        }
    }

    #[test]
    fn russian_plurals_follow_the_last_digits() {
        let russian = Language::Russian;
        let shots = [1, 3, 11, 21, 44, 45].map(|shots| tr!(russian, "merit-shots", shots = shots));
        let right = "1 выстрел, 3 выстрела, 11 выстрелов, 21 выстрел, 44 выстрела, 45 выстрелов";
        assert_eq!(shots.join(", "), right);
        assert_eq!(
            Catalogue::default().typed("морской бой", russian).unwrap().name(),
            "battleships"
        );
        assert!(russian.is_word("quit", "ВЫХОД") && russian.is_word("quit", "quit"));
    }
}
