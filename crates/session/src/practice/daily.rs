//! A day's games and puzzles in words.

use boardgames_core::knowledge::Merit;

use super::words::goal;
use crate::daily::Daily;
use crate::printable::clean;
use crate::progress::{Dailies, DailyResult, Done, End};
use crate::texts::Language;
use crate::{tr, words};

/// What there is to say of one daily game or puzzle. None of it gives anything away.
pub struct DailyReport {
    daily: Daily,
    done: Done,
    streak: usize,
    language: Language,
}

impl DailyReport {
    /// That of `daily`, as the log has it.
    pub fn new(daily: Daily, dailies: &Dailies, language: Language) -> Self {
        let done = dailies.done(daily).cloned().unwrap_or_default();
        Self { daily, done, streak: dailies.streak_of(daily), language }
    }

    /// Whether it has been played to its end.
    pub fn is_done(&self) -> bool {
        self.done.is_finished()
    }

    /// Whether its first try is under way, or was left that way.
    pub fn is_begun(&self) -> bool {
        self.done.first_id.is_some() && self.done.first.is_none()
    }

    /// The game's name, and whether this is its puzzle.
    pub fn name(&self) -> String {
        let game = self.daily.game.about("name", self.language);
        if self.daily.is_puzzle { tr!(self.language, "daily-puzzle", game = game) } else { game }
    }

    /// One line: the result and the computer's, or else what is to be done, and the streak.
    pub fn status(&self) -> String {
        let open = || match self.goal() {
            Some(goal) => goal,
            None => tr!(self.language, if self.is_begun() { "daily-begun" } else { "daily-open" }),
        };
        let days = (self.streak > 1).then(|| tr!(self.language, "daily-days", days = self.streak));
        let parts = [Some(self.result().unwrap_or_else(open)), self.rival("daily-rival"), days];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// What is said at its end: the try that counts, the computer's, and the streak.
    pub fn lines(&self) -> Vec<String> {
        let (language, Some(result)) = (self.language, self.result()) else { return Vec::new() };
        let result = match self.goal() {
            Some(goal) => tr!(language, "daily-share-puzzle", goal = goal, result = result),
            None => tr!(language, "daily-share-game", result = result),
        };
        let days = (self.streak > 1).then(|| tr!(language, "daily-streak", days = self.streak));
        [Some(result), self.rival("daily-share-rival"), days].into_iter().flatten().collect()
    }

    /// A few lines to share, once there is a result.
    pub fn share(&self) -> Option<String> {
        let lines = Some(self.lines()).filter(|lines| !lines.is_empty())?;
        Some(format!("boardgames {}: {}\n{}", self.daily.date, self.name(), lines.join("\n")))
    }

    fn goal(&self) -> Option<String> {
        self.daily.goal().map(|it| goal(it, self.language))
    }

    /// The first try counts. A later one is told only if the first never came to any end.
    fn result(&self) -> Option<String> {
        let language = self.language;
        let result = self.done.first.as_ref().or(self.done.later.as_ref())?;
        let end = match result.end {
            End::Won if self.daily.is_puzzle => "daily-solved",
            _ if self.daily.is_puzzle => "daily-not-solved",
            End::Won => "daily-won",
            End::Drawn => "daily-drawn",
            End::Lost => "daily-lost",
            End::Unfinished => "daily-given-up",
        };
        let own = match (self.achieved(result), &result.computer) {
            (Some(achieved), _) => achieved,
            (None, Some(other)) => {
                let other = words::player(&clean(other), language);
                tr!(language, "daily-against", result = tr!(language, end), other = other)
            }
            (None, None) => tr!(language, end),
        };
        let remarks = [
            (result.end == End::Unfinished && result.merit.is_some(), "daily-given-up"),
            (result.helped, "daily-helped"),
            (self.done.first.is_none(), "daily-later"),
        ];
        let remarks = remarks.into_iter().filter(|it| it.0).map(|it| tr!(language, it.1));
        Some([own].into_iter().chain(remarks).collect::<Vec<_>>().join(", "))
    }

    /// What a solo game achieved. A time comes with its moves, which is all that the computer has.
    fn achieved(&self, result: &DailyResult) -> Option<String> {
        let merit = words::merit(result.merit?, self.language);
        Some(match result.merit? {
            Merit::Millis(_) => format!("{merit}, {}", self.moves(result)),
            _ => merit,
        })
    }

    fn moves(&self, result: &DailyResult) -> String {
        tr!(self.language, "daily-moves", moves = result.moves)
    }

    /// How the computer did, under the text with that key.
    fn rival(&self, key: &str) -> Option<String> {
        if let Some(level) = self.done.level {
            return Some(tr!(self.language, &format!("{key}-level"), level = level));
        }
        let rival = self.done.computer.as_ref()?;
        let result = self.achieved(rival).unwrap_or_else(|| self.moves(rival));
        let level = words::player(&clean(rival.computer.as_ref()?), self.language);
        Some(tr!(self.language, key, level = level, result = result))
    }
}
