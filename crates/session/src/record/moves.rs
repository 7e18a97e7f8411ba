//! The moves of a record: words of notation, runs such as `tick*37`, and clock marks such as `@4.2`.

use std::fmt::{self, Display};
use std::time::Duration;

use boardgames_core::runtime::{AnyGame, GameKind};

use crate::fault::{Fault, Located, MAX_MOVES};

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
    pub fn of(game: &AnyGame) -> Self {
        Self { text: notation(game, 0, LINE_WIDTH), first_line: 1, count: game.history().len() }
    }

    /// The moves in `text`, which starts at `first_line`, and their last clock mark.
    pub fn parse(
        kind: GameKind,
        text: &str,
        first_line: usize,
    ) -> Result<(Self, Option<Duration>), Located> {
        let moves = Self { text: text.to_owned(), first_line, count: 0 };
        let (mut count, mut clock) = (0_usize, None);
        moves.visit(kind, |token| {
            match token {
                Token::Run(_, times) => count = count.saturating_add(times),
                Token::Clock(time) => clock = Some(time),
            }
            if count > MAX_MOVES { Err(Fault::TooManyMoves) } else { Ok(()) }
        })?;
        Ok((Self { count, ..moves }, clock))
    }

    pub fn play(&self, game: &mut AnyGame) -> Result<(), Located> {
        self.visit(game.kind(), |token| {
            let Token::Run(word, times) = token else { return Ok(()) };
            let played = (0..times).try_for_each(|_| game.play(word));
            Ok(played.map_err(|fault| fault.at(game.history().len() + 1))?)
        })
    }

    fn visit(
        &self,
        kind: GameKind,
        mut visit: impl FnMut(Token<'_>) -> Result<(), Fault>,
    ) -> Result<(), Located> {
        for (line, number) in self.text.lines().zip(self.first_line..) {
            let uncommented = line.split('#').next().unwrap_or_default();
            for word in kind.split_moves(uncommented) {
                token(word).and_then(&mut visit).map_err(|cause| cause.on(number))?;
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

fn token(word: &str) -> Result<Token<'_>, Fault> {
    if let Some(time) = word.strip_prefix('@') {
        return seconds(time).map(Token::Clock).ok_or_else(|| Fault::bad_value("@", time, "12.5"));
    }
    let Some((action, times)) = word.split_once('*') else { return Ok(Token::Run(word, 1)) };
    match times.parse() {
        Ok(times @ 1..) => Ok(Token::Run(action, times)),
        _ => Err(Fault::bad_value("*", times, format!("1-{MAX_MOVES}"))),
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

/// The text that adds the moves of `game` past the first `stored` to the end of a record, and sets
/// its time to `played`.
pub fn journal_line(game: &AnyGame, stored: usize, played: Duration) -> String {
    const ROOM_FOR_A_SECOND: usize = 4096;
    let moves = notation(game, stored, ROOM_FOR_A_SECOND);
    format!("{moves} @{}\n", in_seconds(played)).trim_start().to_owned()
}

/// The moves past the first `skipped`, with their runs folded, in lines of up to `width`.
fn notation(game: &AnyGame, skipped: usize, width: usize) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    let mut moves = game.history_from(skipped).map(|(_, action)| action).peekable();
    while let Some(action) = moves.next() {
        let run = 1 + std::iter::from_fn(|| moves.next_if_eq(&action)).count();
        let folded = run >= SHORTEST_RUN;
        let word = if folded { &format!("{action}*{run}") } else { action };
        for _ in 0..if folded { 1 } else { run } {
            if text.len() - line_start + word.len() >= width {
                text.push('\n');
                line_start = text.len();
            } else if !text.is_empty() {
                text.push(' ');
            }
            text.push_str(word);
        }
    }
    text
}
