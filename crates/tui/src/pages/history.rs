//! Every finished game: to filter, replay, review, export or delete.

use boardgames_session::history::{Facet, Filter, History, Kept};
use boardgames_session::printable::fit;
use boardgames_session::tr;

use super::table::{self, Column, DELETE, Table};
use super::{Context, Flow, Input, Page, Replay, with_caret};
use crate::chrome::{Sheet, draw_legend};
use crate::keys::{Command, KeyTable, Keymap};
use crate::paint::{Area, Canvas, Target, Tone, width};

const KEYS: KeyTable = &[(Command::Export, "x"), (Command::Type, "/")];
const COLUMNS: [Column; 5] = [
    ("column-date", 17, 0),
    ("column-game", 22, 2),
    ("column-player", 10, 1),
    ("column-opponent", 10, 1),
    ("column-result", 13, 0),
];

/// What the page waits for.
enum Asking {
    Nothing,
    Filter(String),
    Export(String),
    Delete,
}

pub struct HistoryPage {
    history: History,
    filter: Filter,
    /// The places in the history of the games that are listed.
    shown: Vec<usize>,
    table: Table,
    asking: Asking,
    outcome: Option<Result<String, String>>,
    /// A replay has been opened, from which another game may have been played to its end.
    is_stale: bool,
}

impl HistoryPage {
    pub fn open(filter: Filter, context: &mut Context) -> Box<dyn Page> {
        let history = context.profile.history();
        let (shown, table, asking) = (history.select(&filter), Table::default(), Asking::Nothing);
        Box::new(Self { history, filter, shown, table, asking, outcome: None, is_stale: false })
    }

    fn selected(&self) -> Option<&Kept> {
        self.shown.get(self.table.selected).map(|&place| &self.history.games[place])
    }

    fn list(&mut self, selected: usize) {
        self.shown = self.history.select(&self.filter);
        self.table.select(selected, self.shown.len());
    }

    fn browse(&mut self, input: &Input, context: &Context) -> Result<Flow, String> {
        let command = self.table.steer(input, &keymap(context), self.shown.len());
        match (command, self.selected()) {
            (Some(Command::Back | Command::Cancel), _) => return Ok(Flow::Back),
            (Some(Command::Digit(number @ 1..=4)), _) => {
                self.history.cycle(&mut self.filter, Facet::ALL[usize::from(number) - 1].0);
                self.list(0);
            }
            (Some(Command::Type), _) => self.asking = Asking::Filter(String::new()),
            (Some(command @ (Command::Confirm | Command::Review)), Some(kept)) => {
                let played = context.profile.open_kept(kept)?;
                self.is_stale = true;
                return Ok(Flow::Open(Replay::open(played, command == Command::Review, context)));
            }
            (Some(Command::Export), _) if context.profile.machine.is_guest() => {
                return Err(tr!(context.language(), "guest-no-files"));
            }
            (Some(Command::Export), Some(_)) => self.asking = Asking::Export(String::new()),
            (Some(Command::Delete), Some(_)) => self.asking = Asking::Delete,
            _ => {}
        }
        Ok(Flow::Stay)
    }

    /// Does what was asked about. After a refusal the question stays, with what was typed.
    fn confirm(&mut self, context: &Context) -> Result<(), String> {
        match (&self.asking, self.selected()) {
            (Asking::Filter(typed), _) => {
                self.filter = self.history.filter(typed)?;
                self.list(0);
            }
            (Asking::Export(typed), Some(kept)) => {
                self.outcome = Some(Ok(context.profile.export(&self.history, kept, typed)?));
            }
            (Asking::Delete, Some(kept)) => {
                self.outcome = Some(context.profile.delete_kept(&self.history, kept));
                if matches!(self.outcome, Some(Ok(_))) {
                    self.history.games.remove(self.shown[self.table.selected]);
                    self.list(self.table.selected);
                }
            }
            _ => {}
        }
        self.asking = Asking::Nothing;
        Ok(())
    }

    fn draw_filters(&self, canvas: &mut Canvas<'_>, row: Area) {
        const GAP: i32 = 2;
        let choices = Facet::ALL.map(|(facet, _)| self.history.choice(&self.filter, facet));
        let names = Facet::ALL.map(|(_, key)| tr!(canvas.language, key));
        let room = row.w - names.iter().map(|name| width(name) + 4 + GAP).sum::<i32>() + GAP;
        let fits = |most: &i32| choices.iter().map(|it| width(it).min(*most)).sum::<i32>() <= room;
        let most = (0..room).rev().find(fits).unwrap_or(0) as usize;
        let mut x = row.x;
        for ((number, name), choice) in (1..).zip(names).zip(&choices) {
            let mut end = canvas.put(x, row.y, &format!("{number} "), canvas.bold(Tone::Accent));
            end = canvas.put(end, row.y, &format!("{name}: "), canvas.ink(Tone::Dim));
            end = canvas.put(end, row.y, &fit(choice, most), canvas.bold(Tone::Text));
            canvas.target(Area::new(x, row.y, end - x, 1), Target::Button(Command::Digit(number)));
            x = end + GAP;
        }
    }
}

fn keymap(context: &Context) -> Keymap {
    context.keymap(&[KEYS, DELETE])
}

fn typing_keymap(context: &Context) -> Keymap {
    Keymap::for_typing(&[], context.language())
}

/// Draws a line that is being typed, with `offer` in its place while it is empty.
fn draw_prompt(canvas: &mut Canvas<'_>, row: Area, key: &str, typed: &str, offer: &str) {
    let prompt = format!("{}> ", tr!(canvas.language, key));
    let start = canvas.put(row.x, row.y, &prompt, canvas.bold(Tone::Accent));
    let line = with_caret(typed, row.right() - start);
    let end = canvas.put(start, row.y, &line, canvas.ink(Tone::Text));
    if typed.is_empty() {
        canvas.left(row.after(end - row.x), offer, canvas.ink(Tone::Dim));
    }
}

impl Page for HistoryPage {
    fn show(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_stale) {
            let file = self.selected().map(|kept| kept.file.clone());
            self.history = context.profile.history();
            self.list(self.table.selected);
            let is_it = |&place: &usize| Some(&self.history.games[place].file) == file.as_ref();
            self.table.selected = self.shown.iter().position(is_it).unwrap_or(self.table.selected);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (page, language) = (Table::page(canvas), canvas.language);
        let (shown, all) = (self.shown.len(), self.history.games.len());
        let status = tr!(language, "history-count", shown = shown, all = all);
        Sheet { title: tr!(language, "menu-history"), status, ..Sheet::default() }
            .draw_title(canvas);
        self.draw_filters(canvas, page.row(0));
        let rows = Area { h: page.h - 5, ..page.below(2) };
        if shown == 0 {
            let key = if all == 0 { "scores-none" } else { "history-none-such" };
            canvas.centre(rows, &tr!(language, key), canvas.ink(Tone::Dim));
        } else {
            let cells = |row: usize| self.history.cells(&self.history.games[self.shown[row]]);
            self.table.draw(canvas, rows, &COLUMNS, shown, cells);
        }
        let is_assisted = self.selected().is_some_and(|kept| kept.assisted);
        let idle = if is_assisted { tr!(language, "history-key") } else { String::new() };
        table::draw_outcome(canvas, page, self.outcome.as_ref(), &idle);

        let prompt = page.row(page.h - 3);
        let confirm = match (&self.asking, self.selected()) {
            (Asking::Filter(typed), _) => {
                let offer = tr!(language, "history-filter-how");
                draw_prompt(canvas, prompt, "history-filter-prompt", typed, &offer);
                "key-filter"
            }
            (Asking::Export(typed), Some(kept)) => {
                let offer = boardgames_host::history::export_name(&self.history, kept);
                draw_prompt(canvas, prompt, "history-export-prompt", typed, &offer);
                "key-export"
            }
            (Asking::Delete, Some(kept)) => {
                return table::draw_question(canvas, &keymap(context), self.history.describe(kept));
            }
            (_, selected) => {
                let mut legend = vec![
                    (&[Command::Confirm][..], "key-replay"),
                    (&[Command::Review], "key-review"),
                    (&[Command::Export], "key-export"),
                    (&[Command::Delete], "key-delete"),
                ];
                legend.retain(|_| selected.is_some());
                legend.push((&[Command::Type], "key-filter"));
                let back = vec![(&[Command::Back][..], "key-back")];
                return draw_legend(canvas, &keymap(context), &legend, &back);
            }
        };
        let cancel = vec![(&[Command::Cancel][..], "key-cancel")];
        draw_legend(
            canvas,
            &typing_keymap(context),
            &vec![(&[Command::Confirm], confirm)],
            &cancel,
        );
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        if matches!(input, Input::Key(_)) {
            self.outcome = None;
        }
        let answer = match &mut self.asking {
            Asking::Nothing => {
                return self.browse(&input, context).unwrap_or_else(|reason| {
                    self.outcome = Some(Err(reason));
                    Flow::Stay
                });
            }
            Asking::Filter(typed) | Asking::Export(typed) => match input.edit(typed) {
                true => None,
                false => table::answer(&input, &typing_keymap(context)),
            },
            Asking::Delete => table::answer(&input, &keymap(context)),
        };
        match answer {
            Some(true) => {
                if let Err(reason) = self.confirm(context) {
                    self.outcome = Some(Err(reason));
                }
            }
            Some(false) => self.asking = Asking::Nothing,
            None => {}
        }
        Flow::Stay
    }
}
