//! A record from text.

use boardgames_core::runtime::Rules;
use boardgames_core::{OptionKind, Outcome, Seat};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::moves::{Moves, seconds};
use super::{Record, VERSION};
use crate::catalogue::{Catalogue, Entry};
use crate::clock::{Clocks, TimeControl};
use crate::details::{Details, EarlyEnd, Help, Participant};
use crate::fault::{Fault, Located, MAX_LINE, check_signature, field_name, switch};
use crate::player::Player;
use crate::printable::{clean, quoted};

const FIELDS: &str = "game, seed, p1, p1 name, p2, p2 name, first, first mark, date, daily, time, clock, p1 clock, p2 clock, help, result, moves";
/// More than any record can use, so that a file of endless fields is refused early.
const MOST_FIELDS: usize = 64;

impl Record {
    /// The record in `text`.
    ///
    /// # Errors
    /// If it is too new, is of no game in the catalogue, or has a faulty line.
    pub fn parse(text: &str, catalogue: &Catalogue) -> Result<Self, Located> {
        if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE) {
            return Err(Fault::LongLine.on(index + 1));
        }
        let header = Header::split(text)?;
        let game = header.get("game").ok_or_else(|| Fault::Missing("game").on(None))?;
        header.record(catalogue.get(&game.value).map_err(|e| Fault::Game(e).on(game.line))?)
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
    fields: Vec<Field>,
    moves: &'a str,
    moves_line: usize,
}

impl<'a> Header<'a> {
    fn split(text: &'a str) -> Result<Self, Located> {
        let mut end = 0;
        let lines = text.split_inclusive('\n').zip(1..).map(|(line, number)| {
            end += line.len();
            (line, number, end)
        });
        let mut lines = lines.filter(|(line, ..)| !line.trim().is_empty() && !is_comment(line));
        let (signature, number, _) = lines.next().unwrap_or(("", 1, 0));
        check_signature(signature, "record", VERSION).map_err(|cause| cause.on(number))?;

        let mut header = Self { fields: Vec::new(), moves: "", moves_line: 0 };
        for (text_of_line, line, end) in lines.take(MOST_FIELDS) {
            let Some((typed, value)) = text_of_line.split_once(':') else {
                let found = quoted(text_of_line.trim());
                let fix = format!("{found} is not NAME: VALUE, and moves go after \"moves:\"");
                return Err(Fault::Syntax(fix).on(line));
            };
            let name = field_name(typed);
            if name == "moves" {
                return Ok(Self { moves: &text[end - value.len()..], moves_line: line, ..header });
            }
            if !name.starts_with("rule-") && !FIELDS.split(", ").any(|f| field_name(f) == name) {
                let (found, known) = (typed.trim().to_owned(), format!("rule NAME, {FIELDS}"));
                return Err(Fault::UnknownField { found, known }.on(line));
            }
            if header.get(&name).is_some() {
                return Err(Fault::Repeated(typed.trim().to_owned()).on(line));
            }
            let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim().to_owned());
            header.fields.push(Field { name, value, line });
        }
        Err(Fault::Missing("moves").on(None))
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
    ) -> Result<Option<T>, Located> {
        let Some(Field { value, line, .. }) = self.get(name) else { return Ok(None) };
        let refusal = || Fault::bad_value(name, value, expected).on(*line);
        read(value).ok_or_else(refusal).map(Some)
    }

    fn record(&self, game: Entry) -> Result<Record, Located> {
        let seed = self.value("seed", &format!("0-{}", u64::MAX), |text| text.parse().ok())?;
        let (rules, seats) = self.rules(game)?;
        let solo = seats.len() == 1;
        let p1_seat = self.value("first", if solo { "p1" } else { "p1, p2" }, |text| {
            match field_name(text).as_str() {
                "p1" => Some(Seat::First),
                "p2" if !solo => Some(Seat::Second),
                _ => None,
            }
        })?;
        let p1_seat = p1_seat.unwrap_or(Seat::First);
        let side = |&seat: &Seat| self.participant(if seat == p1_seat { "p1" } else { "p2" }, solo);
        let results = if solo { "won, lost" } else { "p1 wins, p2 wins, draw" };
        let result = self.value("result", results, |text| result(text, p1_seat, solo))?;
        let time = self.value("time", "12.5", |text| seconds(&text.replace(',', ".")))?;
        let (moves, clock) = Moves::parse(*game, self.moves, self.moves_line)?;
        let details = Details {
            seats: seats.iter().map(side).collect::<Result<_, _>>()?,
            p1_seat,
            o_starts: self.value("first-mark", "X, O", |text| {
                ["x", "o"].iter().position(|mark| mark.eq_ignore_ascii_case(text))
            })? == Some(1),
            early_end: result.and_then(|(_, end)| end),
            clocks: self.clocks(p1_seat)?.filter(|_| !solo),
            help: self.value("help", &Help::WORDS.join(", "), Help::parse)?.unwrap_or_default(),
            played: clock.or(time).unwrap_or_default(),
            date: self.value("date", "2026-01-31T18:30:00Z", moment)?,
            daily: self.value("daily", "2026-01-31", |text| text.parse().ok())?,
        };
        let result_line = self.get("result").map(|field| field.line);
        let outcome = result.map(|(outcome, _)| outcome);
        Ok(Record { game, rules, seed: seed.unwrap_or(0), details, outcome, moves, result_line })
    }

    fn clocks(&self, p1_seat: Seat) -> Result<Option<Clocks>, Located> {
        let Some(control) = self.value("clock", "5+3", |text| text.parse::<TimeControl>().ok())?
        else {
            return Ok(None);
        };
        let mut clocks = Clocks::from(control);
        for (name, seat) in [("p1-clock", p1_seat), ("p2-clock", p1_seat.other())] {
            let left = self.value(name, "12.5", |text| seconds(&text.replace(',', ".")))?;
            clocks.left[seat.index()] = left.unwrap_or(clocks.left[seat.index()]);
        }
        Ok(Some(clocks))
    }

    fn rules(&self, game: Entry) -> Result<(Rules, &'static [Seat]), Located> {
        let mut rules = Rules::new();
        for field in &self.fields {
            let Some(name) = field.name.strip_prefix("rule-") else { continue };
            let value =
                match game.options().iter().find(|option| option.name == name).map(|o| o.kind) {
                    Some(OptionKind::Flag) => self.value(&field.name, "yes, no", switch)?.into(),
                    Some(OptionKind::Number(_)) => self
                        .value(&field.name, "0, 1, 2...", |text| text.parse::<u64>().ok())?
                        .into(),
                    _ => Value::from(field.value.as_str()),
                };
            rules.insert(name.to_owned(), value);
            game.check(&rules).map_err(|cause| Fault::Rules(cause).on(field.line))?;
        }
        game.check(&rules).map_err(|cause| Fault::Rules(cause).on(None))
    }

    fn participant(&self, side: &str, solo: bool) -> Result<Participant, Located> {
        let player = self.value(side, "human, best, exec:COMMAND", |text| {
            let player = (!text.trim().is_empty()).then(|| Player::from(text));
            player.filter(|player| !solo || *player != Player::Friend)
        })?;
        let name = self.get(&format!("{side}-name")).map_or(side, |field| &field.value);
        Ok(Participant { name: clean(name), player: player.unwrap_or(Player::Human) })
    }
}

/// Checks that `head` is the start of a record that this release reads.
///
/// # Errors
/// If it is something else, or too new.
pub fn signature(head: &str) -> Result<(), Fault> {
    let first = head.lines().find(|line| !line.trim().is_empty() && !is_comment(line));
    check_signature(first.unwrap_or_default(), "record", VERSION)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// The outcome, and how it came about if not by the rules.
fn result(text: &str, p1_seat: Seat, solo: bool) -> Option<(Outcome, Option<EarlyEnd>)> {
    let text = field_name(text).replace("-on-", "-by-");
    let (text, how) =
        text.split_once("-by-").map_or((&*text, None), |(text, how)| (text, Some(how)));
    let (outcome, loser) = match (text, solo) {
        ("p1-wins", false) => (Outcome::win_for(p1_seat), Some(p1_seat.other())),
        ("p2-wins", false) => (Outcome::win_for(p1_seat.other()), Some(p1_seat)),
        ("draw", false) => (Outcome::Draw, None),
        ("won", true) if how.is_none() => (Outcome::Won, None),
        ("lost", true) => (Outcome::Lost, Some(Seat::First)),
        _ => return None,
    };
    let Some(how) = how else { return Some((outcome, None)) };
    let is_meant = |end: &EarlyEnd| end.name() == how && end.loser() == loser;
    let end = EarlyEnd::all(loser.unwrap_or(Seat::First)).into_iter().find(is_meant)?;
    (!solo || !end.is_between_people()).then_some((outcome, Some(end)))
}

/// A moment in ISO 8601, in UTC unless it has an offset.
fn moment(text: &str) -> Option<Timestamp> {
    text.parse().ok().or_else(|| TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok())
}
