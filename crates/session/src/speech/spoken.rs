//! What each game has to say, and the phrases that the games share.

use std::any::Any;
use std::ops::Range;

use boardgames_core::Seat;
use boardgames_core::runtime::AnyView;

use crate::texts::Labels;
use crate::tr;

/// A `(row, column)` of a game's grid, from the top left.
pub(super) type Cell = (usize, usize);

/// A longer list is cut short, with a count of the rest.
const MOST_LISTED: usize = 30;

/// A move that has just been played.
pub(super) struct Move<'a> {
    pub name: &'a str,
    pub seat: Seat,
    pub action: &'a str,
}

/// A view of a game in sentences.
pub(super) trait Spoken {
    /// The rows and columns of its grid.
    fn size(&self) -> Cell;

    /// What is in a cell, in a word or a few. `None` where the grid has no cell.
    fn content(&self, cell: Cell, labels: Labels) -> Option<String>;

    /// The position, for someone who has not followed the moves.
    fn overview(&self, labels: Labels) -> String;

    /// The pieces of `seat`, which `is_own` if the view is that seat's.
    fn pieces(&self, seat: Seat, is_own: bool, labels: Labels) -> String;

    /// What a player needs to hear before each move.
    fn state(&self, _: Labels) -> Option<String> {
        None
    }

    /// The move that led here, where there is more to say than its notation.
    fn told(&self, _: &Move<'_>, _: Labels) -> Option<String> {
        None
    }

    /// What has changed since `before`, in a game whose moves are not told one by one.
    fn change(&self, _before: &AnyView, _: Labels) -> Option<String> {
        None
    }

    /// The legal moves, where a list of them would be too long to hear.
    fn legal(&self, _: Labels) -> Option<String> {
        None
    }

    /// Whether pieces fall, so that rows count from the floor and a cell's column is named first.
    fn has_gravity(&self) -> bool {
        false
    }

    fn row_name(&self, row: usize, _: Labels) -> String {
        if self.has_gravity() { self.size().0 - row } else { row + 1 }.to_string()
    }

    fn column_name(&self, column: usize, _: Labels) -> String {
        (column + 1).to_string()
    }

    /// The one word that a cell is typed as, if it has one.
    fn short_name(&self, _: Cell, _: Labels) -> Option<String> {
        None
    }

    /// Whether cells hold numbers, which would be confused with the cells' own.
    fn holds_numbers(&self) -> bool {
        false
    }

    /// More about one cell, such as its neighbours.
    fn around(&self, _: Cell, _: Labels) -> Option<String> {
        None
    }

    /// The rows that are read out for the whole board, after the overview.
    fn rows_to_read(&self) -> Range<usize> {
        0..0
    }

    /// The names of the game's own questions.
    fn questions(&self) -> &'static [&'static str] {
        &[]
    }

    /// The answer to one of those, given the game's scenery.
    fn answer(&self, _question: &str, _scenery: Option<&dyn Any>, _: Labels) -> String {
        String::new()
    }

    fn cell_name(&self, cell: Cell, labels: Labels) -> String {
        self.short_name(cell, labels).unwrap_or_else(|| {
            let key = if self.has_gravity() { "speech-column-row" } else { "speech-row-column" };
            let (row, column) = (self.row_name(cell.0, labels), self.column_name(cell.1, labels));
            tr!(labels, key, row = row, column = column)
        })
    }

    /// The names of `cells` as a list.
    fn cell_names(&self, cells: &[Cell], labels: Labels) -> String {
        let is_short = cells.first().is_none_or(|&cell| self.short_name(cell, labels).is_some());
        let names = cells.iter().map(|&cell| self.cell_name(cell, labels));
        joined(names, if is_short { ", " } else { "; " }, labels)
    }
}

/// Every cell of a grid of that size, in reading order.
pub(super) fn cells((rows, columns): Cell) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

/// Items between commas, or the word for none.
pub(super) fn list(items: impl IntoIterator<Item = impl ToString>, labels: Labels) -> String {
    joined(items, ", ", labels)
}

/// As [`list`], with another separator.
pub(super) fn joined(
    items: impl IntoIterator<Item = impl ToString>,
    separator: &str,
    labels: Labels,
) -> String {
    let mut items = items.into_iter();
    let said: Vec<_> = items.by_ref().take(MOST_LISTED).map(|item| item.to_string()).collect();
    match items.count() {
        _ if said.is_empty() => tr!(labels, "speech-none"),
        0 => said.join(separator),
        more => tr!(labels, "speech-and-more", items = said.join(separator), more = more),
    }
}

/// Items with their places' names. Neighbours that are alike are said once: "1 to 4 empty".
pub(super) fn runs(items: &[(String, String)], labels: Labels) -> Vec<String> {
    let run = |run: &[(String, String)]| match run {
        [(first, content), .., (last, _)] if run.len() > 2 => {
            vec![tr!(labels, "speech-run", first = first, last = last, content = content)]
        }
        _ => run.iter().map(|(name, content)| format!("{name} {content}")).collect(),
    };
    items.chunk_by(|one, other| one.1 == other.1).flat_map(run).collect()
}

/// A grid's size as a sentence.
pub(super) fn extent((rows, columns): Cell, labels: Labels) -> String {
    tr!(labels, "speech-extent", rows = rows, columns = columns)
}
