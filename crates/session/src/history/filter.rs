//! Which games of the history are listed.

use std::collections::BTreeSet;
use std::ops::Range;

use boardgames_core::Verdict;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::{History, Kept, verdict_name};
use crate::catalogue::Entry;
use crate::printable::quoted;
use crate::results::{Matchup, Standing};
use crate::{tr, words};

const VERDICTS: [Verdict; 3] = [Verdict::Win, Verdict::Draw, Verdict::Loss];
/// No game's name has more words.
const LONGEST_NAME: usize = 4;

/// What a listed game must be. The default lets every game through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    game: Option<Entry>,
    /// Someone who played, on either side.
    opponent: Option<String>,
    verdict: Option<Verdict>,
    period: Option<Period>,
    /// A row of the scores, whose sides may be either way round.
    matchup: Option<Matchup>,
}

/// A year, a month or a day on the player's calendar.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Period {
    name: String,
    span: Range<Timestamp>,
}

/// One of the things that games are filtered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    /// Which game.
    Game,
    /// Who played.
    Opponent,
    /// How it ended.
    Result,
    /// When.
    Date,
}

impl Facet {
    /// Every facet, with the key of its name.
    pub const ALL: [(Self, &str); 4] = [
        (Self::Game, "column-game"),
        (Self::Opponent, "column-opponent"),
        (Self::Result, "column-result"),
        (Self::Date, "column-date"),
    ];
}

impl Filter {
    /// The games of one kind, or of all.
    pub fn of_game(game: Option<Entry>) -> Self {
        Self { game, ..Self::default() }
    }

    /// The games of a row of the scores. For a rating they are all of that person's in its game.
    pub fn of_standing(row: &Standing) -> Self {
        let filter = Self::of_matchup(row.matchup.clone());
        Self { matchup: filter.matchup.filter(|_| row.curve.is_none()), ..filter }
    }

    /// The games of a matchup, with help or without.
    pub fn of_matchup(matchup: Matchup) -> Self {
        let opponent = matchup.opponent.clone().unwrap_or_else(|| matchup.player.clone());
        let (game, opponent) = (Some(matchup.game), Some(opponent));
        Self { game, opponent, matchup: Some(matchup), ..Self::default() }
    }

    fn admits(&self, kept: &Kept) -> bool {
        let Matchup { game, mode, player, opponent } = &*kept.matchup;
        let has = |name: &String| name == player || Some(name) == opponent.as_ref();
        let is_row = |row: &Matchup| {
            let is_same = row.player == *player && row.opponent == *opponent;
            let is_swapped =
                row.opponent.as_ref() == Some(player) && Some(&row.player) == opponent.as_ref();
            row.mode == *mode && (is_same || is_swapped)
        };
        self.game.is_none_or(|wanted| wanted == *game)
            && self.opponent.as_ref().is_none_or(has)
            && self.verdict.is_none_or(|wanted| wanted == kept.verdict)
            && self.period.as_ref().is_none_or(|period| period.span.contains(&kept.date))
            && self.matchup.as_ref().is_none_or(is_row)
    }
}

impl History {
    /// The places in [`games`](Self::games) of those that `filter` lets through.
    pub fn select(&self, filter: &Filter) -> Vec<usize> {
        (0..self.games.len()).filter(|&place| filter.admits(&self.games[place])).collect()
    }

    /// Reads a game, a player, a result and a date, in any order and each optional.
    ///
    /// # Errors
    /// With the text that says what was not understood.
    pub fn filter(&self, typed: &str) -> Result<Filter, String> {
        let (mut filter, language) = (Filter::default(), self.language);
        let typed: Vec<_> = typed.split_whitespace().collect();
        let (mut rest, mut name) = (&typed[..], Vec::new());
        while let Some(&word) = rest.first() {
            let game = (1..=rest.len().min(LONGEST_NAME)).rev().find_map(|count| {
                Some((self.catalogue.typed(&rest[..count].join(" "), language).ok()?, count))
            });
            let verdict = VERDICTS.into_iter().find(|it| language.is_word(&it.to_string(), word));
            let mut taken = 1;
            if let Some((game, count)) = game.filter(|_| filter.game.is_none()) {
                (filter.game, taken) = (Some(game), count);
            } else if verdict.is_some() && filter.verdict.is_none() {
                filter.verdict = verdict;
            } else if let Some(period) = self.period(word).filter(|_| filter.period.is_none()) {
                filter.period = Some(period);
            } else {
                name.push(word);
            }
            rest = &rest[taken..];
        }
        if !name.is_empty() {
            let (name, lower) = (name.join(" "), name.join(" ").to_lowercase());
            let matchups = self.games.iter().map(|kept| &kept.matchup);
            let known: BTreeSet<_> =
                matchups.flat_map(|it| it.opponent.iter().chain([&it.player])).collect();
            let found = known.get(&name).copied().or_else(|| {
                known.iter().copied().find(|known| {
                    known.to_lowercase() == lower
                        || words::player(known, language).to_lowercase() == lower
                })
            });
            let unknown = || tr!(language, "history-unknown", typed = quoted(&name));
            filter.opponent = Some(found.ok_or_else(unknown)?.clone());
        }
        Ok(filter)
    }

    /// What `filter` asks of a facet, in words.
    pub fn choice(&self, filter: &Filter, facet: Facet) -> String {
        let language = self.language;
        let choice = match facet {
            Facet::Game => filter.game.map(|game| game.about("name", language)),
            Facet::Opponent => filter.opponent.as_ref().map(|name| words::player(name, language)),
            Facet::Result => filter.verdict.map(|verdict| verdict_name(verdict, language)),
            Facet::Date => filter.period.as_ref().map(|period| period.name.clone()),
        };
        choice.unwrap_or_else(|| tr!(language, "history-all"))
    }

    /// Moves a facet on to the next value that leaves a game in the list, or after the last to all.
    pub fn cycle(&self, filter: &mut Filter, facet: Facet) {
        if matches!(facet, Facet::Game | Facet::Opponent) {
            filter.matchup = None;
        }
        let old = filter.clone();
        match facet {
            Facet::Game => filter.game = None,
            Facet::Opponent => filter.opponent = None,
            Facet::Result => filter.verdict = None,
            Facet::Date => filter.period = None,
        }
        let games: Vec<_> = self.games.iter().filter(|kept| filter.admits(kept)).collect();
        match facet {
            Facet::Game => {
                let is_there = |game: &Entry| games.iter().any(|kept| kept.matchup.game == *game);
                filter.game = after(self.catalogue.games().filter(is_there), old.game);
            }
            Facet::Opponent => {
                let names: BTreeSet<_> =
                    games.iter().filter_map(|kept| kept.matchup.opponent.as_ref()).collect();
                filter.opponent = after(names.into_iter(), old.opponent.as_ref()).cloned();
            }
            Facet::Result => {
                let is_there = |it: &Verdict| games.iter().any(|kept| kept.verdict == *it);
                filter.verdict = after(VERDICTS.into_iter().filter(is_there), old.verdict);
            }
            Facet::Date => {
                let before = old.period.map_or(Timestamp::MAX, |period| period.span.start);
                filter.period = games.iter().find(|kept| kept.date < before).and_then(|kept| {
                    self.period(&self.zone.to_datetime(kept.date).strftime("%Y-%m").to_string())
                });
            }
        }
    }

    /// Reads `2026`, `2026-12` or `2026-12-25`.
    fn period(&self, word: &str) -> Option<Period> {
        let parts: Vec<i16> =
            word.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let (year, month, day, length) = match parts[..] {
            [year @ 1000..=9999] => (year, 1, 1, 1.year()),
            [year @ 1000..=9999, month] => (year, month, 1, 1.month()),
            [year @ 1000..=9999, month, day] => (year, month, day, 1.day()),
            _ => return None,
        };
        let first = Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;
        let midnight = |day: Date| self.zone.to_timestamp(day.into()).ok();
        let span = midnight(first)?..midnight(first.checked_add(length).ok()?)?;
        Some(Period { name: word.to_owned(), span })
    }
}

/// The value that follows `now`, where `None` stands before the first and after the last.
fn after<T: PartialEq>(mut values: impl Iterator<Item = T>, now: Option<T>) -> Option<T> {
    if let Some(now) = now {
        values.find(|value| *value == now)?;
    }
    values.next()
}
