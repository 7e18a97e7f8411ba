//! The question before playing on: against whom, and on which side.

use boardgames_core::games::Direction;
use boardgames_session::explore::PlayOn;
use boardgames_session::tr;

use crate::keys::{Command, Keymap};
use crate::pages::list::{Detail, List, Row};
use crate::pages::page::Input;
use crate::paint::{Canvas, Tone};

const WIDTH: i32 = 50;
const LABELS: i32 = 18;

pub struct Terms {
    pub chosen: PlayOn,
    list: List,
}

impl Terms {
    pub fn new(chosen: PlayOn) -> Self {
        Self { chosen, list: List::default() }
    }

    /// Changes the answers, and returns the command that is left for the page.
    pub fn input(&mut self, input: &Input, keymap: &Keymap) -> Option<Command> {
        let (count, click) = (self.chosen.questions().len(), Command::Go(Direction::Right));
        let command = self.list.steer(input, input.command(keymap), count, click)?;
        let Command::Go(way) = command else { return Some(command) };
        self.chosen.cycle(self.list.selected, way == Direction::Right);
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let row = |(label, answer)| Row { label, detail: Detail::Choice(answer) };
        let rows: Vec<_> = self.chosen.questions().into_iter().map(row).collect();
        let whole = canvas.area().centred(WIDTH, rows.len() as i32 + 5);
        canvas.fill(whole, Tone::Raised);
        canvas.frame(whole, canvas.ink(Tone::Accent));
        let title = tr!(canvas.language, "explore-play-title");
        canvas.centre(whole.row(1), &title, canvas.bold(Tone::Accent));
        self.list.draw(canvas, whole.inset(2, 2).below(1), &rows, LABELS, 1);
    }
}
