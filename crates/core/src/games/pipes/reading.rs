//! Moves in two words, links to Net, and fields as lists.

use super::{Action, Board, Cell, Pipes, View, net};
use crate::reading::{self, Words, grid, link};
use crate::{Game, ParseError, ReadError, ReadOptions, Seat};

/// A space may stand for the colon, and a cell typed alone is the usual move there.
pub(super) fn moves(
    start: &Pipes,
    text: &str,
    options: ReadOptions,
) -> Result<Vec<Action>, ReadError> {
    let usual = if matches!(start.view(Seat::First), View::Net(_)) { "cw" } else { "lay" };
    let is_cell = |word: &str| word.parse::<Cell>().is_ok();
    reading::moves(start, Words::of(text)?, |_, words| {
        let word = words.take();
        let whole = match () {
            () if options.typed && is_cell(&word) => format!("{usual}:{word}"),
            () if word.parse::<Action>().is_err() && words.peek().is_some_and(is_cell) => {
                format!("{}:{}", word.trim_end_matches(':'), words.take())
            }
            () => word,
        };
        Ok(whole.parse()?)
    })
}

pub(super) fn board(text: &str) -> Result<Board, ParseError> {
    let bad_board = |fix: &str| ParseError::new(text, "a board", fix);
    if let Some(link) = link::decoded(text) {
        let (page, id) =
            link.split_once('#').ok_or_else(|| bad_board("the link has no game ID"))?;
        // Tatham's other puzzles have IDs of the same shape.
        if page.contains("/puzzles/") && !page.ends_with("/net.html") {
            return Err(bad_board("the link is to another puzzle than Net"));
        }
        return id.parse::<net::Board>().map(Board::Net);
    }
    let plain = reading::plain(text);
    if !plain.trim_start().starts_with(['[', '(']) && !plain.contains("([") {
        return plain.parse();
    }
    grid::joined(&grid::symbols(text, None).map_err(bad_board)?, "").parse().map(Board::Flow)
}
