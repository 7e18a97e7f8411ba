//! Grids of X and O, as tic-tac-toe and Connect Four write them.

use std::fmt;

use ndarray::Array2;

use crate::notation::rows;
use crate::{ParseError, Seat};

/// The marks of a board, top row first.
pub(super) type Marks = Array2<Option<Seat>>;

/// The error for a board that is malformed or impossible.
pub(super) fn bad_board(text: &str, fix: impl Into<String>) -> ParseError {
    ParseError::new(text, "a board", fix)
}

/// Reads `height` rows of `width` marks, in counts that alternating turns can give.
pub(super) fn read(text: &str, height: usize, width: usize) -> Result<Marks, ParseError> {
    let wrong_shape =
        || bad_board(text, format!("write {height} rows of {width} of X, O and ., joined by /"));
    let mut marks = Vec::new();
    for (index, row) in rows(text).enumerate() {
        for symbol in row.chars().filter(|c| !c.is_whitespace()) {
            marks.push(match symbol {
                'X' | 'x' => Some(Seat::First),
                'O' | 'o' => Some(Seat::Second),
                '.' => None,
                _ => return Err(wrong_shape()),
            });
        }
        if marks.len() != (index + 1) * width {
            return Err(wrong_shape());
        }
    }
    let marks = Marks::from_shape_vec((height, width), marks).map_err(|_| wrong_shape())?;
    let [x, o] = Seat::BOTH.map(|seat| marks.iter().filter(|&&mark| mark == Some(seat)).count());
    if x != o && x != o + 1 {
        let fix = format!("X moves first and has as many marks as O or one more, not {x} to {o}");
        return Err(bad_board(text, fix).impossible("counts"));
    }
    Ok(marks)
}

/// Refuses a board on which the side to move already has a line.
pub(super) fn check_winners(text: &str, mover: bool, waiter: bool) -> Result<(), ParseError> {
    match (mover, waiter) {
        (false, _) => Ok(()),
        (true, true) => Err(bad_board(text, "both sides have a line, and only one can win")
            .impossible("two-winners")),
        (true, false) => Err(bad_board(text, "the loser has moved after the game was won")
            .impossible("moved-after-win")),
    }
}

pub(super) fn write(marks: &Marks, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let symbol = |mark: &Option<Seat>| mark.map_or('.', |seat| ['X', 'O'][seat.index()]);
    let rows: Vec<String> =
        marks.rows().into_iter().map(|row| row.iter().map(symbol).collect()).collect();
    f.write_str(&rows.join("/"))
}

/// Reads a move written as one digit counted from 1, and counts it from 0.
pub(super) fn digit_index(text: &str) -> Option<usize> {
    match text.trim().as_bytes() {
        &[digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}
