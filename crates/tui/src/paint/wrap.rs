//! Breaking text into lines.

use super::width;

/// Up to this width a line holds so few words that it matters where it breaks.
const NARROW: i32 = 48;

/// `text` in the fewest lines of at most `columns`, broken at spaces, and in a narrow column between
/// phrases where that takes no more lines. A line that starts `- ` hangs.
pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    text.split('\n').flat_map(|paragraph| lines_of(paragraph, columns)).collect()
}

/// Dynamic programming over the breaks, from the last word back.
fn lines_of(paragraph: &str, columns: i32) -> Vec<String> {
    let indent = if paragraph.starts_with("- ") { "  " } else { "" };
    let words: Vec<_> = paragraph.split(' ').flat_map(|word| pieces(word, columns)).collect();
    let (widths, costs): (Vec<_>, _) = (words.iter().map(|it| width(it)).collect(), costs(&words));
    // For the words from each on: the lines that they take, their cost, and where the first ends.
    let mut best = vec![(0, 0, words.len()); words.len() + 1];
    for start in (0..words.len()).rev() {
        let mut used = if start == 0 { -1 } else { width(indent) - 1 };
        best[start] = (usize::MAX, 0, 0);
        for end in start + 1..=words.len() {
            used += 1 + widths[end - 1];
            if used > columns && end > start + 1 {
                break;
            }
            let slack = i64::from(columns - used);
            let cost = match costs.get(end - 1) {
                _ if columns > NARROW => 0,
                Some(cost) => 150 * cost + slack * slack,
                None => slack * slack / 4,
            };
            let candidate = (best[end].0 + 1, best[end].1 + cost, end);
            if (candidate.0, candidate.1) <= (best[start].0, best[start].1) {
                best[start] = candidate;
            }
        }
    }
    let next = |&start: &usize| Some(best[start].2).filter(|&end| end < words.len());
    let line = |start: usize| {
        format!("{}{}", if start == 0 { "" } else { indent }, words[start..best[start].2].join(" "))
    };
    std::iter::successors(Some(0), next).map(line).collect()
}

/// A word, in as many parts as it needs to fit.
fn pieces(mut word: &str, columns: i32) -> Vec<&str> {
    let mut pieces = Vec::new();
    loop {
        let overflows = |&(at, letter): &(usize, char)| {
            at > 0 && width(&word[..at + letter.len_utf8()]) > columns
        };
        let end = (width(word) > columns).then(|| word.char_indices().find(overflows)).flatten();
        let (piece, rest) = word.split_at(end.map_or(word.len(), |(at, _)| at));
        pieces.push(piece);
        if rest.is_empty() {
            return pieces;
        }
        word = rest;
    }
}

/// How bad a break is after each word but the last.
fn costs(words: &[&str]) -> Vec<i64> {
    let mut brackets = 0;
    let cost = |pair: &[&str]| {
        let (word, next) = (pair[0], pair[1]);
        brackets += word.matches('(').count() as i32 - word.matches(')').count() as i32;
        let is_name = |word: &str| word.starts_with(char::is_uppercase);
        match word.chars().next_back() {
            _ if brackets > 0 => 8,
            Some('.' | '!' | '?') if is_name(next) && word.len() > 1 => 0,
            Some(',' | ':' | ';' | ')') => 1,
            _ if next.starts_with(char::is_numeric) => 5,
            _ if is_name(word) && is_name(next) => 3,
            // The level in brackets is part of a computer's name.
            _ if next.starts_with('(') => 1 + 6 * i64::from(is_name(word)),
            _ if word.chars().count() <= 2 || word == "the" => 4,
            _ => 2,
        }
    };
    words.windows(2).map(cost).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_narrow_column_breaks_between_phrases() {
        for lines in [
            &["Computer (level 12)", "wins"][..],
            &["Побеждает", "Бот (уровень 12)"],
            &["? Игрок 1: 0", "(пораж. за 20)"],
            &["No tile can move.", "The largest is 256."],
        ] {
            assert_eq!(wrap(&lines.join(" "), 22), lines);
        }
    }

    #[test]
    fn a_wide_one_is_filled_and_a_list_hangs() {
        let lines = wrap(&format!("- {}end", "word ".repeat(12)), 60);
        assert_eq!(lines[1], "  word end");
    }

    proptest! {
        #[test]
        fn every_line_fits_and_nothing_is_lost(text in "[a-cЖ山(). ]{0,90}", columns in 2..60) {
            let lines = wrap(&text, columns);
            prop_assert!(lines.iter().all(|line| width(line) <= columns));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
