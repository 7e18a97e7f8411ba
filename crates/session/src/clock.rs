//! Chess clocks: the time that each side has, and what it gains with each turn.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::printable::quoted;

const BASE_SECONDS: RangeInclusive<f64> = 1.0..=86_400.0;
const INCREMENT_SECONDS: RangeInclusive<f64> = 0.0..=3600.0;

/// The time that a side starts with, and the increment that each of its turns adds.
///
/// As text it is minutes and seconds, `5+3`. Either may name its unit: `90s`, `1:30+2s`, `1h+1m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub(crate) base: Duration,
    pub(crate) increment: Duration,
}

impl TimeControl {
    /// Those that a set-up offers.
    pub(crate) const USUAL: [&str; 6] = ["1+1", "3+2", "5+3", "10+5", "15+10", "30+0"];
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = text.to_lowercase().replace(' ', "").replace(',', ".");
        let (base, increment) = plain.split_once(['+', '|']).unwrap_or((&plain, "0"));
        let read = |text, unit, range: RangeInclusive<f64>| {
            let seconds = in_seconds(text, unit).filter(|seconds| range.contains(seconds))?;
            Some(Duration::from_millis((seconds * 1000.0).round() as u64))
        };
        let both = read(base, 60.0, BASE_SECONDS).zip(read(increment, 1.0, INCREMENT_SECONDS));
        both.map(|(base, increment)| Self { base, increment }).ok_or_else(|| {
            format!(
                "{} is no time control: give minutes and then the seconds that a turn adds, \
                 as in 5+3 or 90s+2, from 1s to 24h with up to 1h added",
                quoted(text)
            )
        })
    }
}

/// A time in seconds. A bare number counts in `unit`s of so many.
fn in_seconds(text: &str, unit: f64) -> Option<f64> {
    if let Some((minutes, seconds)) = text.split_once(':') {
        let seconds = seconds.parse::<u8>().ok().filter(|&seconds| seconds < 60)?;
        return Some(f64::from(minutes.parse::<u16>().ok()?) * 60.0 + f64::from(seconds));
    }
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "" => unit,
        "s" | "sec" => 1.0,
        "m" | "min" => 60.0,
        "h" => 3600.0,
        _ => return None,
    };
    Some(number.parse::<f64>().ok()? * unit)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [base, increment] = [self.base, self.increment].map(|t| t.as_millis() as f64 / 1000.0);
        match base % 60.0 == 0.0 {
            true => write!(f, "{}+{increment}", base / 60.0),
            false => write!(f, "{base}s+{increment}"),
        }
    }
}

/// The clocks of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// How they were set.
    pub control: TimeControl,
    /// What each seat has left, by [`Seat::index`](boardgames_core::Seat::index).
    pub left: [Duration; 2],
}

impl From<TimeControl> for Clocks {
    fn from(control: TimeControl) -> Self {
        Self { control, left: [control.base; 2] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_is_read_as_people_write_it() {
        for (typed, written) in [
            ("5", "5+0"),
            (" 5 | 3 ", "5+3"),
            ("0,5+0.25", "30s+0.25"),
            ("1:30+2S", "90s+2"),
            ("1h+1min", "60+60"),
        ] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!((control.to_string().as_str(), written.parse()), (written, Ok(control)));
        }
        for typed in ["", "0", "-5", "5+", "5+-1", "nan", "inf", "25h", "5+2h", "1:75", "5 days"] {
            assert!(typed.parse::<TimeControl>().unwrap_err().contains("5+3"), "{typed}");
        }
    }
}
