//! The moves of a record: words of notation, runs such as `tick*37`, and clock marks such as `@4.2`.

use std::fmt::{self, Display, Write};
use std::path::Path;
use std::time::Duration;

use boardgames_core::{Listed, Referee, Seat};

use super::MAX_MOVES;
use crate::files::{Cause, FileError};

const LINE_WIDTH: usize = 80;
/// Shorter runs read better in full.
const SHORTEST_RUN: usize = 3;

/// Moves kept as their text, which takes less memory than any list of them.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    text: String,
    first_line: usize,
    /// How many there are, with runs counted in full.
    pub count: usize,
}

enum Token<'a> {
    Run(&'a str, usize),
    Clock(Duration),
}

impl Moves {
    pub fn of<A: Display + Eq>(history: &[(Seat, A)]) -> Self {
        Self { text: notation(history, LINE_WIDTH), first_line: 1, count: history.len() }
    }

    /// The moves in `text`, which starts at `first_line` of `path`, and their last clock mark.
    pub fn parse<G: Listed>(
        text: &str,
        path: &Path,
        first_line: usize,
    ) -> Result<(Self, Option<Duration>), FileError> {
        let moves = Self { text: text.to_owned(), first_line, count: 0 };
        let (mut count, mut clock) = (0_usize, None);
        moves.visit::<G>(path, |token| {
            match token {
                Token::Run(_, times) => count = count.saturating_add(times),
                Token::Clock(time) => clock = Some(time),
            }
            if count > MAX_MOVES { Err(Cause::TooManyMoves) } else { Ok(()) }
        })?;
        Ok((Self { count, ..moves }, clock))
    }

    pub fn play<G: Listed>(&self, referee: &mut Referee<G>, path: &Path) -> Result<(), FileError> {
        self.visit::<G>(path, |token| match token {
            Token::Run(word, times) => {
                Ok((0..times).try_for_each(|_| referee.play_notation(word))?)
            }
            Token::Clock(_) => Ok(()),
        })
    }

    fn visit<G: Listed>(
        &self,
        path: &Path,
        mut visit: impl FnMut(Token<'_>) -> Result<(), Cause>,
    ) -> Result<(), FileError> {
        for (line, number) in self.text.lines().zip(self.first_line..) {
            let uncommented = line.split('#').next().unwrap_or_default();
            for word in G::split_moves(uncommented) {
                token(word).and_then(&mut visit).map_err(|cause| cause.at(path, number))?;
            }
        }
        Ok(())
    }
}

impl Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.trim().lines().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn token(word: &str) -> Result<Token<'_>, Cause> {
    if let Some(time) = word.strip_prefix('@') {
        return seconds(time).map(Token::Clock).ok_or_else(|| Cause::bad_value("@", time, "12.5"));
    }
    let Some((action, times)) = word.split_once('*') else { return Ok(Token::Run(word, 1)) };
    match times.parse() {
        Ok(times @ 1..) => Ok(Token::Run(action, times)),
        _ => Err(Cause::bad_value("*", times, format!("1-{MAX_MOVES}"))),
    }
}

/// A time in seconds, to the millisecond.
pub(super) fn seconds(text: &str) -> Option<Duration> {
    const YEARS: f64 = 1e9;
    let seconds = text.parse().ok().filter(|seconds| (0.0..YEARS).contains(seconds))?;
    Some(Duration::from_millis(f64::round(seconds * 1000.0) as u64))
}

/// What [`seconds`] reads.
pub(super) fn in_seconds(time: Duration) -> String {
    format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}

/// The text that adds `moves` to the end of a record and sets its time to `played`.
pub(crate) fn journal_line<A: Display + Eq>(moves: &[(Seat, A)], played: Duration) -> String {
    const ROOM_FOR_A_SECOND: usize = 4096;
    let moves = notation(moves, ROOM_FOR_A_SECOND);
    format!("{moves} @{}\n", in_seconds(played)).trim_start().to_owned()
}

/// The moves with their runs folded, in lines of up to `width`.
fn notation<A: Display + Eq>(history: &[(Seat, A)], width: usize) -> String {
    let (mut text, mut word, mut line_start) = (String::new(), String::new(), 0);
    for run in history.chunk_by(|a, b| a.1 == b.1) {
        let (action, folded) = (&run[0].1, run.len() >= SHORTEST_RUN);
        word.clear();
        if folded { write!(word, "{action}*{}", run.len()) } else { write!(word, "{action}") }
            .expect("a string takes any text");
        for _ in 0..if folded { 1 } else { run.len() } {
            if text.len() - line_start + word.len() >= width {
                text.push('\n');
                line_start = text.len();
            } else if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(&word);
        }
    }
    text
}
