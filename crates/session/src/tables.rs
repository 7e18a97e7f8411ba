//! Morris's tables in a player's words: how perfect `best` is, and what a build would add.

use boardgames_core::GameId;
use boardgames_core::games::morris::tables::Scope;

use crate::catalogue::Catalogue;
use crate::setup::Setup;
use crate::texts::Language;
use crate::tr;

/// The stones a side of the endgames that are solved without being asked for.
pub const SMALL: u8 = 4;

/// A build that a player is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The whole game.
    Whole,
    /// The endgames that have distances.
    Endgames,
}

impl Extent {
    /// Both, as they are listed.
    pub const ALL: [Self; 2] = [Self::Whole, Self::Endgames];

    /// What it builds.
    pub fn scope(self) -> Scope {
        if self == Self::Whole { Scope::Whole } else { Scope::Whole.with_distances() }
    }

    fn text(self, topic: &str, language: Language) -> String {
        let name = if self == Self::Whole { "whole" } else { "endgames" };
        tr!(language, &format!("tables-{topic}-{name}"))
    }

    /// Its name.
    pub fn title(self, language: Language) -> String {
        self.text("title", language)
    }

    /// What it brings, and how long it takes.
    pub fn about(self, language: Language) -> String {
        self.text("about", language)
    }
}

/// What the command `tables` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// Whether it is about the game with flying.
    pub flying: bool,
    /// What to build, if more than a report is wanted.
    pub build: Option<Extent>,
}

impl Request {
    /// The report for the game of `setup`, if that is a game with tables.
    pub fn of(setup: &Setup) -> Option<Self> {
        let flying = is_on(setup, "flying");
        (setup.game.id() == Some(GameId::Morris)).then_some(Self { flying, build: None })
    }

    /// Reads the words after `tables`, in any order.
    pub(crate) fn read(
        words: &str,
        catalogue: &Catalogue,
        language: Language,
    ) -> Result<Self, String> {
        let (mut flying, mut builds, mut extent) = (false, false, Extent::Whole);
        for word in words.split_whitespace().map(|word| word.trim_start_matches('-')) {
            match word {
                _ if language.is_word("flying", word) => flying = true,
                _ if language.is_word("build", word) => builds = true,
                _ if language.is_word("endgames", word) => extent = Extent::Endgames,
                _ if catalogue.typed(word, language) == Ok(GameId::Morris.into()) => {}
                _ => return Err(tr!(language, "tables-how")),
            }
        }
        Ok(Self { flying, build: builds.then_some(extent) })
    }

    /// As it is typed.
    pub fn command(self, language: Language) -> String {
        let words = [
            ("tables", true),
            ("build", self.build.is_some()),
            ("endgames", self.build == Some(Extent::Endgames)),
            ("flying", self.flying),
        ];
        let first = |name| tr!(language, &format!("word-{name}")).split(' ').take(1).collect();
        words.iter().filter(|it| it.1).map(|it| first(it.0)).collect::<Vec<String>>().join(" ")
    }
}

fn is_on(setup: &Setup, option: &str) -> bool {
    setup.rules.get(option).is_some_and(|value| *value == true)
}

/// Whether any tables hold under the rules of `setup`.
pub fn apply_to(setup: &Setup) -> bool {
    !is_on(setup, "take-from-mills")
}

/// How far the tables of one set of rules reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// Whether they say who wins from the first move on.
    pub is_whole: bool,
    /// The most stones a side with which they say so in the sliding phase.
    pub results: Option<u8>,
    /// The most with which they say how soon.
    pub distances: Option<u8>,
    /// The bytes that the whole game would add.
    pub lacking: u64,
}

impl Coverage {
    /// Whether `best` is perfect, in a few words.
    pub fn brief(&self, language: Language) -> String {
        let key = if self.is_whole { "tables-brief-whole" } else { "tables-brief-endgames" };
        tr!(language, key, stones = or_small(self.results))
    }

    /// The same in sentences.
    pub fn in_words(&self, language: Language) -> String {
        let key = if self.is_whole { "tables-perfect" } else { "tables-perfect-in-endgames" };
        let results = tr!(language, key, stones = or_small(self.results));
        format!("{results} {}", tr!(language, "tables-soonest", stones = or_small(self.distances)))
    }

    /// What a build would add, if anything.
    pub fn offer(&self, language: Language) -> Option<String> {
        let key = if self.is_whole { "tables-offer-distances" } else { "tables-offer" };
        (self.lacking > 0).then(|| tr!(language, key, size = size(self.lacking, language)))
    }
}

fn or_small(stones: Option<u8>) -> u8 {
    stones.unwrap_or(SMALL).max(SMALL)
}

/// What a build needs, in words. With no `disk` it is built.
pub fn cost(disk: u64, memory: u64, language: Language) -> String {
    match disk {
        0 => tr!(language, "tables-cost-none"),
        _ => tr!(
            language,
            "tables-cost",
            disk = size(disk, language),
            memory = size(memory, language)
        ),
    }
}

/// A number of bytes, in megabytes or gigabytes.
pub fn size(bytes: u64, language: Language) -> String {
    match bytes.div_ceil(1_000_000) {
        count @ ..1000 => tr!(language, "size-megabytes", count = count),
        count => {
            let tenths = (count + 50) / 100;
            tr!(language, "size-gigabytes", whole = tenths / 10, tenths = tenths % 10)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::launcher::Order;

    #[test]
    fn each_command_that_is_offered_is_read_back() {
        for language in Language::ALL {
            let read = |line: &str| Order::read(line, &Catalogue::default(), language);
            for build in [None, Some(Extent::Whole), Some(Extent::Endgames)] {
                for request in [false, true].map(|flying| Request { flying, build }) {
                    assert_eq!(read(&request.command(language)), Ok(Order::Tables(request)));
                }
            }
            let as_in_a_shell = Request { flying: true, build: Some(Extent::Whole) };
            assert_eq!(read("tables build morris --flying"), Ok(Order::Tables(as_in_a_shell)));
            assert!(read("tables build snake").is_err());
        }
    }
}
