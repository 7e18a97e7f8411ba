//! The history's index: a line for each record, which spares reading them all.
//!
//! The last line about a file counts. Each line has its own checksum, so one that was cut short or
//! edited is never believed.

use jiff::Timestamp;

use crate::played::PlayedGame;
use crate::results;

/// The index's file, whose name has the version. A later version lies beside it.
pub const FILE: &str = "index-1.tsv";

/// A line whose checksum holds.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// The whole line, without its ending.
    pub text: &'a str,
    /// The record that it is about.
    pub file: &'a str,
    rest: &'a str,
}

impl<'a> Line<'a> {
    /// Reads a line, unless it is damaged.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (sum, body) = text.split_at_checked(8)?;
        let body = body.strip_prefix('\t')?;
        let (file, rest) = body.split_once('\t').unwrap_or((body, ""));
        (u32::from_str_radix(sum, 16) == Ok(crc32fast::hash(body.as_bytes()))).then_some(Self {
            text,
            file,
            rest,
        })
    }

    /// Whether it withdraws what earlier lines said of the file.
    pub fn forgets(&self) -> bool {
        self.rest.is_empty()
    }

    /// When the game ended, its line of the scores, and the cells of that line that are listed.
    pub(super) fn game(&self) -> Option<(Timestamp, &'a str, [&'a str; 2])> {
        let (date, row) = self.rest.split_once('\t')?;
        // All but the date, which is first, and the seconds and the day, which precede the outcome.
        let cells = row.split_once('\t')?.1;
        let mut tabs = cells.bytes().zip(0..).filter(|&(byte, _)| byte == b'\t').map(|(_, at)| at);
        let listed = [&cells[..tabs.nth(8)?], &cells[tabs.nth(1)?..]];
        Some((Timestamp::from_microsecond(date.parse().ok()?).ok()?, row, listed))
    }
}

/// The line of a game that ended at `date`.
pub fn line(file: &str, date: Timestamp, played: &PlayedGame) -> String {
    summed(&format!("{file}\t{}\t{}", date.as_microsecond(), results::line(played).trim_end()))
}

/// The line that [forgets](Line::forgets) a file.
pub fn forgetting(file: &str) -> String {
    summed(file)
}

fn summed(body: &str) -> String {
    format!("{:08x}\t{body}\n", crc32fast::hash(body.as_bytes()))
}
