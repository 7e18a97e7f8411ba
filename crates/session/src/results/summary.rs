//! Sums over the log.

use std::collections::BTreeMap;

use boardgames_core::Verdict;
use boardgames_core::knowledge::Merit;
use boardgames_core::ladder::Level;

use super::row::{Seated, rows};
use crate::catalogue::{Catalogue, Entry};
use crate::printable::clean;
use crate::rating::{Rating, Ratings};
use crate::texts::Language;

/// All finished games, grouped. Games with help are in groups of their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The solo games, in the order of the menu.
    pub solo: Vec<Solo>,
    /// The two-player games, in the order of the menu.
    pub pairings: Vec<Pairing>,
    /// People's ratings, in the order of the menu.
    pub ratings: Vec<Curve>,
    /// The lines of the log that are no game, by number.
    pub damaged_lines: Vec<usize>,
}

/// One player's games in one mode of a solo game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    /// The game.
    pub game: Entry,
    /// Its [mode](super::mode).
    pub mode: String,
    /// A person's name, or a computer player's kind.
    pub player: String,
    /// Whether that is a computer player.
    pub is_computer: bool,
    /// Whether these games had hints, undo or autoplay.
    pub assisted: bool,
    /// How many there are.
    pub games: usize,
    /// How many reached the goal.
    pub won: usize,
    /// What those that are ranked achieved, oldest first.
    pub merits: Vec<Merit>,
}

impl Solo {
    /// The best of them.
    pub fn best(&self) -> Option<Merit> {
        self.merits.iter().copied().reduce(|best, next| if next.beats(best) { next } else { best })
    }

    /// Their mean, in the unit of the best.
    pub fn mean(&self) -> Option<f64> {
        let sum: f64 = self.merits.iter().map(|merit| merit.value() as f64).sum();
        (!self.merits.is_empty()).then(|| sum / self.merits.len() as f64)
    }
}

/// The games between two players in one mode. Against a computer the person is `player`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The game.
    pub game: Entry,
    /// Its [mode](super::mode).
    pub mode: String,
    /// A person's name, or a computer player's kind.
    pub player: String,
    /// The same for the other side.
    pub opponent: String,
    /// Whether these games had hints, undo or autoplay.
    pub assisted: bool,
    /// How each ended for `player`, oldest first.
    pub verdicts: Vec<Verdict>,
}

impl Pairing {
    /// How many games ended in `verdict` for the player.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }
}

/// One person's rating in one game, over time.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// The game.
    pub game: Entry,
    /// The person's name.
    pub player: String,
    /// The rating now.
    pub rating: Rating,
    /// The level nearest to it.
    pub level: Level,
    /// Its value at the start and after each game.
    pub values: Vec<f64>,
}

/// What the games of a group share, in the order that groups are listed by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key<'a> {
    place: usize,
    mode: &'a str,
    player: Seated<'a>,
    opponent: Option<Seated<'a>>,
    assisted: bool,
}

#[derive(Default)]
struct Group {
    verdicts: Vec<Verdict>,
    merits: Vec<Merit>,
}

impl Summary {
    /// The number of games.
    pub fn games(&self) -> usize {
        let solo = self.solo.iter().map(|solo| solo.games);
        solo.chain(self.pairings.iter().map(|pairing| pairing.verdicts.len())).sum()
    }

    /// The sums over the log in `text`. Those who gave no name are named in `language`.
    pub fn of(text: &str, catalogue: &Catalogue, language: Language) -> Self {
        let (mut summary, games) = (Self::default(), Vec::from_iter(catalogue.games()));
        let mut groups: BTreeMap<Key, Group> = BTreeMap::new();
        let (mut ratings, mut curves) = (vec![Ratings::default(); games.len()], BTreeMap::new());
        for (line, entry) in rows(text) {
            let place = entry.and_then(|row| games.iter().position(|game| game.name() == row.game));
            let Some((entry, place)) = entry.zip(place) else {
                summary.damaged_lines.push(line);
                continue;
            };
            let (player, opponent, seat) = entry.sides(|first, second| second < first);
            let (mode, assisted) = (entry.mode, entry.assisted);
            let group = groups.entry(Key { place, mode, player, opponent, assisted }).or_default();
            group.verdicts.push(entry.outcome.verdict(seat));
            group.merits.extend(entry.merit);

            let Some(rated) = entry.rated() else { continue };
            let before = ratings[place].or_first(rated.person, rated.ladder);
            if let Some(after) = ratings[place].count(rated) {
                let first = || (rated.ladder, after, vec![before.value]);
                let (_, rating, values) = curves.entry((place, player)).or_insert_with(first);
                *rating = after;
                values.push(after.value);
            }
        }
        for ((place, person), (ladder, rating, values)) in curves {
            let (player, level) = (person.shown(language), ladder.nearest(rating.value));
            summary.ratings.push(Curve { game: games[place], player, rating, level, values });
        }
        groups
            .into_iter()
            .for_each(|(key, group)| summary.push(games[key.place], key, group, language));
        summary
    }

    fn push(
        &mut self,
        game: Entry,
        key: Key,
        Group { verdicts, merits }: Group,
        language: Language,
    ) {
        let assisted = key.assisted;
        let (mode, player) = (clean(key.mode), key.player.shown(language));
        if let Some(opponent) = key.opponent.map(|seated| seated.shown(language)) {
            self.pairings.push(Pairing { game, mode, player, opponent, assisted, verdicts });
        } else {
            let won = verdicts.iter().filter(|&&verdict| verdict == Verdict::Win).count();
            let (games, is_computer) = (verdicts.len(), key.player.is_computer);
            self.solo.push(Solo { game, mode, player, is_computer, assisted, games, won, merits });
        }
    }
}
