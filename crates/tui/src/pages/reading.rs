//! A page of text that scrolls: instructions and help.

use boardgames_core::games::Direction;
use crossterm::event::KeyCode;

use super::{Context, Flow, Input, Page};
use crate::chrome::{Sheet, draw_legend};
use crate::keys::Command;
use crate::paint::{Canvas, Tone, wrap};

const WIDTH: i32 = 76;

/// A line that starts `# ` is a heading.
pub struct Reading {
    title: String,
    text: String,
    first: usize,
    /// The lines that the last frame had room for.
    shown: usize,
}

impl Reading {
    pub fn open(title: String, text: String) -> Box<dyn Page> {
        Box::new(Self { title, text, first: 0, shown: 1 })
    }
}

impl Page for Reading {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (screen, lines) = (canvas.area(), wrap(&self.text, WIDTH));
        let area = screen.centred(WIDTH, screen.h - 4);
        self.shown = area.h as usize;
        self.first = self.first.min(lines.len().saturating_sub(self.shown));
        for (row, line) in (0..area.h).map(|index| area.row(index)).zip(&lines[self.first..]) {
            match line.strip_prefix("# ") {
                Some(heading) => canvas.left(row, heading, canvas.bold(Tone::Accent)),
                None => canvas.left(row, line, canvas.ink(Tone::Text)),
            };
        }
        Sheet { title: self.title.clone(), ..Sheet::default() }.draw_title(canvas);
        if self.first + self.shown < lines.len() {
            canvas.centre(area.row(area.h), "▼ ▼ ▼", canvas.ink(Tone::Accent));
        }
        const UP_DOWN: &[Command] = &[Command::Go(Direction::Up), Command::Go(Direction::Down)];
        let scroll = (lines.len() > self.shown).then_some((UP_DOWN, "key-scroll"));
        draw_legend(
            canvas,
            &context.keymap(&[]),
            &scroll.into_iter().collect(),
            &vec![(&[Command::Back], "key-back")],
        );
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let lines = match (&input, input.command(&context.keymap(&[]))) {
            (Input::Key(KeyCode::PageUp), _) => -(self.shown as isize),
            (Input::Key(KeyCode::PageDown), _) => self.shown as isize,
            (_, Some(Command::Go(way))) => 3 * way.offset().0,
            (_, Some(Command::Back | Command::Cancel | Command::Confirm | Command::Help)) => {
                return Flow::Back;
            }
            _ => 0,
        };
        self.first = self.first.saturating_add_signed(lines);
        Flow::Stay
    }
}
