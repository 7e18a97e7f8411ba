//! What surrounds a board: the title, the panel, the message, the keys and the dialogs.

use std::iter::repeat;

use boardgames_session::printable::fit;
use boardgames_session::tr;

use crate::keys::{Command, Keymap};
use crate::paint::{Area, Canvas, Target, Tone, width, wrap};

/// The panel takes the first width, and what the board leaves up to the second.
const PANEL: i32 = 24;
const WIDEST_PANEL: i32 = 34;
const GAP: i32 = 2;
const WIDEST_DIALOG: i32 = 44;

/// Commands, and the key of the text that says what they do.
pub type Legend = Vec<(&'static [Command], &'static str)>;

/// One side, as the panel lists it.
#[derive(Clone, Debug)]
pub struct SeatLine {
    pub name: String,
    /// What it plays with.
    pub side: String,
    pub tone: Tone,
    pub to_move: bool,
    /// What stands at the right, such as its wins.
    pub figure: Option<String>,
    /// The time that it has left.
    pub clock: Option<String>,
}

impl SeatLine {
    /// The column at which the name starts.
    fn indent(&self) -> i32 {
        2 + width(&self.side) + i32::from(!self.side.is_empty())
    }

    /// The name in the rows that it takes beside the figure and the clock.
    fn name_rows(&self, columns: i32) -> Vec<String> {
        let beside = self.figure.iter().chain(&self.clock).map(|text| width(text) + 2);
        wrap(&self.name, columns - self.indent() - beside.sum::<i32>())
    }

    /// The rows that it takes in a panel of that width.
    pub fn rows(&self, columns: i32) -> i32 {
        self.name_rows(columns).len() as i32
    }
}

/// The words around a board. A screen decides where they go.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub title: String,
    /// At the right of the title.
    pub status: String,
    pub message: Option<(String, Tone)>,
    pub seats: Vec<SeatLine>,
    pub figures: Vec<(String, String)>,
    /// The latest moves, oldest first.
    pub log: Vec<String>,
    /// For a watcher, the name of the player from whose side the game is shown.
    pub seen_from: Option<String>,
}

impl Sheet {
    /// The most that a board can take beside the panel.
    pub fn board_room(canvas: &Canvas<'_>) -> Area {
        let body = body(canvas);
        Area { w: body.w - PANEL - GAP, ..body }
    }

    /// Draws all around a board of that size, and returns the places of the board and the panel.
    pub fn draw_beside(&self, canvas: &mut Canvas<'_>, (w, h): (i32, i32)) -> (Area, Area) {
        let body = self.draw_edges(canvas);
        let panel_width = (body.w - w - GAP - 4).clamp(PANEL, WIDEST_PANEL);
        let both = body.centred(w + GAP + panel_width, h.max(19));
        let mut panel = both.after(w + GAP);
        // Nothing touches the edge of the window.
        panel.w = panel.w.min(body.w - 1 - panel.x);
        let below_seats = self.draw_seats(canvas, panel.below(1));
        let rest = self.draw_figures(canvas, below_seats.below(i32::from(!self.seats.is_empty())));
        self.draw_log(canvas, rest.below(i32::from(!self.figures.is_empty())));
        (Area { w, ..both }.centred(w, h), rest.inset(-1, 0))
    }

    /// Draws the title and the message, and returns the room between them.
    pub fn draw_edges(&self, canvas: &mut Canvas<'_>) -> Area {
        let (screen, body) = (canvas.area(), body(canvas));
        self.draw_title(canvas);
        if let Some((text, tone)) = &self.message {
            canvas.centre(screen.row(body.bottom()), text, canvas.bold(*tone));
        }
        body
    }

    pub fn draw_title(&self, canvas: &mut Canvas<'_>) {
        let row = canvas.area().row(0).inset(1, 0);
        let status = canvas.right(row, &self.status, canvas.ink(Tone::Dim));
        let title = fit(&self.title, (status - row.x - 2).max(0) as usize);
        canvas.left(row, &title, canvas.bold(Tone::Accent));
    }

    /// Draws the message in as many rows of `area` as it needs.
    pub fn draw_message(&self, canvas: &mut Canvas<'_>, area: Area) {
        if let Some((text, tone)) = &self.message {
            canvas.paragraph(area, text, canvas.bold(*tone));
        }
    }

    /// Draws the figures in one row and after them the message, or else `idle` and the status.
    pub fn draw_line(&self, canvas: &mut Canvas<'_>, row: Area, idle: &str) {
        let figures: Vec<_> =
            self.figures.iter().map(|(name, value)| format!("{name} {value}")).collect();
        let (figures, row) = (figures.join("  "), row.inset(1, 0));
        let (text, tone) = self.message.clone().unwrap_or_else(|| (idle.to_owned(), Tone::Text));
        let taken = canvas.right(row, &text, canvas.bold(tone));
        let with_status = format!("{figures}  {}", self.status);
        if let Some(fits) = [with_status, figures].iter().find(|text| row.x + width(text) < taken) {
            canvas.left(row, fits, canvas.ink(Tone::Dim));
        }
    }

    /// Lists the sides at the top of `area`, and returns the room below.
    pub fn draw_seats(&self, canvas: &mut Canvas<'_>, mut area: Area) -> Area {
        for seat in &self.seats {
            let (mut row, name) = (
                area.row(0),
                if seat.to_move { canvas.bold(Tone::Text) } else { canvas.ink(Tone::Dim) },
            );
            canvas.put(
                row.x,
                row.y,
                if seat.to_move { "►" } else { "" },
                canvas.bold(Tone::Accent),
            );
            canvas.put(row.x + 2, row.y, &seat.side, canvas.bold(seat.tone));
            let clock = if seat.to_move { canvas.bold(Tone::Accent) } else { name };
            for (text, style) in [(&seat.figure, canvas.bold(Tone::Text)), (&seat.clock, clock)] {
                if let Some(text) = text {
                    row.w = canvas.right(row, text, style) - row.x - 2;
                }
            }
            for line in seat.name_rows(area.w) {
                canvas.put(area.x + seat.indent(), area.y, &line, name);
                area = area.below(1);
            }
        }
        area
    }

    /// Lists the figures at the top of `area`, and returns the room below.
    pub fn draw_figures(&self, canvas: &mut Canvas<'_>, area: Area) -> Area {
        for (index, (name, value)) in (0..).zip(&self.figures) {
            let row = area.row(index);
            let end = canvas.right(row, value, canvas.bold(Tone::Text));
            canvas.left(Area { w: end - row.x - 1, ..row }, name, canvas.ink(Tone::Dim));
        }
        area.below(self.figures.len() as i32)
    }

    /// Lists the latest moves that fit, newest first.
    pub fn draw_log(&self, canvas: &mut Canvas<'_>, mut area: Area) {
        for (age, told) in self.log.iter().rev().enumerate() {
            if wrap(told, area.w).len() as i32 > area.h {
                break;
            }
            area = canvas.paragraph(
                area,
                told,
                canvas.ink(if age == 0 { Tone::Text } else { Tone::Dim }),
            );
        }
    }
}

/// All but the title, the message and the keys.
fn body(canvas: &Canvas<'_>) -> Area {
    let screen = canvas.area();
    Area::new(0, 1, screen.w, screen.h - 3)
}

/// Draws the keys in the last row: all of `pinned` at the right, and what fits of `legend`.
pub fn draw_legend(canvas: &mut Canvas<'_>, keymap: &Keymap, legend: &Legend, pinned: &Legend) {
    let row = canvas.area().row(canvas.area().h - 1);
    canvas.fill(row, Tone::Raised);
    let buttons = |legend: &Legend| {
        legend.iter().filter_map(|&entry| Button::new(keymap, entry)).collect::<Vec<_>>()
    };
    let pinned = buttons(pinned);
    let end = row.right() - pinned.iter().map(|button| button.width() + GAP).sum::<i32>();
    pinned.iter().fold(end + 1, |x, button| button.draw(canvas, x, row.y) + GAP);
    let mut x = 1;
    for button in buttons(legend) {
        if x + button.width() < end {
            x = button.draw(canvas, x, row.y) + GAP;
        }
    }
}

/// Buttons side by side in rows of `columns`, each with its column and row.
fn flow(keymap: &Keymap, legend: &Legend, columns: i32) -> Vec<(Button, i32, i32)> {
    let (mut x, mut y) = (0, 0);
    let place = |button: Button| {
        if x > 0 && x + button.width() > columns {
            (x, y) = (0, y + 1);
        }
        let start = x;
        x += button.width() + GAP;
        (button, start, y)
    };
    legend.iter().filter_map(|&entry| Button::new(keymap, entry)).map(place).collect()
}

/// The rows that [`draw_buttons`] takes.
pub fn button_rows(keymap: &Keymap, legend: &Legend, columns: i32) -> i32 {
    flow(keymap, legend, columns).last().map_or(0, |&(.., y)| y + 1)
}

/// Draws buttons side by side from the top of `area`.
pub fn draw_buttons(canvas: &mut Canvas<'_>, keymap: &Keymap, legend: &Legend, area: Area) {
    for (button, x, y) in flow(keymap, legend, area.w) {
        button.draw(canvas, area.x + x, area.y + y);
    }
}

/// Keys and what they do. Each key can be clicked, and so can the words after a single one.
struct Button {
    label: String,
    keys: Vec<(String, Command)>,
    text: String,
}

impl Button {
    fn new(keymap: &Keymap, (commands, text): (&'static [Command], &'static str)) -> Option<Self> {
        let label = Some(keymap.label(commands)).filter(|label| !label.is_empty())?;
        Some(Self { label, keys: keymap.chief_keys(commands), text: tr!(keymap.language, text) })
    }

    fn width(&self) -> i32 {
        width(&self.label) + 1 + width(&self.text)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, x: i32, y: i32) -> i32 {
        let names: i32 = self.keys.iter().map(|(name, _)| width(name)).sum();
        let (mut start, slash) = (x, i32::from(names < width(&self.label)));
        for (name, command) in &self.keys {
            let w = if self.keys.len() == 1 { self.width() } else { width(name) };
            canvas.target(Area::new(start, y, w, 1), Target::Button(*command));
            start += w + slash;
        }
        let after_keys = canvas.put(x, y, &self.label, canvas.bold(Tone::Accent));
        canvas.put(after_keys + 1, y, &self.text, canvas.ink(Tone::Text))
    }
}

/// A box that asks or announces something.
#[derive(Clone, Debug)]
pub struct Dialog {
    pub title: String,
    pub tone: Tone,
    pub lines: Vec<String>,
    /// Names, each with its figure.
    pub table: Vec<(String, String)>,
    pub buttons: Legend,
}

impl Dialog {
    pub fn new(title: String, tone: Tone, lines: Vec<String>, buttons: Legend) -> Self {
        Self { title, tone, lines, table: Vec::new(), buttons }
    }

    /// The columns that text has in a dialog in `area`.
    pub fn columns(area: Area) -> i32 {
        area.w.min(WIDEST_DIALOG) - 4
    }

    /// Draws it in the middle of `area`, or as near to that as the screen allows.
    pub fn draw(&self, canvas: &mut Canvas<'_>, keymap: &Keymap, area: Area) {
        let (screen, w) = (canvas.area(), Self::columns(area) + 4);
        let buttons: Vec<_> =
            self.buttons.iter().filter_map(|&entry| Button::new(keymap, entry)).collect();
        let (title, mut lines) = (wrap(&self.title, w - 4), wrap(&self.lines.join("\n"), w - 4));
        lines.retain(|_| !self.lines.is_empty());
        let table = self.table_rows(w - 4);
        let blocks = [table.len(), buttons.len()].map(|rows| rows + usize::from(rows > 0));
        let fixed = (title.len() + blocks[0] + blocks[1]) as i32 + 2;
        lines.truncate((screen.h - 3 - fixed).max(0) as usize);
        let h = fixed + lines.len() as i32;
        let mut whole = area.centred(w, h);
        whole.x = whole.x.min(screen.w - w);
        whole.y = whole.y.min(screen.h - 2 - h).max(1);
        canvas.fill(whole, Tone::Raised);
        canvas.frame(whole, canvas.ink(self.tone));
        let mut rows = (0..).map(|index| whole.inset(2, 1).row(index));
        for (line, row) in title.iter().zip(&mut rows) {
            canvas.centre(row, line, canvas.bold(self.tone));
        }
        for (line, row) in lines.iter().zip(&mut rows) {
            canvas.centre(row, line, canvas.ink(Tone::Text));
        }
        let widest = table.iter().map(|(name, figure)| width(name) + GAP + width(figure)).max();
        for ((name, figure), row) in table.iter().zip(rows.by_ref().skip(1)) {
            let row = row.centred(widest.unwrap_or(0).max(16).min(row.w), 1);
            canvas.left(row, name, canvas.ink(Tone::Text));
            canvas.right(row, figure, canvas.bold(Tone::Text));
        }
        let widest = buttons.iter().map(Button::width).max().unwrap_or(0);
        for (button, row) in buttons.iter().zip(rows.skip(1)) {
            button.draw(canvas, row.centred(widest, 1).x, row.y);
        }
    }

    /// The table with each name in as many rows as it needs, and its figure in the first.
    fn table_rows(&self, columns: i32) -> Vec<(String, String)> {
        let figures = self.table.iter().map(|(_, figure)| width(figure)).max().unwrap_or(0);
        let rows = self.table.iter().flat_map(|(name, figure)| {
            let figures_in_rows = [figure.clone()].into_iter().chain(repeat(String::new()));
            wrap(name, columns - GAP - figures).into_iter().zip(figures_in_rows)
        });
        rows.collect()
    }
}
