//! Sums over the log.

use std::collections::BTreeMap;

use boardgames_core::knowledge::Merit;
use boardgames_core::{Seat, Verdict};

use super::cells;
use super::row::{STANDARD, Seated, rows};
use crate::catalogue::{Catalogue, Entry};
use crate::printable::{clean, fit};
use crate::texts::Language;
use crate::{tr, words};

/// All finished games, grouped. Games with help are in groups of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The solo games, in the order of the menu.
    pub solo: Vec<Solo>,
    /// The two-player games, in the order of the menu.
    pub pairings: Vec<Pairing>,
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

/// A player's name, in the reader's language if it is only a number.
fn shown(seated: Seated, language: Language) -> String {
    match cells::unnamed_side(seated.label) {
        Some(side) => tr!(language, "name-person", number = side + 1),
        None => clean(seated.label),
    }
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
        for (line, entry) in rows(text) {
            let place = entry.and_then(|row| games.iter().position(|game| game.name() == row.game));
            let Some((entry, place)) = entry.zip(place) else {
                summary.damaged_lines.push(line);
                continue;
            };
            let (player, opponent, seat) = match entry.second {
                Some(second) if second < entry.first => (second, Some(entry.first), Seat::Second),
                second => (entry.first, second, Seat::First),
            };
            let (mode, assisted) = (entry.mode, entry.assisted);
            let group = groups.entry(Key { place, mode, player, opponent, assisted }).or_default();
            group.verdicts.push(entry.outcome.verdict(seat));
            group.merits.extend(entry.merit);
        }
        groups
            .into_iter()
            .for_each(|(key, group)| summary.push(games[key.place], key, group, language));
        summary
    }

    /// The best results and the matches, a line for each.
    pub fn in_words(&self, language: Language) -> String {
        let title = |game: Entry, mode: &str, assisted: bool| {
            let mode = if mode == STANDARD { String::new() } else { format!(" ({mode})") };
            format!("- {}{mode}{}", game.about("name", language), if assisted { " *" } else { "" })
        };
        let solo = self.solo.iter().map(|solo| {
            let (title, player) =
                (title(solo.game, &solo.mode, solo.assisted), fit(&solo.player, 20));
            let best = solo.best().map_or("-".into(), |best| words::merit(best, language));
            tr!(
                language,
                "scores-solo",
                title = title,
                player = player,
                best = best,
                games = solo.games
            )
        });
        let pairings = self.pairings.iter().map(|pairing| {
            let [wins, draws, losses] =
                [Verdict::Win, Verdict::Draw, Verdict::Loss].map(|v| pairing.count(v));
            let [one, other] = [&pairing.player, &pairing.opponent].map(|name| fit(name, 20));
            let title = title(pairing.game, &pairing.mode, pairing.assisted);
            tr!(
                language,
                "scores-pairing",
                title = title,
                one = one,
                other = other,
                wins = wins,
                draws = draws,
                losses = losses
            )
        });
        match pairings.chain(solo).collect::<Vec<_>>().join("\n") {
            lines if lines.is_empty() => tr!(language, "scores-none"),
            lines => format!("{lines}\n\n{}", tr!(language, "scores-key")),
        }
    }

    fn push(
        &mut self,
        game: Entry,
        key: Key,
        Group { verdicts, merits }: Group,
        language: Language,
    ) {
        let assisted = key.assisted;
        let (mode, player) = (clean(key.mode), shown(key.player, language));
        if let Some(opponent) = key.opponent.map(|seated| shown(seated, language)) {
            self.pairings.push(Pairing { game, mode, player, opponent, assisted, verdicts });
        } else {
            let won = verdicts.iter().filter(|&&verdict| verdict == Verdict::Win).count();
            let (games, is_computer) = (verdicts.len(), key.player.is_computer);
            self.solo.push(Solo { game, mode, player, is_computer, assisted, games, won, merits });
        }
    }
}
