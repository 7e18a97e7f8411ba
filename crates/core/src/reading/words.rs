//! The words of a list of moves, without its numbers, tags, comments and result.

use std::collections::VecDeque;

use super::{grid, is_number, plain};
use crate::ParseError;

/// As many as a record may hold.
const MAX_MOVES: usize = 10_000_000;
const RESULTS: [&str; 7] = ["*", "1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1/2"];

/// The words that are still to be read, each with its count: 3 for `tick*3`.
pub(crate) struct Words {
    left: VecDeque<(String, usize)>,
    repeats: usize,
    /// The move number that the list starts with, if it is numbered.
    pub first_number: Option<usize>,
}

impl Words {
    pub fn of(text: &str) -> Result<Self, ParseError> {
        let bad_list = |fix: &str| ParseError::new(text.trim(), "a list of moves", fix);
        let plain = plain(text);
        let bare = without_tags(&plain).map_err(bad_list)?;
        let (words, first_number) = match grid::list(&bare).map_err(bad_list)? {
            Some(rows) if rows.len() > 1 => return Err(bad_list("write one list, with no pairs")),
            Some(rows) => (rows.concat(), None),
            None => unnumbered(&without_comments(&bare).map_err(bad_list)?).map_err(bad_list)?,
        };
        let left = words.iter().map(|word| counted(word)).collect::<Result<VecDeque<_>, _>>()?;
        if left.iter().map(|word| word.1).fold(0, usize::saturating_add) > MAX_MOVES {
            return Err(bad_list("it is past the limit of 10,000,000 moves"));
        }
        Ok(Self { left, repeats: 1, first_number })
    }

    /// Replaces each word by its `parts`. The last part keeps the word's count.
    pub fn split(mut self, parts: impl Fn(&str) -> Vec<String>) -> Self {
        for (word, count) in std::mem::take(&mut self.left) {
            let parts = parts(&word);
            let length = parts.len();
            let count_of = |index| if index + 1 == length { count } else { 1 };
            self.left.extend(parts.into_iter().enumerate().map(|(at, part)| (part, count_of(at))));
        }
        self
    }

    pub fn peek(&self) -> Option<&str> {
        self.ahead(0)
    }

    /// The word that follows the next `skipped`.
    pub fn ahead(&self, skipped: usize) -> Option<&str> {
        self.left.get(skipped).map(|word| word.0.as_str())
    }

    /// The next word, which is empty past the end.
    pub fn take(&mut self) -> String {
        let (word, count) = self.left.pop_front().unwrap_or_default();
        self.repeats = self.repeats.max(count);
        word
    }

    /// How often the move is made whose words were just taken.
    pub fn take_repeats(&mut self) -> usize {
        std::mem::replace(&mut self.repeats, 1)
    }
}

fn counted(word: &str) -> Result<(String, usize), ParseError> {
    let Some((action, count)) = word.split_once('*') else { return Ok((word.into(), 1)) };
    match count.parse() {
        Ok(count @ 1..) => Ok((action.into(), count)),
        _ => Err(ParseError::new(word, "a repeated move", "write a count from 1, as in tick*3")),
    }
}

/// `text` without the tags that lead it, such as `[Event "Club night"]`.
fn without_tags(mut text: &str) -> Result<String, &'static str> {
    loop {
        let tag = text.trim_start().strip_prefix('[').and_then(|tag| tag.split_once('"'));
        let Some((name, rest)) = tag else { break };
        let is_name = name.starts_with(char::is_alphabetic)
            && name.trim_end().chars().all(|c| c.is_alphanumeric() || c == '_');
        let Some((_, after)) = rest.split_once("\"]").filter(|_| is_name) else { break };
        if name.trim_end().eq_ignore_ascii_case("fen") {
            return Err("its FEN tag sets another start: give that as the board, without the tag");
        }
        text = after;
    }
    Ok(text.into())
}

/// `text` without `{comments}`, `(variations)` and the comments that run to the end of a line.
fn without_comments(text: &str) -> Result<String, &'static str> {
    let (mut kept, mut rest, mut depth) = (String::new(), text, 0_usize);
    let (mut starts_line, mut starts_word, mut is_numbered) = (true, true, false);
    let mut previous = ' ';
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        // A semicolon starts a comment only in a numbered list, after a space, and unless a move
        // number follows. Otherwise it separates moves.
        let is_remark = || starts_word && is_numbered && !starts_with_number(rest.trim_start());
        let ends_line = match symbol {
            '#' => starts_word,
            ';' => starts_line || is_remark(),
            '/' => starts_word && rest.starts_with('/'),
            _ => false,
        };
        let shown = match symbol {
            _ if ends_line => {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                ' '
            }
            '{' => {
                rest = rest.split_once('}').ok_or("a { opens a comment that no } closes")?.1;
                ' '
            }
            '(' if !is_numbered => return Err("only a numbered list has (variations)"),
            '(' => {
                depth += 1;
                ' '
            }
            ')' if depth > 0 => {
                depth -= 1;
                ' '
            }
            ';' | ',' | '"' | '\'' => ' ',
            other => other,
        };
        kept.push(if depth == 0 { shown } else { ' ' });
        is_numbered |= previous.is_ascii_digit() && matches!(shown, '.' | ')');
        starts_line = symbol == '\n' || (starts_line && symbol.is_whitespace());
        (starts_word, previous) = (symbol.is_whitespace(), shown);
    }
    if depth > 0 { Err("a ( opens a variation that no ) closes") } else { Ok(kept) }
}

fn starts_with_number(text: &str) -> bool {
    move_number(text).is_some()
}

/// The move number that starts `word`, as in `12.`, `12...d6` or `12)`, and what follows it.
fn move_number(word: &str) -> Option<(usize, &str)> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = word[..word.len() - rest.len()].parse().ok()?;
    let after = rest.trim_start_matches(['.', ')', '…']);
    (after.len() < rest.len()).then_some((number, after))
}

/// The moves among the words of `text`, and its first move number. The numbers are checked, so that
/// a move that only looks like one is never dropped.
fn unnumbered(text: &str) -> Result<(Vec<String>, Option<usize>), &'static str> {
    const NO_MOVE: &str = "a move number has no move after it";
    let (mut moves, mut last_number, mut awaits_move) = (Vec::new(), None::<usize>, false);
    let (mut words, mut first_number) = (text.split_whitespace(), None);
    while let Some(mut word) = words.next() {
        if RESULTS.contains(&word) {
            return match words.next() {
                Some(_) => Err("it goes on after its result: give one game"),
                None if moves.is_empty() && word != "*" => Err("it has a result and no move"),
                None => Ok((moves, first_number)),
            };
        }
        if let Some((number, rest)) = move_number(word) {
            if awaits_move {
                return Err(NO_MOVE);
            }
            if last_number.is_none() && !moves.is_empty() {
                return Err("it has moves before its first move number");
            }
            if last_number.is_some_and(|last| !matches!(number.checked_sub(last), Some(0 | 1))) {
                return Err("its move numbers do not follow each other");
            }
            first_number = first_number.or(Some(number));
            (last_number, awaits_move, word) = (Some(number), true, rest);
        }
        // `$2` is PGN's code for `?`, and `@4.2` is a record's clock.
        let is_mark = word.strip_prefix(['$', '@']).is_some_and(|n| n.split('.').all(is_number));
        let word = word.trim_end_matches(['!', '?', '+', '#']);
        if !is_mark && !matches!(word, "" | "..." | "…") {
            moves.push(word.to_owned());
            awaits_move = false;
        }
    }
    if awaits_move { Err(NO_MOVE) } else { Ok((moves, first_number)) }
}
