//! Fields as piece letters, as lists, and as fumen, the code that players share.

use super::Board;
use crate::ParseError;
use crate::reading::grid::{self, Rows};
use crate::reading::{is_number, link};

const FILLED: &str = "#XIOTSZJLG█■🟥🟧🟨🟩🟦🟪🟫";
const EMPTY: &str = "._-0·□⬛⬜";
const BASE64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A fumen's field has 23 rows, and one more below the floor for garbage that has yet to rise.
const FUMEN_CELLS: usize = 24 * Board::WIDTH;

pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
    let link = link::decoded(text);
    let rows = match link.as_deref().unwrap_or(text).split_once('@') {
        Some((version, data)) if version.ends_with("115") => fumen(data),
        Some(_) => Err("only version 115 of fumen is read: open it in the editor and copy it anew"),
        None if link.is_some() => Err("the link holds no fumen, which starts with v115@"),
        None => grid::symbols(text, Some(Board::WIDTH)),
    };
    let mut rows = grid::folded(rows.map_err(bad_board)?, Board::WIDTH);
    if rows.concat().iter().any(|cell| cell == "⬛")
        && rows.concat().iter().any(|cell| cell == "⬜")
    {
        return Err(bad_board("it has black and white squares, and either may be the empty ones"));
    }
    for cell in rows.iter_mut().flatten() {
        let is_in = |symbols: &str| symbols.chars().any(|c| cell.to_uppercase().chars().eq([c]));
        *cell = match () {
            () if is_in(EMPTY) => ".".into(),
            () if is_in(FILLED) || is_number(cell) => "#".into(),
            () => return Err(bad_board("a cell is #, X or a piece's letter, or . or _ if empty")),
        };
    }
    grid::joined(&rows, "").parse()
}

/// The locked cells of a fumen of one page, each as its colour's number.
///
/// Numbers are in base 64, low digit first. A page starts with runs of cells, two digits each, that
/// give a length and how far the colour is from the page before, plus 8. Three digits follow for
/// the piece in play and the flags, and then any comment.
fn fumen(data: &str) -> Result<Rows, &'static str> {
    const DAMAGED: &str = "the fumen is cut short or damaged: copy all of it";
    const UNCHANGED: usize = 8;
    /// Below the flags lie a piece, its turn and its cell. The fourth flag marks a comment.
    const COMMENT_FLAG: usize = 8 * 4 * FUMEN_CELLS * 8;
    let data = data.split(['&', '#']).next().unwrap_or_default();
    // The editor breaks long codes with question marks.
    let mut digits = data.chars().filter(|&digit| digit != '?' && !digit.is_whitespace());
    let mut number = |length: usize| {
        (0..length).try_fold(0, |sum, place| {
            let digit = digits.next().and_then(|digit| BASE64.find(digit)).ok_or(DAMAGED)?;
            Ok::<_, &str>(sum + (digit << (6 * place)))
        })
    };
    let mut cells = Vec::new();
    while cells.len() < FUMEN_CELLS {
        let run = number(2)?;
        let colour = (run / FUMEN_CELLS).checked_sub(UNCHANGED).filter(|&colour| colour <= 8);
        let (colour, length) = (colour.ok_or(DAMAGED)?, run % FUMEN_CELLS + 1);
        cells.resize(cells.len() + length, colour.to_string());
        if (colour, length) == (0, FUMEN_CELLS) {
            // An unchanged field is followed by the count of further such pages.
            number(1)?;
        }
    }
    if cells.len() > FUMEN_CELLS {
        return Err(DAMAGED);
    }
    if number(3)? / COMMENT_FLAG % 2 == 1 {
        // Five digits hold four characters.
        for _ in 0..number(2)?.div_ceil(4) {
            number(5)?;
        }
    }
    if digits.next().is_some() {
        return Err("the fumen has several pages: copy the one that you mean as its own fumen");
    }
    cells.truncate(FUMEN_CELLS - Board::WIDTH);
    Ok(vec![cells])
}
