//! A page that is a table with one row selected. Only the rows in view are made.

use boardgames_core::games::Direction;
use boardgames_session::printable::fit;
use boardgames_session::tr;
use crossterm::event::KeyCode;

use super::Input;
use crate::chrome::Dialog;
use crate::games::Pointer;
use crate::keys::{Command, KeyTable, Keymap};
use crate::paint::{Area, Canvas, Scroll, Target, Tone};

const WIDEST: i32 = 120;
pub const DELETE: KeyTable = &[(Command::Delete, "d delete")];
pub const UP_DOWN: &[Command] = &[Command::Go(Direction::Up), Command::Go(Direction::Down)];

/// The key of a column's heading, its width at 80 columns, and its share of a wider window.
pub type Column = (&'static str, i32, i32);

#[derive(Default)]
pub struct Table {
    pub selected: usize,
    scroll: Scroll,
    /// The rows that the last frame had room for.
    room: usize,
}

impl Table {
    /// The part of the screen between the title and the keys that a table's page takes.
    pub fn page(canvas: &Canvas<'_>) -> Area {
        let screen = canvas.area();
        screen.centred((screen.w - 2).min(WIDEST), screen.h - 2)
    }

    /// Moves among `count` rows, and returns the command that is left for the page. A click
    /// selects a row, and a click on the selected row confirms it.
    pub fn steer(&mut self, input: &Input, keymap: &Keymap, count: usize) -> Option<Command> {
        let wanted = match (input, input.command(keymap)) {
            (&Input::Mouse(Pointer::Click, Target::Item(row)), _) if row != self.selected => row,
            (Input::Mouse(Pointer::Click, Target::Item(_)), _) => return Some(Command::Confirm),
            (_, Some(Command::Go(Direction::Up))) => self.selected.saturating_sub(1),
            (_, Some(Command::Go(Direction::Down))) => self.selected + 1,
            (Input::Key(KeyCode::PageUp), None) => self.selected.saturating_sub(self.room),
            (Input::Key(KeyCode::PageDown), None) => self.selected + self.room,
            (Input::Key(KeyCode::Home), None) => 0,
            (Input::Key(KeyCode::End), None) => count,
            (_, command) => return command,
        };
        self.select(wanted, count);
        None
    }

    /// Selects the row nearest to `wanted`.
    pub fn select(&mut self, wanted: usize, count: usize) {
        self.selected = wanted.min(count.saturating_sub(1));
    }

    /// Draws the headings and, under them, as many of `count` rows as fit. There must be one.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        area: Area,
        columns: &[Column],
        count: usize,
        cells: impl Fn(usize) -> Vec<String>,
    ) {
        let spare = area.w - 2 - columns.iter().map(|column| column.1 + 1).sum::<i32>();
        let shares = columns.iter().map(|column| column.2).sum::<i32>().max(1);
        let draw_row = |canvas: &mut Canvas<'_>, row: Area, cells: Vec<String>, style| {
            columns.iter().zip(cells).fold(row.x + 2, |x, (&(_, least, share), cell)| {
                let width = least + spare * share / shares;
                canvas.put(x, row.y, &fit(&cell, width as usize), style);
                x + width + 1
            });
        };
        let headings = columns.iter().map(|column| tr!(canvas.language, column.0)).collect();
        let dim = canvas.ink(Tone::Dim);
        draw_row(canvas, area.row(0), headings, dim);

        self.room = (area.h - 1) as usize;
        let rows = Area { h: self.room.min(count) as i32, ..area.below(1) };
        let tiling = self.scroll.follow(rows, (count, 1), (area.w, 1), (self.selected, 0), 2);
        for (index, _) in tiling.cells() {
            let (row, mut style) = (tiling.at((index, 0)), canvas.ink(Tone::Text));
            canvas.target(row, Target::Item(index));
            if index == self.selected {
                canvas.fill(row, Tone::Focus);
                canvas.put(row.x, row.y, "►", canvas.bold(Tone::Accent));
                style = canvas.bold(Tone::Text);
            }
            draw_row(canvas, row, cells(index), style);
        }
        if tiling.first.0 > 0 {
            canvas.put(rows.right(), rows.y, "▲", dim);
        }
        if !tiling.shows((count - 1, 0)) {
            canvas.put(rows.right(), rows.bottom() - 1, "▼", dim);
        }
    }
}

/// Asks whether to delete `game`. A key that is held or pressed twice must not answer, so the
/// answer is not the key that asked.
pub fn draw_question(canvas: &mut Canvas<'_>, keymap: &Keymap, game: String) {
    let dialog = Dialog::new(
        tr!(canvas.language, "history-ask-delete"),
        Tone::Bad,
        vec![fit(&game, 160)],
        vec![(&[Command::Confirm], "key-delete"), (&[Command::Cancel], "key-keep")],
    );
    dialog.draw(canvas, keymap, canvas.area());
}

/// The answer to [that question](draw_question), if `input` is one.
pub fn answer(input: &Input, keymap: &Keymap) -> Option<bool> {
    match input.command(keymap)? {
        Command::Confirm => Some(true),
        Command::Cancel | Command::Back => Some(false),
        _ => None,
    }
}

/// Draws the outcome of the last key, or else `idle`, in the last two rows of a page.
pub fn draw_outcome(
    canvas: &mut Canvas<'_>,
    page: Area,
    outcome: Option<&Result<String, String>>,
    idle: &str,
) {
    let (text, tone) = match outcome {
        Some(Ok(done)) => (done.as_str(), Tone::Good),
        Some(Err(reason)) => (reason.as_str(), Tone::Bad),
        None => (idle, Tone::Dim),
    };
    canvas.paragraph(page.below(page.h - 2), text, canvas.ink(tone));
}
