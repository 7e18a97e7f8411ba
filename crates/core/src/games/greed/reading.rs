//! Fields as lists of numbers.

use super::Board;
use crate::ParseError;
use crate::reading::grid;

/// A 0 is an eaten cell. The player stands on one, so where there is only one it needs no `@`.
pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let rows = grid::symbols(text, None).map_err(|why| ParseError::new(text, "a board", why))?;
    if let Some(cell) = rows.iter().flatten().find(|cell| cell.chars().count() != 1) {
        return Err(ParseError::new(cell, "a cell", "use the digits 1 to 9, @ and . (eaten)"));
    }
    let field = grid::joined(&rows, "");
    let is_start = field.matches(['0', '.', '@']).count() == 1;
    field.replace('0', if is_start { "@" } else { "." }).parse()
}
