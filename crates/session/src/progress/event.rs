//! The progress log as text: a heading, then one event a line, in JSON.

use boardgames_core::knowledge::Merit;
use boardgames_core::puzzles::{Puzzle, Theme};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::daily::Date;
use crate::fault::{Fault, Located, check_signature};

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// The day on the player's calendar. For a daily game or puzzle, the day whose it is.
    #[serde(serialize_with = "write_date", deserialize_with = "read_date")]
    pub date: Date,
    /// The game's name.
    pub game: String,
    /// What happened.
    #[serde(flatten)]
    pub fact: Fact,
}

/// What an [`Event`] tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Fact {
    /// The first try at a puzzle since it was put on the board.
    Puzzle {
        /// Whether it succeeded, with no help.
        solved: bool,
        /// Whether it was the day's puzzle.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        daily: bool,
        /// The puzzle, abridged.
        puzzle: Puzzle,
    },
    /// A review found a mistake of the player's.
    Mistake {
        /// The position before it.
        puzzle: Puzzle,
    },
    /// A lesson was gone through to its end.
    Lesson {
        /// Which one.
        theme: Theme,
    },
    /// A daily game got its first move.
    DailyBegun {
        /// What tells this try from others.
        id: String,
    },
    /// It was finished, or given up for a restart.
    DailyEnded {
        /// As it was begun.
        id: String,
        /// How it went.
        result: DailyResult,
    },
    /// The computer played a daily game's seed.
    DailyComputer {
        /// How it went.
        result: DailyResult,
    },
}

/// How a daily game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// How it ended for the player.
    pub end: End,
    /// What a solo game achieved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merit: Option<Merit>,
    /// How many moves the player made.
    pub moves: usize,
    /// The computer player that took part: the opponent, or alone the one that played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<String>,
    /// Whether hints, undo or autoplay were used.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

impl DailyResult {
    /// A result that says only how it ended.
    pub(super) fn new(end: End) -> Self {
        Self { end, merit: None, moves: 0, computer: None, helped: false }
    }
}

/// How a daily game ended for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum End {
    /// A win.
    Won,
    /// A draw.
    Drawn,
    /// A loss, which is how most solo games end.
    Lost,
    /// It was left before its end.
    Unfinished,
}

fn write_date<S: Serializer>(date: &Date, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(date)
}

fn read_date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

impl Event {
    /// Its line, with the ending.
    pub fn line(&self) -> String {
        serde_json::to_string(self).expect("an event is plain data") + "\n"
    }
}

/// The line that a log starts with.
pub fn heading() -> String {
    format!("boardgames progress {VERSION}\n")
}

/// The events of a log that can be read, and the first fault in the rest of it. A newer log has none.
pub fn read(text: &str) -> (Vec<Event>, Option<Located>) {
    let lines = text.lines().map(str::trim).zip(1..);
    let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let (mut events, mut first_fault) = (Vec::new(), None);
    for (index, (line, number)) in lines.enumerate() {
        let read = match check_signature(line, "progress", VERSION) {
            Err(newer @ Fault::Newer(_)) => return (Vec::new(), Some(newer.on(number))),
            Ok(()) => continue,
            Err(unheaded) => {
                first_fault = first_fault.or((index == 0).then(|| unheaded.on(number)));
                serde_json::from_str(line)
            }
        };
        match read {
            Ok(event) => events.push(event),
            Err(_) if first_fault.is_some() => {}
            Err(_) => first_fault = Some(Fault::Syntax("this is no whole event".into()).on(number)),
        }
    }
    (events, first_fault)
}
