//! Columns as digits, letters or cells, links to a solver, and boards from elsewhere.

use super::layout::{LEAST_SIDE, Word};
use super::playable::Playable;
use super::{Board, notation, sized};
use crate::reading::marks::{self, DataOrder};
use crate::reading::{self, Words, is_number, link};
use crate::{Game, ParseError, ReadError, ReadOptions};

pub(super) fn moves<B: Playable>(
    start: B,
    text: &str,
    options: ReadOptions,
) -> Result<Vec<B::Move>, ReadError> {
    let link = link::decoded(text);
    let (words, first_column) = match &link {
        Some(link) => {
            let no_moves = || ParseError::new(text, "a link to a game", "it has no pos=MOVES");
            let moves = link::parameter(link, &["pos", "moves"]).ok_or_else(no_moves)?;
            (Words::of(&moves.replace('+', " "))?.split(run_apart), 1)
        }
        None if options.typed => (Words::of(text)?, options.first_column),
        None => (Words::of(text)?.split(run_apart), options.first_column),
    };
    reading::moves(&start.game(), words, |game, words| {
        column(B::of(game), &words.take(), first_column)
    })
}

/// The moves that are run together in `word`: `4453`, `ddec` or `d1d2e1c1`.
fn run_apart(word: &str) -> Vec<String> {
    let is_letter = |byte: &u8| (b'a'..=b'i').contains(&byte.to_ascii_lowercase());
    let is_cell = |pair: &[u8]| matches!(pair, [l, n] if is_letter(l) && n.is_ascii_digit());
    let bytes = word.as_bytes();
    let length = match () {
        () if is_number(word) || bytes.iter().all(is_letter) => 1,
        () if bytes.chunks(2).all(is_cell) => 2,
        () => return vec![word.into()],
    };
    bytes.chunks(length).map(|part| String::from_utf8_lossy(part).into()).collect()
}

fn column<B: Playable>(board: B, word: &str, first_column: usize) -> Result<B::Move, ReadError> {
    let (rows, columns) = board.layout().shape();
    let lower = word.to_ascii_lowercase();
    let (index, height) = match *lower.as_bytes() {
        [digit @ b'0'..=b'9'] => (usize::from(digit - b'0').checked_sub(first_column), None),
        [letter @ b'a'..=b'z'] => (Some(usize::from(letter - b'a')), None),
        [letter @ b'a'..=b'z', digit @ b'0'..=b'9'] => {
            (Some(usize::from(letter - b'a')), Some(usize::from(digit - b'0')))
        }
        _ => (None, None),
    };
    let column = index.and_then(|index| board.column(index)).ok_or_else(|| {
        let last = first_column.saturating_add(columns - 1);
        let letter = char::from(b'a' + columns as u8 - 1);
        let hint = if word == "0" { "; to count from 0, give --first-column 0" } else { "" };
        ParseError::new(
            word,
            "a column",
            format!("use {first_column} to {last}, or a to {letter}{hint}"),
        )
    })?;
    // A full column is left for the rules to refuse.
    let lands = (board.filled() & board.cells_of(column)).count() as usize + 1;
    if lands <= rows && height.is_some_and(|height| height != lands) {
        let lands = format!("{}{lands}", &lower[..1]);
        return Err(ReadError::WrongHeight { named: lower, lands });
    }
    Ok(column)
}

/// Reads a position of the size of `empty`.
pub(super) fn board<B: Playable>(empty: B, text: &str) -> Result<B, ParseError> {
    if link::decoded(text).is_some() {
        return board_after(empty, text, ReadOptions::default());
    }
    let shape = empty.layout().shape();
    notation::read(empty, &marks::notation(text, shape, DataOrder::ColumnsFromBottom)?)
}

fn board_after<B: Playable>(start: B, text: &str, options: ReadOptions) -> Result<B, ParseError> {
    let no_game = |why: String| ParseError::new(text, "a game", why);
    let mut game = start.game();
    let columns = moves(start, text, options).map_err(|error| match error {
        ReadError::List(cause) => cause,
        other => no_game(other.to_string()),
    })?;
    for (index, column) in columns.into_iter().enumerate() {
        game.apply(column).map_err(|why| no_game(format!("at move {}, {why}", index + 1)))?;
    }
    Ok(B::of(&game))
}

impl Board {
    /// Reads a line for a solver: a board, or moves that no space separates, and then perhaps a
    /// score. Returns the line without that score, and its position.
    ///
    /// # Errors
    /// If the line is no position, or could be more than one.
    #[doc(hidden)]
    pub fn read_line(line: &str, options: ReadOptions) -> Result<(&str, Self), ParseError> {
        read_line(Self::default(), line, options)
    }
}

#[doc(hidden)]
impl sized::Board {
    /// [`Board::read_line`] for a position of the size of this empty board.
    pub fn read_line(self, line: &str, options: ReadOptions) -> Result<(&str, Self), ParseError> {
        read_line(self, line, options)
    }

    /// A position of the size of this empty board, in any form that 7x6 reads.
    pub fn read(self, text: &str) -> Result<Self, ParseError> {
        board(self, text)
    }
}

fn read_line<B: Playable>(
    empty: B,
    line: &str,
    options: ReadOptions,
) -> Result<(&str, B), ParseError> {
    let line = line.trim();
    let no_position = |why: &str| {
        let fix = "run the moves together, as in 4453, with at most a score after them";
        ParseError::new(line, "a position", format!("{why}{fix}"))
    };
    let scored = line.rsplit_once(char::is_whitespace).and_then(|(position, score)| {
        let score: i64 = score.parse().ok().filter(|_| !position.trim_end().ends_with(','))?;
        Some((position.trim_end(), score))
    });
    let (position, score) = scored.unwrap_or((line, 0));
    let is_drawn = is_board(line, empty.layout().shape());
    // The last cell of a board may look like a score.
    if let Some(Ok(board)) = is_drawn.then(|| board(empty, line)) {
        return Ok((line, board));
    }
    let quickest_win = (empty.left() as usize + 3) / 2 - LEAST_SIDE;
    if score.unsigned_abs() > quickest_win as u64 {
        return Err(no_position(&format!("no position has the score {score}; ")));
    }
    if is_drawn {
        return Ok((position, board(empty, position)?));
    }
    if position == "-" {
        return Ok((position, empty));
    }
    // In `4455,2` the 2 may be a move or a score.
    let is_list = position.contains([',', ';']) && link::decoded(position).is_none();
    let mut items = position.split([',', ';']).map(str::trim);
    let is_bracketed = position.ends_with([']', ')']);
    let is_unclear =
        |item: &str| item.contains(char::is_whitespace) || (is_list && run_apart(item).len() > 1);
    if !is_bracketed && (items.any(is_unclear) || !position.contains(char::is_alphanumeric)) {
        return Err(no_position(""));
    }
    Ok((position, board_after(empty, position, options)?))
}

/// Whether `line` holds what no list of moves does: rows, marks, or a column's symbol too often.
fn is_board(line: &str, (rows, columns): (usize, usize)) -> bool {
    let count = |symbol: char| line.matches(symbol).count();
    let is_long = line.chars().count() >= rows * columns;
    let has_cells = line.contains(['/', '|', '_', 'X', 'O', 'x', 'o']) || !line.is_ascii();
    let is_flat = ['.', 'b'].into_iter().any(|empty| count(empty) > rows)
        || count('0') + count('1') + count('2') >= rows * columns;
    link::decoded(line).is_none() && (count('/') > 1 || (is_long && (has_cells || is_flat)))
}
