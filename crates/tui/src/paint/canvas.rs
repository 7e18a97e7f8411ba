//! Text on a frame, clipped to it, and what the mouse finds there.

use boardgames_session::Language;
use boardgames_session::printable::fit;
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::{Area, Theme, Tiling, Tone, wrap};
use crate::keys::Command;

/// What the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The `(row, column)` of a board.
    Cell((usize, usize)),
    /// A row of a menu or form.
    Item(usize),
    /// A button that does what a key does.
    Button(Command),
}

#[derive(Clone, Copy, Debug)]
enum Region {
    One(Area, Target),
    Cells(Tiling),
}

/// The targets of the last frame. What was drawn later lies on top.
#[derive(Clone, Debug, Default)]
pub struct Targets(Vec<Region>);

impl Targets {
    /// Where the cells of the board that was drawn last are.
    pub fn board(&self) -> Option<Tiling> {
        self.0.iter().rev().find_map(|region| match *region {
            Region::Cells(tiling) => Some(tiling),
            Region::One(..) => None,
        })
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Target> {
        self.0.iter().rev().find_map(|region| match *region {
            Region::One(area, target) => area.contains(x, y).then_some(target),
            Region::Cells(tiling) => {
                tiling.area.contains(x, y).then(|| Target::Cell(tiling.cell_at(x, y)))
            }
        })
    }
}

/// A frame being drawn.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub language: Language,
    pub targets: Targets,
    /// The texts that had to be cut. Only a user's own words should be.
    pub cut: Vec<String>,
}

impl<'a> Canvas<'a> {
    /// A blank frame.
    pub fn new(buffer: &'a mut Buffer, theme: Theme, language: Language) -> Self {
        let mut canvas =
            Self { buffer, theme, language, targets: Targets::default(), cut: Vec::new() };
        canvas.fill(canvas.area(), Tone::Page);
        canvas
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.buffer.area.width.into(), self.buffer.area.height.into())
    }

    pub fn ink(&self, tone: Tone) -> Style {
        self.theme.ink(tone)
    }

    pub fn bold(&self, tone: Tone) -> Style {
        self.theme.ink(tone).bold()
    }

    /// Writes `text` from a place, and returns the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        if self.area().contains(x, y) {
            self.buffer.set_string(x as u16, y as u16, text, style);
        }
        x + width(text)
    }

    /// Writes `text` at the left of a row, cut to fit it, and returns the column after it.
    pub fn left(&mut self, row: Area, text: &str, style: Style) -> i32 {
        let text = self.fitted(text, row.w);
        self.put(row.x, row.y, &text, style)
    }

    /// Writes `text` at the right of a row, and returns its first column.
    pub fn right(&mut self, row: Area, text: &str, style: Style) -> i32 {
        let text = self.fitted(text, row.w);
        self.put(row.right() - width(&text), row.y, &text, style);
        row.right() - width(&text)
    }

    /// Writes `text` in the middle of `area`.
    pub fn centre(&mut self, area: Area, text: &str, style: Style) {
        let text = self.fitted(text, area.w);
        self.put(area.centred(width(&text), 1).x, area.middle().1, &text, style);
    }

    /// Writes `text` in as many rows of `area` as it needs, and returns what is left below.
    pub fn paragraph(&mut self, area: Area, text: &str, style: Style) -> Area {
        let lines = wrap(text, area.w);
        if lines.len() as i32 > area.h {
            self.cut.push(text.to_owned());
        }
        for (row, line) in (0..area.h).zip(&lines) {
            self.left(area.row(row), line, style);
        }
        area.below(lines.len() as i32)
    }

    /// Blanks `area` in a tone.
    pub fn fill(&mut self, area: Area, tone: Tone) {
        let style = self.theme.fill(tone);
        self.each_cell(area, |cell| {
            cell.reset();
            cell.set_style(style);
        });
    }

    /// Fills `area` with a piece of that tone, which shows in a copy of the screen's text too.
    pub fn solid(&mut self, area: Area, tone: Tone) {
        self.fill(area, tone);
        if self.theme.has_colour() {
            self.repeat(area, '█', self.theme.blocks(tone));
        }
    }

    /// Covers `area` with one character.
    pub fn repeat(&mut self, area: Area, glyph: char, style: Style) {
        self.each_cell(area, |cell| {
            cell.set_char(glyph).set_style(style);
        });
    }

    /// Paints square pixels, two to a character, over what is there: those to which `tone(x, y)`
    /// gives a tone.
    pub fn paint(&mut self, area: Area, tone: impl Fn(i32, i32) -> Option<Tone>) {
        let theme = self.theme;
        for (row, x) in (0..area.h).flat_map(|row| (0..area.w).map(move |x| (row, x))) {
            let new = [2 * row, 2 * row + 1]
                .map(|y| tone(x, y).map(|tone| theme.blocks(tone).fg.unwrap_or_default()));
            if new != [None; 2] {
                let place = Area::new(area.x + x, area.y + row, 1, 1);
                self.each_cell(place, |cell| paint_halves(cell, new));
            }
        }
    }

    /// Changes the style of what is in `area`.
    pub fn restyle(&mut self, area: Area, style: Style) {
        self.each_cell(area, |cell| {
            cell.set_style(style);
        });
    }

    /// Makes the mouse find `target` in `area`.
    pub fn target(&mut self, area: Area, target: Target) {
        self.targets.0.push(Region::One(area, target));
    }

    /// Makes the mouse find a board's cells.
    pub fn target_cells(&mut self, tiling: Tiling) {
        self.targets.0.push(Region::Cells(tiling));
    }

    fn each_cell(&mut self, area: Area, mut change: impl FnMut(&mut Cell)) {
        let whole = self.area();
        for y in area.y.max(0)..area.bottom().min(whole.h) {
            for x in area.x.max(0)..area.right().min(whole.w) {
                change(&mut self.buffer[(x as u16, y as u16)]);
            }
        }
    }

    fn fitted(&mut self, text: &str, columns: i32) -> String {
        if width(text) > columns {
            self.cut.push(text.to_owned());
        }
        fit(text, columns.max(0) as usize)
    }
}

/// Gives colours to the upper and the lower half of a cell, and keeps a half that gets none.
fn paint_halves(cell: &mut Cell, new: [Option<Color>; 2]) {
    let old = ["▀", "▄"].map(|half| [half, "█"].contains(&cell.symbol()).then_some(cell.fg));
    let (glyph, ink, ground) = match [new[0].or(old[0]), new[1].or(old[1])] {
        [Some(upper), Some(lower)] if upper == lower => ('█', upper, upper),
        [Some(upper), lower] if new[1].is_none() => ('▀', upper, lower.unwrap_or(cell.bg)),
        [upper, lower] => ('▄', lower.unwrap_or(cell.bg), upper.unwrap_or(cell.bg)),
    };
    cell.reset();
    cell.set_char(glyph).set_fg(ink).set_bg(ground);
}

/// The columns that `text` takes.
pub fn width(text: &str) -> i32 {
    text.width() as i32
}
