//! Users' text, made safe and short enough for a terminal.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text` with a `?` for every character that would steer a terminal or reorder its line.
pub fn clean(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { '?' } else { c }).collect()
}

/// `text`, [cleaned](clean) and cut to at most `columns`, with `..` where it was cut.
pub fn fit(text: &str, columns: usize) -> String {
    const CUT: &str = "..";
    let text = clean(text);
    if text.width() <= columns {
        return text;
    }
    let mut used = CUT.len();
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= columns
    };
    text.graphemes(true).take_while(fits).chain([&CUT[..columns.min(CUT.len())]]).collect()
}

/// `text`, [fitted](fit) and then filled with spaces to exactly `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    let text = fit(text, columns);
    let fill = " ".repeat(columns.saturating_sub(text.width()));
    text + &fill
}

/// A user's text in quotes, for an error message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", fit(text, 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_become_text() {
        assert_eq!(clean("\x1b[2JAnn\u{202e}\n"), "?[2JAnn??");
    }

    #[test]
    fn wide_text_is_cut_by_columns() {
        assert_eq!(fit("山田太郎さん", 7), "山田..");
        assert_eq!(pad("山田太郎さん", 7), "山田.. ");
        assert_eq!(fit("Ann", 3), "Ann");
        assert_eq!(fit("Anna", 1), ".");
    }
}
