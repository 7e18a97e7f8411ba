//! The log of finished games: a line of tab-separated columns for each.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use boardgames_core::{GameId, Outcome};

use super::{Merit, cells};
use crate::files::{FileError, Warning, check_signature, lossy_text, read_bytes, utf16_unit};
use crate::home::write_atomic;
use crate::printable::fit;
use crate::records::Details;

/// The version that is written, and the newest that is read.
const VERSION: u64 = 1;
const MAX_MIB: u64 = 256;
const COLUMNS: [&str; 13] = [
    "date", "game", "mode", "name", "player", "name2", "player2", "value", "unit", "help",
    "seconds", "daily", "outcome",
];

/// What the sums need of a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub game: GameId,
    pub mode: &'a str,
    pub first: Seated<'a>,
    pub second: Option<Seated<'a>>,
    /// Absent if the game is not ranked, as a race that was not completed is not.
    pub merit: Option<Merit>,
    pub assisted: bool,
    pub outcome: Outcome,
}

/// A person by name, or a computer player by its kind. People sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Seated<'a> {
    pub is_computer: bool,
    pub label: &'a str,
}

impl<'a> Seated<'a> {
    fn new(name: &'a str, player: &'a str) -> Option<Self> {
        let is_computer = !player.eq_ignore_ascii_case("human");
        let label = if is_computer { player } else { cells::name(name) };
        (!player.is_empty()).then_some(Self { is_computer, label })
    }
}

impl<'a> Entry<'a> {
    /// The outcome comes last and no outcome begins another, so a line cut short is never read.
    pub fn parse(line: &'a str) -> Option<Self> {
        let mut row = line.trim_end().split('\t');
        let [_, game, mode, name, player, name2, player2, value, unit, help, _, _, outcome] =
            COLUMNS.map(|_| row.next().unwrap_or_default().trim());
        let second = Seated::new(name2, player2);
        let outcome = match (outcome, second) {
            ("first", Some(_)) => Outcome::First,
            ("second", Some(_)) => Outcome::Second,
            ("draw", Some(_)) => Outcome::Draw,
            ("won", None) => Outcome::Won,
            ("lost", None) => Outcome::Lost,
            _ => return None,
        };
        let merit = if unit.is_empty() {
            None
        } else {
            Some(Merit::with_unit(cells::number(value)?, unit)?)
        };
        Some(Self {
            game: *GameId::ALL.iter().find(|id| id.name() == game)?,
            mode,
            first: Seated::new(name, player)?,
            second,
            merit: merit.filter(|merit| merit.more_is_better() || outcome == Outcome::Won),
            assisted: !help.is_empty(),
            outcome,
        })
    }
}

/// The line of a finished game, with its ending.
pub(super) fn line(
    game: GameId,
    mode: &str,
    outcome: Outcome,
    merit: Option<Merit>,
    details: &Details,
) -> String {
    const LONGEST_NAME: usize = 60;
    let seat = |index: usize| details.seats.get(index);
    let name = |index| seat(index).map(|seated| cells::of_name(fit(&seated.name, LONGEST_NAME)));
    let player = |index| seat(index).map(|seated| fit(&seated.player.to_string(), LONGEST_NAME));
    let row: [Option<String>; COLUMNS.len()] = [
        details.date.map(|date| format!("{date:.0}")),
        Some(game.to_string()),
        Some(mode.to_owned()),
        name(0),
        player(0),
        name(1),
        player(1),
        merit.map(|merit| merit.value().to_string()),
        merit.map(|merit| merit.unit().to_owned()),
        Some(details.help.to_string()),
        Some(details.played.as_secs().to_string()),
        details.daily.map(|day| day.to_string()),
        Some(outcome.to_string()),
    ];
    row.map(Option::unwrap_or_default).join("\t") + "\n"
}

/// Adds `line` to the log. It goes in one appending write, which no other copy's can split.
pub(super) fn append(path: &Path, line: &str) -> Option<Warning> {
    let warning = check_start(&lossy_text(head(path)), path).err().map(FileError::into_warning);
    if let Some(Warning::LeftAlone(_)) = warning {
        return warning;
    }
    let failure = write_at_end(path, line).err();
    failure.map(|cause| Warning::NotSaved { path: path.to_owned(), cause }).or(warning)
}

fn write_at_end(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    if utf16_unit(&head(path)).is_some() {
        write_atomic(path, lossy_text(fs::read(path)?).as_bytes())?;
    }
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let lead_in = if file.metadata()?.len() == 0 {
        format!("boardgames scores {VERSION}\n# {}\n", COLUMNS.join("\t"))
    } else {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last == *b"\n" { String::new() } else { "\n".to_owned() }
    };
    file.write_all((lead_in + line).as_bytes())
}

/// The start of the log. A file that cannot be read is for the write to report.
fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(4096).read_to_end(&mut head));
    head
}

/// Checks the first line that is neither blank nor a comment, if there is one.
fn check_start(text: &str, path: &Path) -> Result<(), FileError> {
    let mut lines = text.lines().map(cells::unquoted).zip(1..);
    lines.find(|(line, _)| !is_remark(line)).map_or(Ok(()), |(line, number)| {
        check_signature(&line, "scores", VERSION).map_err(|cause| cause.at(path, number))
    })
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

/// The text of the log, whichever editor or spreadsheet saved it. It is empty if there is none.
pub(super) fn read(path: &Path) -> Result<String, FileError> {
    let bytes = match read_bytes(path, MAX_MIB) {
        Err(error) if error.is_absent() => Vec::new(),
        bytes => bytes?,
    };
    // A line that was cut inside a letter must not spoil the others.
    let text = lossy_text(bytes);
    check_start(&text, path)?;
    if !text.contains('"') {
        return Ok(text);
    }
    Ok(text.lines().map(|line| cells::unquoted(line) + "\n").collect())
}

/// The games in `text`, oldest first, and the number of each line that is damaged.
pub(super) fn entries(text: &str) -> impl Iterator<Item = Result<Entry<'_>, usize>> {
    // Two copies that both found the log empty have both written its heading.
    let is_heading = |line| is_remark(line) || check_signature(line, "scores", VERSION).is_ok();
    text.lines().zip(1..).filter_map(move |(line, number)| match Entry::parse(line) {
        Some(entry) if !is_remark(line) => Some(Ok(entry)),
        _ => (!is_heading(line)).then_some(Err(number)),
    })
}
