//! Boards as lists, as tables and as hex digits.

use super::Board;
use super::board::CELLS;
use crate::ParseError;
use crate::reading::grid;

pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let rows =
        grid::numbers(text, Board::SIDE).map_err(|why| ParseError::new(text, "a board", why))?;
    let hex = match &rows.concat()[..] {
        [word] => hex_tiles(word),
        _ => None,
    };
    let mut rows = grid::folded(hex.map_or(rows, |tiles| vec![tiles]), Board::SIDE);
    let blanks = rows.iter_mut().flatten().filter(|cell| matches!(cell.as_str(), "_" | "-" | "·"));
    blanks.for_each(|cell| *cell = "0".into());
    grid::joined(&rows, " ").parse()
}

/// The tiles of 16 hex digits, each an exponent of two, from the top left.
fn hex_tiles(word: &str) -> Option<Vec<String>> {
    let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
    let tile = |exponent| if exponent == 0 { 0 } else { 1_u32 << exponent };
    let tiles = digits.chars().map(|digit| Some(tile(digit.to_digit(16)?).to_string()));
    tiles.collect::<Option<Vec<_>>>().filter(|tiles| tiles.len() == CELLS)
}
