//! What the log says of daily games and puzzles: each one's first try, and the days in a row.

use std::collections::{BTreeMap, BTreeSet};

use super::event::{DailyResult, End, Event, Fact};
use crate::daily::{Daily, Date};

/// What has been done in one day's game or puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Done {
    /// The id of the first try at a game.
    pub first_id: Option<String>,
    /// How the first try went, once it has ended. A puzzle is won or lost.
    pub first: Option<DailyResult>,
    /// The first of the later tries that was played to its end.
    pub later: Option<DailyResult>,
    /// How the computer did on a solo game's seed.
    pub computer: Option<DailyResult>,
    /// The lowest level that solves a puzzle.
    pub level: Option<u8>,
}

impl Done {
    /// Whether some try was played to its end.
    pub fn is_finished(&self) -> bool {
        self.first.iter().chain(&self.later).any(|result| result.end != End::Unfinished)
    }
}

/// Every day's games and puzzles.
#[derive(Clone, Debug, Default)]
pub struct Dailies(BTreeMap<(String, bool), BTreeMap<Date, Done>>);

impl Dailies {
    pub(super) fn add(&mut self, event: &Event) {
        let is_puzzle = match event.fact {
            Fact::Puzzle { daily: true, .. } => true,
            Fact::DailyBegun { .. } | Fact::DailyEnded { .. } | Fact::DailyComputer { .. } => false,
            _ => return,
        };
        let days = self.0.entry((event.game.clone(), is_puzzle)).or_default();
        let done = days.entry(event.date).or_default();
        match &event.fact {
            Fact::Puzzle { solved, puzzle, .. } => {
                let end = if *solved { End::Won } else { End::Lost };
                done.first.get_or_insert(DailyResult::new(end));
                done.level = puzzle.level;
            }
            Fact::DailyBegun { id } => _ = done.first_id.get_or_insert_with(|| id.clone()),
            Fact::DailyEnded { id, result } => {
                if done.first_id.get_or_insert_with(|| id.clone()) == id {
                    done.first.get_or_insert_with(|| result.clone());
                } else if result.end != End::Unfinished {
                    done.later.get_or_insert_with(|| result.clone());
                }
            }
            Fact::DailyComputer { result } => done.computer = Some(result.clone()),
            _ => {}
        }
    }

    fn days(&self, daily: Daily) -> Option<&BTreeMap<Date, Done>> {
        self.0.get(&(daily.game.name().to_owned(), daily.is_puzzle))
    }

    /// What has been done in one, if anything.
    pub fn done(&self, daily: Daily) -> Option<&Done> {
        self.days(daily)?.get(&daily.date)
    }

    /// The days in a row, up to its date, on which that game or puzzle was finished.
    pub fn streak_of(&self, daily: Daily) -> usize {
        streak(self.days(daily), daily.date)
    }

    /// The days in a row, up to `today`, on which any was finished.
    pub fn streak(&self, today: Date) -> usize {
        streak(self.0.values(), today)
    }
}

/// A streak lasts until a whole day has been missed, so it may end yesterday.
fn streak<'a>(days: impl IntoIterator<Item = &'a BTreeMap<Date, Done>>, today: Date) -> usize {
    let finished = days.into_iter().flatten().filter(|(_, done)| done.is_finished());
    let finished: BTreeSet<_> = finished.map(|(&date, _)| date).collect();
    let back = std::iter::successors(Some(today), |date| date.yesterday().ok());
    let open = usize::from(!finished.contains(&today));
    back.skip(open).take_while(|date| finished.contains(date)).count()
}
