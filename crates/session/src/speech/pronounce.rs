//! Text as a screen reader can say it: sentences, with words in place of signs.

use std::time::Duration;

use crate::texts::Language;
use crate::tr;

/// The parts that there are on one line, each ending as a sentence does.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let closed = |line: &str| match line.trim() {
        "" => None,
        line if line.ends_with(['.', '!', '?', ':']) => Some(line.to_owned()),
        line => Some(format!("{line}.")),
    };
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    parts.iter().flat_map(|part| part.lines()).filter_map(closed).collect::<Vec<_>>().join(" ")
}

/// A time in minutes and seconds, with any tenths.
pub fn duration(time: Duration, language: Language) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    let seconds = match time.subsec_millis() / 100 {
        0 if seconds == 0 && minutes > 0 => None,
        0 => Some(tr!(language, "speech-seconds", seconds = seconds)),
        tenths => Some(tr!(language, "speech-tenths", seconds = seconds, tenths = tenths)),
    };
    let minutes = (minutes > 0).then(|| tr!(language, "speech-minutes", minutes = minutes));
    minutes.into_iter().chain(seconds).collect::<Vec<_>>().join(" ")
}

/// `text` without blank lines, indents, bullets and padding, and with its notation in words:
/// `d2-d3xg7`, `12/63`, `~+40`, `1:02.3`. Any other word stays as it is.
pub fn pronounce(text: &str, language: Language) -> String {
    let line = |line: &str| {
        // A wide gap parts the columns of a list, and is heard as a comma.
        let columns = line.trim_start().trim_start_matches("- ").split("  ");
        let phrases = columns.flat_map(|column| column.split(" - ")).map(|it| phrase(it, language));
        phrases.filter(|phrase| !phrase.is_empty()).reduce(|said, phrase| {
            let is_closed = said.ends_with(['.', ',', ':', ';', '!', '?']);
            format!("{said}{} {phrase}", if is_closed { "" } else { "," })
        })
    };
    text.lines().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn phrase(text: &str, language: Language) -> String {
    let said = |token: &str| {
        let start = token.trim_start_matches('(');
        let word = start.trim_end_matches(['.', ',', ';', ':', ')', '!', '?']);
        let (before, after) = (&token[..token.len() - start.len()], &start[word.len()..]);
        match in_words(word, language) {
            Some(words) => format!("{before}{words}{after}"),
            None if word.is_empty() && token.starts_with("...") => {
                tr!(language, "speech-and-so-on") + token.trim_start_matches("...")
            }
            None => token.into(),
        }
    };
    text.split_whitespace().map(said).collect::<Vec<_>>().join(" ")
}

fn in_words(word: &str, language: Language) -> Option<String> {
    let number =
        |text: &str| text.bytes().all(|it| it.is_ascii_digit()).then(|| text.parse().ok())?;
    let pair = |sign| -> Option<(u64, u64)> {
        word.split_once(sign).and_then(|(one, other)| number(one).zip(number(other)))
    };
    if let Some(estimate) = word.strip_prefix('~').filter(|it| it.parse::<i64>().is_ok()) {
        let value = in_words(estimate, language).unwrap_or_else(|| estimate.into());
        return Some(tr!(language, "speech-about", value = value));
    }
    for (sign, key) in [('+', "speech-plus"), ('-', "speech-minus")] {
        if let Some(value) = word.strip_prefix(sign).and_then(number) {
            return Some(tr!(language, key, value = value));
        }
    }
    if let Some((part, whole)) = pair('/') {
        return Some(tr!(language, "speech-of", part = part, whole = whole));
    }
    if let Some((clock, fraction)) = word.split_once('.')
        && let Some((minutes, seconds)) = clock.split_once(':')
        && let [Some(minutes @ ..100_000), Some(seconds @ ..60), Some(tenths)] =
            [minutes, seconds, fraction.get(..1)?].map(number)
    {
        let time = Duration::from_millis(60_000 * minutes + 1000 * seconds + 100 * tenths);
        return Some(duration(time, language));
    }
    match word {
        "-" => Some(tr!(language, "speech-none")),
        "=" => Some(tr!(language, "speech-is")),
        "*" => Some(tr!(language, "speech-helped")),
        _ => between_cells(word, language),
    }
}

/// A move of Morris, or the ends of a ship, which are in capitals.
fn between_cells(word: &str, language: Language) -> Option<String> {
    let is_cell = |text: &str| {
        let digits = text.strip_prefix(char::is_alphabetic).unwrap_or_default();
        (1..=2).contains(&digits.len()) && digits.bytes().all(|it| it.is_ascii_digit())
    };
    if let Some((step, taken)) = word.split_once('x').filter(|it| is_cell(it.1)) {
        let step = between_cells(step, language).or(is_cell(step).then(|| step.into()))?;
        return Some(tr!(language, "speech-taking", step = step, taken = taken));
    }
    let (from, to) = word.split_once('-').filter(|(from, to)| is_cell(from) && is_cell(to))?;
    let key = if from.starts_with(char::is_uppercase) { "speech-ends" } else { "speech-step" };
    Some(tr!(language, key, from = from, to = to))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notation_becomes_words_and_other_words_stay() {
        for (written, said) in [
            ("Hint: d2-d3xg7 (draw), d2xg7.", "Hint: d2 to d3 taking g7 (draw), d2 taking g7."),
            ("Joined: 12/63   Time: 1:02.3", "Joined: 12 of 63, Time: 1 minute 2.3 seconds"),
            ("4: ~+40, 5: ~0, 1500 (-12)", "4: about plus 40, 5: about 0, 1500 (minus 12)"),
            ("\n  - Snake *: Ann - Bob\n\nBest: -.", "Snake with help: Ann, Bob\nBest: none."),
            ("2026-12-25 18:30 /tmp/1/2 Tic-tac-toe 20x10 0:2 box1", ""),
        ] {
            let said = if said.is_empty() { written } else { said };
            assert_eq!(pronounce(written, Language::English), said);
        }
    }

    #[test]
    fn russian_times_have_their_plurals() {
        let said = [1000, 62_000, 325_000, 1_260_000, 1500]
            .map(|millis| duration(Duration::from_millis(millis), Language::Russian));
        let right = "1 секунда; 1 минута 2 секунды; 5 минут 25 секунд; 21 минута; 1,5 секунды";
        assert_eq!(said.join("; "), right);
    }
}
