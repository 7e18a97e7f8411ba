//! Frames as escape sequences. Crossterm's own would name even the first sixteen colours in the
//! form for 256, and drop every colour under `NO_COLOR`.

use std::io::{self, Write};

use boardgames_host::locale::Charset;
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier};

const ATTRIBUTES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// What a terminal shows, so that it is sent only what changes.
pub(crate) struct Screen {
    shown: Buffer,
    charset: Charset,
}

impl Screen {
    /// A screen whose contents are unknown.
    pub fn new(charset: Charset) -> Self {
        Self { shown: Buffer::empty(Rect::ZERO), charset }
    }

    /// Shows `frame` in one write, so that it is never seen half drawn.
    pub fn show(&mut self, frame: Buffer, out: &mut impl Write) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.shown.area != frame.area {
            self.shown = Buffer::empty(frame.area);
            bytes.extend(b"\x1b[0m\x1b[2J");
        }
        let (mut cursor, mut pen) = (None, None);
        for (x, y, cell) in self.shown.diff(&frame) {
            if cursor.replace((x + 1, y)) != Some((x, y)) {
                write!(bytes, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            if pen.replace(cell.style()) != Some(cell.style()) {
                write_style(&mut bytes, cell)?;
            }
            bytes.extend(self.charset.sendable(cell.symbol()).bytes());
        }
        if pen.is_some() {
            bytes.extend(b"\x1b[0m");
        }
        self.shown = frame;
        out.write_all(&bytes)?;
        out.flush()
    }
}

fn write_style(out: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (_, code) in ATTRIBUTES.iter().filter(|attribute| cell.modifier.contains(attribute.0)) {
        write!(out, ";{code}")?;
    }
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        match colour {
            Color::Indexed(dark @ 0..8) => write!(out, ";{}", base + dark)?,
            Color::Indexed(bright @ 8..16) => write!(out, ";{}", base + 60 + bright - 8)?,
            Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8)?,
            // Themes have only indexed colours.
            _ => {}
        }
    }
    write!(out, "m")
}
