//! Moves in several words, points by number, and boards as lists.

use super::{Action, Board, Illegal, Morris, Point};
use crate::reading::{self, Words, grid};
use crate::{Game, ParseError, ReadError, Seat};

pub(super) fn moves(start: &Morris, text: &str) -> Result<Vec<Action>, ReadError> {
    reading::moves(start, Words::of(text)?, |game, words| Ok(action(&gather(game, words))?))
}

/// The words of the next move, run together: `d2 d3 x g7` is `d2-d3xg7`.
fn gather(game: &Morris, words: &mut Words) -> String {
    const LINKS: [char; 3] = ['-', 'x', 'X'];
    /// `d2 - d3 x g7`.
    const MOST_WORDS: usize = 5;
    let (board, mut text) = (game.board(), words.take());
    let (other, slides) = (board.to_move().other(), board.in_hand(board.to_move()) == 0);
    let is_theirs = |word: &str| point(word).is_ok_and(|at| board.stone(at) == Some(other));
    let lacks_removal = |step| game.view(Seat::First).check(step) == Err(Illegal::RemovalMissing);
    for _ in 1..MOST_WORDS {
        let Some(next) = words.peek() else { break };
        text += match () {
            () if text.ends_with(LINKS) || next.starts_with(LINKS) => "",
            () if slides && point(&text).is_ok() => "-",
            () if is_theirs(next) && action(&text).is_ok_and(lacks_removal) => "x",
            () => break,
        };
        text += &words.take();
    }
    text
}

fn action(text: &str) -> Result<Action, ParseError> {
    let lower = text.to_ascii_lowercase().replace("->", "-");
    let (path, take) = lower.split_once('x').map_or((&*lower, None), |(p, t)| (p, Some(t)));
    let undashed = path.split_at_checked(2).filter(|(_, to)| to.starts_with(char::is_alphabetic));
    let (from, to) = path.split_once('-').or(undashed).map_or((None, path), |(f, t)| (Some(f), t));
    let is_point = |part: &&str| (1..=2).contains(&part.len());
    if ![from, Some(to), take].iter().flatten().all(is_point) {
        return Err(ParseError::new(text, "a move", "write d2, d2-d3, or d2-d3xg7 to remove g7"));
    }
    let (from, take) = (from.map(point).transpose()?, take.map(point).transpose()?);
    Ok(Action { from, to: point(to)?, take })
}

/// A point by its name, or by its number in reading order.
fn point(word: &str) -> Result<Point, ParseError> {
    let Ok(number) = word.parse::<usize>() else { return word.parse() };
    let fix = "points are numbered from 1 (a7) to 24 (g1), row by row";
    let point = number.checked_sub(1).and_then(|index| Point::all().nth(index));
    point.ok_or_else(|| ParseError::new(word, "a point", fix))
}

/// The 24 points as a list or in rows, or the 7x7 grid; then the side to move and the hands.
pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
    let strict_error = match text.parse() {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    let lower = text.to_lowercase();
    let mut words: Vec<_> = lower.split_whitespace().collect();
    let state = words.split_off(words.len().saturating_sub(3));
    if !matches!(state[..], ["w" | "b", _, _]) {
        return Err(strict_error);
    }
    let mut cells = grid::symbols(&words.join(" "), None).map_err(bad_board)?.concat();
    if cells.len() == 7 * 7 {
        let index = |(row, column)| 7 * row + column;
        cells = Point::all().map(|point| cells[index(point.coordinates())].clone()).collect();
    }
    let stone = |cell: &String| match cell.as_str() {
        "w" | "1" => Some('W'),
        "b" | "2" | "-1" => Some('B'),
        "." | "0" | "_" | "-" | "*" => Some('.'),
        _ => None,
    };
    let stones: String = cells.iter().map(stone).collect::<Option<_>>().ok_or(strict_error)?;
    format!("{stones} {}", state.join(" ")).parse()
}
