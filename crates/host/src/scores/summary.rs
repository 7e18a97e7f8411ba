//! Sums over the log.

use std::collections::HashMap;

use boardgames_core::{GameId, Seat, Verdict};

use super::log::{self, Seated};
use super::{Merit, cells};
use crate::printable::clean;
use crate::tr;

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
    pub game: GameId,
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
    pub game: GameId,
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key<'a> {
    game: GameId,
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
fn shown(seated: Seated) -> String {
    match cells::unnamed_side(seated.label) {
        Some(side) => tr!("name-person", number = side + 1),
        None => clean(seated.label),
    }
}

impl Summary {
    /// The number of games.
    pub fn games(&self) -> usize {
        let solo = self.solo.iter().map(|solo| solo.games);
        solo.chain(self.pairings.iter().map(|pairing| pairing.verdicts.len())).sum()
    }

    pub(super) fn of(text: &str) -> Self {
        let mut summary = Self::default();
        let mut groups: HashMap<Key, Group> = HashMap::new();
        for entry in log::entries(text) {
            let Ok(entry) = entry.map_err(|line| summary.damaged_lines.push(line)) else {
                continue;
            };
            let (player, opponent, seat) = match entry.second {
                Some(second) if second < entry.first => (second, Some(entry.first), Seat::Second),
                second => (entry.first, second, Seat::First),
            };
            let (game, mode, assisted) = (entry.game, entry.mode, entry.assisted);
            let group = groups.entry(Key { game, mode, player, opponent, assisted }).or_default();
            group.verdicts.push(entry.outcome.verdict(seat));
            group.merits.extend(entry.merit);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_unstable_by_key(|&(key, _)| key);
        groups.into_iter().for_each(|(key, group)| summary.push(key, group));
        summary
    }

    fn push(&mut self, key: Key, Group { verdicts, merits }: Group) {
        let Key { game, assisted, .. } = key;
        let (mode, player) = (clean(key.mode), shown(key.player));
        if let Some(opponent) = key.opponent.map(shown) {
            self.pairings.push(Pairing { game, mode, player, opponent, assisted, verdicts });
        } else {
            let won = verdicts.iter().filter(|&&verdict| verdict == Verdict::Win).count();
            let (games, is_computer) = (verdicts.len(), key.player.is_computer);
            self.solo.push(Solo { game, mode, player, is_computer, assisted, games, won, merits });
        }
    }
}
