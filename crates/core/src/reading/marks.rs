//! Boards of two sides' marks, in the symbols that chats, programs and data sets use.

use super::grid::{self, Rows};
use crate::ParseError;

/// The symbols of the side that starts and of the other. A board keeps to one pair.
const SIDES: [[&str; 2]; 8] = [
    ["x", "o"],
    ["r", "y"],
    ["1", "2"],
    ["1", "-1"],
    ["🔴", "🟡"],
    ["🟥", "🟨"],
    ["❌", "⭕"],
    ["х", "о"],
];
const EMPTY: [&str; 5] = [".", "_", "-", "·", "*"];
/// Each is an empty cell on some boards and a disc on others, so a board may hold only one kind.
const BACKGROUNDS: [&str; 8] = ["⚪", "⚫", "🔵", "⬜", "⬛", "🟦", "◻", "◼"];
/// The classes that end a row of the UCI data sets.
const CLASSES: [&str; 7] = ["win", "loss", "draw", "positive", "negative", "true", "false"];

/// How a data set orders the cells of its row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DataOrder {
    RowsFromTop,
    ColumnsFromBottom,
}

/// The board in `text` as rows of `X`, `O` and `.`, joined by `/`.
pub(crate) fn notation(
    text: &str,
    (height, width): (usize, usize),
    order: DataOrder,
) -> Result<String, ParseError> {
    let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
    let lower = text.trim().to_lowercase();
    let unclassed = lower.rsplit_once(',').filter(|(_, class)| CLASSES.contains(&class.trim()));
    let mut rows = grid::symbols(unclassed.map_or(&lower, |(cells, _)| cells), Some(width))
        .map_err(bad_board)?;
    if rows.len() > height {
        rows.retain(|row| !is_heading(row, width));
    }
    let is_flat = rows.len() == 1;
    rows = grid::folded(rows, width);
    if rows.len() != height || rows.iter().any(|row| row.len() != width) {
        let fix = format!("write {height} rows of {width} of X, O and ., joined by /");
        return Err(bad_board(&fix));
    }
    let cells = rows.concat();
    if is_flat && order == DataOrder::ColumnsFromBottom {
        if unclassed.is_some() || cells.iter().any(|cell| cell == "b") {
            let cell =
                |row: usize, column: usize| cells[column * height + height - 1 - row].clone();
            rows = (0..height).map(|row| (0..width).map(|at| cell(row, at)).collect()).collect();
        } else if lower.contains(',') && cells.iter().all(|cell| cell == "x" || cell == "o") {
            return Err(bad_board(
                "a full board may run by rows or by columns: put / between rows",
            ));
        }
    }
    clear_cell_numbers(&mut rows, width);
    let [first, second] = sides(&rows, bad_board)?;
    for cell in rows.iter_mut().flatten() {
        *cell = if cell == first {
            "X"
        } else if cell == second {
            "O"
        } else {
            "."
        }
        .into();
    }
    Ok(grid::joined(&rows, ""))
}

/// Whether `row` labels the columns.
fn is_heading(row: &[String], width: usize) -> bool {
    let labels = row.concat();
    let starts = |series: &&str| labels.len() == width && series.starts_with(&labels);
    ["123456789", "012345678", "abcdefghi"].iter().any(starts)
}

/// Empties the cells of a drawn tic-tac-toe board that show their own number.
fn clear_cell_numbers(rows: &mut Rows, width: usize) {
    let is_own = |(index, cell): (usize, &String)| *cell == (index + 1).to_string();
    let mut cells = rows.iter().flatten().enumerate();
    if width == 3 && cells.all(|(index, cell)| cell == "x" || cell == "o" || is_own((index, cell)))
    {
        let numbers = rows.iter_mut().flatten().filter(|cell| super::is_number(cell));
        numbers.for_each(|cell| *cell = ".".into());
    }
}

/// The pair of symbols that the board uses.
fn sides(
    rows: &Rows,
    bad_board: impl Fn(&str) -> ParseError,
) -> Result<[&'static str; 2], ParseError> {
    let cells = || rows.iter().flatten().map(String::as_str);
    let background = cells().find(|cell| BACKGROUNDS.contains(cell));
    let marks = || cells().filter(|&cell| !EMPTY.contains(&cell) && Some(cell) != background);
    // The extra symbol for an empty cell. Beside letters a 0 might mean O, and beside R a B might
    // mean black, so neither is taken as empty there.
    let blank = |sides: &[&str; 2]| match sides[0] {
        "1" => "0",
        "x" => "b",
        _ => ".",
    };
    let fits =
        |sides: &[&str; 2]| marks().all(|mark| sides.contains(&mark) || mark == blank(sides));
    let Some(sides) = SIDES.into_iter().find(fits) else {
        let mut seen: Vec<_> = cells().filter(|cell| !EMPTY.contains(cell)).collect();
        seen.sort_unstable();
        seen.dedup();
        let seen = crate::notation::quoted(&seen.join(" ").to_uppercase());
        return Err(bad_board(&format!(
            "among {seen} it is unclear who starts and what is empty: \
             use X, O and .; or R, Y and .; or 1, 2 and 0; or red and yellow discs"
        )));
    };
    let [first, second] = sides.map(|side| cells().filter(|&cell| cell == side).count());
    if first != second && first != second + 1 {
        let [starter, other] = match sides[0] {
            "r" | "🔴" | "🟥" => ["red".into(), "yellow".into()],
            _ => sides.map(str::to_uppercase),
        };
        let fix = format!(
            "{starter} moves first and has as many marks as {other} or one more, \
             not {first} to {second}"
        );
        return Err(bad_board(&fix).impossible("counts"));
    }
    Ok(sides)
}
