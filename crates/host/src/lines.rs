//! Reading lines as people and other programs write them, within a limit.

use std::io::{self, BufRead};

use boardgames_session::fault::MAX_LINE;

/// Why there is no next line.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The line with this number is past [`MAX_LINE`].
    #[error("line {0} is longer than the limit of 1 MiB: put one entry on each line")]
    TooLong(usize),
    /// The text starts with the byte order mark of UTF-16.
    #[error("the text is in UTF-16: save it as UTF-8")]
    Utf16,
    /// The stream failed.
    #[error("cannot read the input: {0}")]
    Io(#[from] io::Error),
}

/// A line without its surrounding space, line ending or byte order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its place, counted from 1.
    pub number: usize,
    /// Its text. Bytes that are not UTF-8 stand as U+FFFD.
    pub text: String,
}

/// The lines of a stream. It ends after its first error.
#[derive(Debug)]
pub struct Lines<R> {
    reader: Option<R>,
    number: usize,
    after_cr: bool,
    has_more: bool,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `reader`.
    pub fn new(reader: R) -> Self {
        Self { reader: Some(reader), number: 0, after_cr: false, has_more: false }
    }

    /// Whether more text came together with the last line, as it does from a script.
    pub fn has_more(&self) -> bool {
        self.has_more
    }

    /// Only the lines that are neither blank nor a `#` comment.
    pub fn entries(self) -> impl Iterator<Item = Result<Line, LineError>> {
        self.filter(|line| !matches!(line, Ok(l) if l.text.is_empty() || l.text.starts_with('#')))
    }

    fn read(&mut self) -> Result<Option<Line>, LineError> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        let mut bytes = Vec::new();
        // Old Mac files end a line with a lone CR, so the LF of a CRLF may still be to come.
        if std::mem::take(&mut self.after_cr) && reader.fill_buf()?.first() == Some(&b'\n') {
            reader.consume(1);
        }
        let ends_line = |byte: &u8| matches!(byte, b'\n' | b'\r');
        while bytes.len() <= MAX_LINE && !bytes.last().is_some_and(ends_line) {
            let available = reader.fill_buf()?;
            let taken = available.iter().position(ends_line).map_or(available.len(), |end| end + 1);
            if taken == 0 {
                break;
            }
            bytes.extend_from_slice(&available[..taken]);
            self.has_more = !matches!(available[taken..], [] | [b'\n']);
            reader.consume(taken);
        }
        if bytes.is_empty() {
            return Ok(None);
        }
        self.after_cr = bytes.last() == Some(&b'\r');
        self.number += 1;
        if self.number == 1 && matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(LineError::Utf16);
        }
        if bytes.len() - usize::from(bytes.last().is_some_and(ends_line)) > MAX_LINE {
            return Err(LineError::TooLong(self.number));
        }
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned();
        Ok(Some(Line { number: self.number, text }))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.reader = None).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_keep_their_numbers_and_lose_their_padding() {
        let typed = "\u{feff}# mine\r\n\r\n 44 \r5\t1".as_bytes();
        let entries: Vec<_> = Lines::new(typed).entries().map(Result::unwrap).collect();
        let line = |number, text: &str| Line { number, text: text.into() };
        assert_eq!(entries, [line(3, "44"), line(4, "5\t1")]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'4')));
        assert!(matches!(lines.next(), Some(Err(LineError::TooLong(1)))));
        assert!(lines.next().is_none());
    }
}
