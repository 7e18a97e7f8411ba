//! A record from text.

use std::path::Path;

use boardgames_core::{GameId, Listed, OptionKind, Outcome, Seat, with_game};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::moves::{Moves, seconds};
use super::{Details, Help, Origin, Participant, Record, VERSION};
use crate::files::{Cause, FileError, check_signature, field_name, switch};
use crate::lines::MAX_LINE;
use crate::players::Player;
use crate::printable::{clean, quoted};
use crate::rules::{self, Rules};

const FIELDS: &str = "game, seed, p1, p1 name, p2, p2 name, first, first mark, date, daily, time, help, result, moves";
/// More than any record can use, so that a file of endless fields is refused early.
const MOST_FIELDS: usize = 64;

impl Record {
    /// The record in `text`, which came from `path`.
    pub(crate) fn parse(text: &str, path: &Path) -> Result<Self, FileError> {
        if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE) {
            return Err(Cause::LongLine.at(path, index + 1));
        }
        let header = Header::split(text, path)?;
        let game = header.get("game").ok_or_else(|| Cause::Missing("game").at(path, None))?;
        let id: GameId = game.value.parse().map_err(|e| Cause::Game(e).at(path, game.line))?;
        with_game!(id, G => header.record::<G>(id))
    }
}

/// A line `name: value`.
struct Field {
    name: String,
    value: String,
    line: usize,
}

/// A record cut into its fields and its moves.
struct Header<'a> {
    path: &'a Path,
    fields: Vec<Field>,
    moves: &'a str,
    moves_line: usize,
}

impl<'a> Header<'a> {
    fn split(text: &'a str, path: &'a Path) -> Result<Self, FileError> {
        let mut end = 0;
        let lines = text.split_inclusive('\n').zip(1..).map(|(line, number)| {
            end += line.len();
            (line, number, end)
        });
        let mut lines = lines.filter(|(line, ..)| !line.trim().is_empty() && !is_comment(line));
        let (signature, number, _) = lines.next().unwrap_or(("", 1, 0));
        check_signature(signature, "record", VERSION).map_err(|cause| cause.at(path, number))?;

        let mut header = Self { path, fields: Vec::new(), moves: "", moves_line: 0 };
        for (text_of_line, line, end) in lines.take(MOST_FIELDS) {
            let Some((typed, value)) = text_of_line.split_once(':') else {
                let found = quoted(text_of_line.trim());
                let fix = format!("{found} is not NAME: VALUE, and moves go after \"moves:\"");
                return Err(Cause::Syntax(fix).at(path, line));
            };
            let name = field_name(typed);
            if name == "moves" {
                return Ok(Self { moves: &text[end - value.len()..], moves_line: line, ..header });
            }
            if !name.starts_with("rule-") && !FIELDS.split(", ").any(|f| field_name(f) == name) {
                let (found, known) = (typed.trim().to_owned(), format!("rule NAME, {FIELDS}"));
                return Err(Cause::UnknownField { found, known }.at(path, line));
            }
            if header.get(&name).is_some() {
                return Err(Cause::Repeated(typed.trim().to_owned()).at(path, line));
            }
            let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().to_owned());
            header.fields.push(Field { name, value, line });
        }
        Err(Cause::Missing("moves").at(path, None))
    }

    fn get(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The field's value as `read` makes it out, if the field is there.
    fn value<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, FileError> {
        let Some(Field { value, line, .. }) = self.get(name) else { return Ok(None) };
        let refusal = || Cause::bad_value(name, value, expected).at(self.path, *line);
        read(value).ok_or_else(refusal).map(Some)
    }

    fn record<G: Listed>(&self, game: GameId) -> Result<Record, FileError> {
        let seed = self.value("seed", &format!("0-{}", u64::MAX), |text| text.parse().ok())?;
        let (rules, config) = self.rules::<G>()?;
        let solo = G::seats(&config).len() == 1;
        let p1_seat = self.value("first", if solo { "p1" } else { "p1, p2" }, |text| {
            match field_name(text).as_str() {
                "p1" => Some(Seat::First),
                "p2" if !solo => Some(Seat::Second),
                _ => None,
            }
        })?;
        let p1_seat = p1_seat.unwrap_or(Seat::First);
        let side = |&seat: &Seat| self.participant(if seat == p1_seat { "p1" } else { "p2" });
        let results = if solo { "won, lost" } else { "p1 wins, p2 wins, draw" };
        let result = self.value("result", results, |text| result(text, p1_seat, solo))?;
        let time = self.value("time", "12.5", |text| seconds(&text.replace(',', ".")))?;
        let (moves, clock) = Moves::parse::<G>(self.moves, self.path, self.moves_line)?;
        let details = Details {
            seats: G::seats(&config).iter().map(side).collect::<Result<_, _>>()?,
            p1_seat,
            o_starts: self.value("first-mark", "X, O", |text| {
                ["x", "o"].iter().position(|mark| mark.eq_ignore_ascii_case(text))
            })? == Some(1),
            forfeit: result.and_then(|(_, forfeit)| forfeit),
            help: self.value("help", &Help::WORDS.join(", "), Help::parse)?.unwrap_or_default(),
            played: clock.or(time).unwrap_or_default(),
            date: self.value("date", "2026-01-31T18:30:00Z", moment)?,
            daily: self.value("daily", "2026-01-31", |text| text.parse().ok())?,
        };
        let result_line = self.get("result").map(|field| field.line);
        let origin = Origin { path: self.path.to_owned(), result_line };
        let outcome = result.map(|(outcome, _)| outcome);
        Ok(Record { game, rules, seed: seed.unwrap_or(0), details, outcome, moves, origin })
    }

    fn rules<G: Listed>(&self) -> Result<(Rules, G::Config), FileError> {
        let (mut rules, mut config) = (Rules::new(), G::Config::default());
        for field in &self.fields {
            let Some(name) = field.name.strip_prefix("rule-") else { continue };
            let value = match G::OPTIONS.iter().find(|option| option.name == name).map(|o| o.kind) {
                Some(OptionKind::Flag) => self.value(&field.name, "yes, no", switch)?.into(),
                Some(OptionKind::Number(_)) => {
                    self.value(&field.name, "0, 1, 2...", |text| text.parse::<u64>().ok())?.into()
                }
                _ => Value::from(field.value.as_str()),
            };
            rules.insert(name.to_owned(), value);
            config = rules::config::<G>(&rules)
                .map_err(|cause| Cause::Rules(cause).at(self.path, field.line))?;
        }
        Ok((rules::of::<G>(&config), config))
    }

    fn participant(&self, side: &str) -> Result<Participant, FileError> {
        let player = self.value(side, "human, best, exec:COMMAND", |text| text.parse().ok())?;
        let name = self.get(&format!("{side}-name")).map_or(side, |field| &field.value);
        Ok(Participant { name: clean(name), player: player.unwrap_or(Player::Human) })
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// The outcome, and the seat that forfeited.
fn result(text: &str, p1_seat: Seat, solo: bool) -> Option<(Outcome, Option<Seat>)> {
    let text = field_name(text);
    let by_forfeit = text.strip_suffix("-by-forfeit");
    let (outcome, loser) = match (by_forfeit.unwrap_or(&text), solo) {
        ("p1-wins", false) => (Outcome::win_for(p1_seat), Some(p1_seat.other())),
        ("p2-wins", false) => (Outcome::win_for(p1_seat.other()), Some(p1_seat)),
        ("draw", false) => (Outcome::Draw, None),
        ("won", true) => (Outcome::Won, None),
        ("lost", true) => (Outcome::Lost, Some(Seat::First)),
        _ => return None,
    };
    Some((outcome, if by_forfeit.is_some() { Some(loser?) } else { None }))
}

/// A moment in ISO 8601, in UTC unless it has an offset.
fn moment(text: &str) -> Option<Timestamp> {
    text.parse().ok().or_else(|| TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok())
}
