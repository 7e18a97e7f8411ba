//! A list of rows with one selected, for menus and forms.

use boardgames_core::games::Direction;

use super::{Input, with_caret};
use crate::games::Pointer;
use crate::keys::Command;
use crate::paint::{Area, Canvas, Scroll, Target, Tone};
use boardgames_session::printable::fit;

/// What stands at the right of a row.
pub enum Detail {
    /// Words about it.
    Note(String),
    /// The same about something that has been done, which has a star.
    Done(String),
    /// Nothing: the row names those below it, and cannot be selected.
    Heading,
    /// One of several values, which left and right go through.
    Choice(String),
    /// Text that is being typed while the row is selected.
    Text(String),
}

pub struct Row {
    pub label: String,
    pub detail: Detail,
}

#[derive(Default)]
pub struct List {
    pub selected: usize,
    scroll: Scroll,
}

impl List {
    /// Moves among `count` rows, and returns the command that is left for the page. A click on a
    /// row selects it and stands for `click`.
    pub fn steer(
        &mut self,
        input: &Input,
        command: Option<Command>,
        count: usize,
        click: Command,
    ) -> Option<Command> {
        match (input, command) {
            (&Input::Mouse(pointer, Target::Item(index)), _) if index < count => {
                if pointer == Pointer::Click {
                    self.selected = index;
                    return Some(click);
                }
            }
            (_, Some(Command::Go(Direction::Up))) => {
                self.selected = (self.selected + count - 1) % count
            }
            (_, Some(Command::Go(Direction::Down))) => self.selected = (self.selected + 1) % count,
            _ => return command,
        }
        None
    }

    /// Draws the rows in the middle of `area`, `pitch` apart, with `indent` columns for the labels.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        area: Area,
        rows: &[Row],
        indent: i32,
        pitch: i32,
    ) {
        self.selected = self.selected.min(rows.len() - 1);
        self.draw_among_others(canvas, area, rows, indent, pitch);
    }

    /// The same where the selection may be past the rows, on something that the page draws.
    pub fn draw_among_others(
        &mut self,
        canvas: &mut Canvas<'_>,
        area: Area,
        rows: &[Row],
        indent: i32,
        pitch: i32,
    ) {
        let focus = (self.selected.min(rows.len() - 1), 0);
        let tiling = self.scroll.follow(area, (rows.len(), 1), (area.w, pitch), focus, 2);
        for (index, _) in tiling.cells() {
            let (line, row, selected) =
                (tiling.at((index, 0)).row(0), &rows[index], index == self.selected);
            if let Detail::Heading = row.detail {
                canvas.left(line.after(2), &row.label, canvas.bold(Tone::Accent));
                continue;
            }
            canvas.target(line, Target::Item(index));
            if selected {
                canvas.fill(line, Tone::Focus);
                canvas.put(line.x, line.y, "►", canvas.bold(Tone::Accent));
            }
            let label = if selected { canvas.bold(Tone::Text) } else { canvas.ink(Tone::Text) };
            canvas.left(Area { w: indent - 3, ..line.after(2) }, &row.label, label);
            draw_detail(canvas, line.after(indent), &row.detail, selected);
        }
        let (more_above, more_below) = (tiling.first.0 > 0, !tiling.shows((rows.len() - 1, 0)));
        for (_, y, arrow) in
            [(more_above, tiling.area.y, "▲"), (more_below, tiling.area.bottom() - 1, "▼")]
                .into_iter()
                .filter(|end| end.0)
        {
            canvas.put(area.right(), y, arrow, canvas.ink(Tone::Dim));
        }
    }
}

fn draw_detail(canvas: &mut Canvas<'_>, area: Area, detail: &Detail, selected: bool) {
    let (value, inside) = (canvas.bold(Tone::Accent), area.inset(2, 0));
    match detail {
        Detail::Note(note) => {
            canvas.left(area, note, canvas.ink(if selected { Tone::Text } else { Tone::Dim }))
        }
        Detail::Done(note) => {
            canvas.put(area.x - 2, area.y, "★", canvas.bold(Tone::Good));
            canvas.left(area, note, canvas.ink(Tone::Text))
        }
        Detail::Heading => return,
        Detail::Text(text) if selected => canvas.left(inside, &with_caret(text, inside.w), value),
        Detail::Text(text) | Detail::Choice(text) => {
            canvas.left(inside, &fit(text, inside.w as usize), value)
        }
    };
    if selected && matches!(detail, Detail::Choice(_)) {
        canvas.flank(area, ["◄", "►"], value);
        canvas.target(Area { w: 2, ..area }, Target::Button(Command::Go(Direction::Left)));
    }
}
