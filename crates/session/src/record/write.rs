//! A record as text.

use std::fmt;

use boardgames_core::{Outcome, Seat};
use serde_json::Value;

use super::moves::in_seconds;
use super::{Record, VERSION};
use crate::details::EarlyEnd;
use crate::player::Player;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = &self.details;
        let side = |seat| if seat == details.p1_seat { "p1" } else { "p2" };
        let needs_newest = details.clocks.is_some()
            || details.early_end.is_some_and(EarlyEnd::is_between_people)
            || details.seats.iter().any(|seated| seated.player == Player::Friend);
        writeln!(f, "boardgames record {}", if needs_newest { VERSION } else { 1 })?;
        writeln!(f, "game: {}", self.game)?;
        for (name, value) in &self.rules {
            match value {
                Value::Null => {}
                Value::Bool(on) => writeln!(f, "rule {name}: {}", if *on { "yes" } else { "no" })?,
                Value::String(text) => writeln!(f, "rule {name}: {}", on_one_line(text))?,
                number => writeln!(f, "rule {name}: {number}")?,
            }
        }
        writeln!(f, "seed: {}", self.seed)?;
        for seat in [details.p1_seat, details.p1_seat.other()] {
            if let Some(seated) = details.seats.get(seat.index()) {
                writeln!(f, "{}: {}", side(seat), on_one_line(&seated.player.to_string()))?;
                writeln!(f, "{} name: {}", side(seat), on_one_line(&seated.name))?;
            }
        }
        if details.seats.len() > 1 {
            writeln!(f, "first: {}", side(Seat::First))?;
        }
        if details.o_starts {
            writeln!(f, "first mark: O")?;
        }
        if let Some(date) = details.date {
            writeln!(f, "date: {date:.0}")?;
        }
        if let Some(day) = details.daily {
            writeln!(f, "daily: {day}")?;
        }
        writeln!(f, "time: {}", in_seconds(details.played))?;
        if let Some(clocks) = details.clocks {
            writeln!(f, "clock: {}", clocks.control)?;
            for seat in [details.p1_seat, details.p1_seat.other()] {
                writeln!(f, "{} clock: {}", side(seat), in_seconds(clocks.left[seat.index()]))?;
            }
        }
        if details.help.any() {
            writeln!(f, "help: {}", details.help)?;
        }
        let how = match details.early_end {
            Some(EarlyEnd::OutOfTime(_)) => " on time".into(),
            end => end.map(|end| format!(" by {}", end.name())).unwrap_or_default(),
        };
        match self.outcome {
            Some(Outcome::First) => writeln!(f, "result: {} wins{how}", side(Seat::First))?,
            Some(Outcome::Second) => writeln!(f, "result: {} wins{how}", side(Seat::Second))?,
            Some(outcome) => writeln!(f, "result: {outcome}{how}")?,
            None => {}
        }
        write!(f, "moves:\n{}", self.moves)
    }
}

/// The text itself, or a JSON string where it would not read back the same.
fn on_one_line(text: &str) -> String {
    let is_plain =
        text == text.trim() && !text.starts_with('"') && !text.contains(char::is_control);
    if is_plain { text.to_owned() } else { Value::from(text).to_string() }
}
