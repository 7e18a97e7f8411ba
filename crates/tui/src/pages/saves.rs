//! Every unfinished game: to go on with, or to delete.

use std::path::PathBuf;

use boardgames_host::Sitting;
use boardgames_host::saves::Save;
use boardgames_session::{Entry, tr};

use super::table::{self, Column, DELETE, Table, UP_DOWN};
use super::{Context, Flow, Input, Page};
use crate::chrome::{Sheet, draw_legend};
use crate::keys::Command;
use crate::paint::{Area, Canvas, Tone};

const COLUMNS: [Column; 4] = [
    ("column-date", 17, 0),
    ("column-game", 22, 1),
    ("column-players", 25, 1),
    ("column-moves", 8, 0),
];

#[derive(Default)]
pub struct SavesPage {
    saves: Vec<Save>,
    table: Table,
    asks_to_delete: bool,
    outcome: Option<Result<String, String>>,
    /// The file of `--record`.
    record: Option<PathBuf>,
}

impl SavesPage {
    /// The saves of one game or of all, asking at once about one that is `to_delete`.
    pub fn open(
        game: Option<Entry>,
        to_delete: Option<&Save>,
        record: Option<PathBuf>,
        context: &mut Context,
    ) -> Box<dyn Page> {
        let mut page = Self { saves: context.profile.saves(game), record, ..Self::default() };
        let is_it = |save: &Save| to_delete.is_some_and(|it| it.is(save));
        if let Some(row) = page.saves.iter().position(is_it) {
            (page.table.selected, page.asks_to_delete) = (row, true);
        }
        Box::new(page)
    }

    fn delete(&mut self, context: &Context) {
        let row = self.table.selected;
        self.outcome = Some(self.saves[row].delete(context.language()));
        if matches!(self.outcome, Some(Ok(_))) {
            self.saves.remove(row);
            self.table.select(row, self.saves.len());
        }
    }
}

impl Page for SavesPage {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (page, language, keymap) =
            (Table::page(canvas), canvas.language, context.keymap(&[DELETE]));
        Sheet { title: tr!(language, "menu-saves"), ..Sheet::default() }.draw_title(canvas);
        let rows = Area { h: page.h - 3, ..page.below(1) };
        let mut legend = vec![
            (UP_DOWN, "key-choose"),
            (&[Command::Confirm], "key-go-on"),
            (&[Command::Delete], "key-delete"),
        ];
        if self.saves.is_empty() {
            canvas.centre(rows, &tr!(language, "launcher-no-save"), canvas.ink(Tone::Dim));
            legend.clear();
        } else {
            let cells = |row: usize| self.saves[row].cells(language);
            self.table.draw(canvas, rows, &COLUMNS, self.saves.len(), cells);
        }
        table::draw_outcome(canvas, page, self.outcome.as_ref(), "");
        if self.asks_to_delete {
            table::draw_question(
                canvas,
                &keymap,
                self.saves[self.table.selected].describe(language),
            );
        } else {
            draw_legend(canvas, &keymap, &legend, &vec![(&[Command::Back], "key-back")]);
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let keymap = context.keymap(&[DELETE]);
        if self.asks_to_delete {
            let answer = table::answer(&input, &keymap);
            self.asks_to_delete = answer.is_none();
            if answer == Some(true) {
                self.delete(context);
            }
            return Flow::Stay;
        }
        let command = self.table.steer(&input, &keymap, self.saves.len());
        match (command, self.saves.get(self.table.selected)) {
            (Some(Command::Back | Command::Cancel), _) => return Flow::Back,
            (Some(Command::Delete), Some(_)) => self.asks_to_delete = true,
            (Some(Command::Confirm), Some(save)) => {
                match Sitting::resume(save, self.record.clone(), &context.profile) {
                    Ok(sitting) => return Flow::PlayInstead(Box::new(sitting)),
                    Err(reason) => self.outcome = Some(Err(reason)),
                }
            }
            _ => {}
        }
        Flow::Stay
    }
}
