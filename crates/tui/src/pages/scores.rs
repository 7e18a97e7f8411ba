//! The results so far, a row for each matchup, with its trend. A row opens its games.

use boardgames_session::history::Filter;
use boardgames_session::results::{Standing, trend};
use boardgames_session::tr;

use super::history::HistoryPage;
use super::ladder::draw_curve;
use super::table::{self, Column, Table, UP_DOWN};
use super::{Context, Flow, Input, Page};
use crate::chrome::{Sheet, draw_legend};
use crate::keys::Command;
use crate::paint::{Area, Canvas, Tone};

const COLUMNS: [Column; 5] = [
    ("column-game", 21, 2),
    ("column-players", 19, 2),
    ("column-games", 6, 0),
    ("column-result", 13, 1),
    ("column-trend", 12, 0),
];

#[derive(Default)]
pub struct ScoresPage {
    rows: Vec<Standing>,
    table: Table,
    error: Option<String>,
}

impl Page for ScoresPage {
    fn show(&mut self, context: &mut Context) {
        (self.rows, self.error) = match context.profile.scores() {
            Ok(summary) => (summary.standings(context.language()), None),
            Err(reason) => (Vec::new(), Some(reason)),
        };
        self.table.select(self.table.selected, self.rows.len());
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (page, language) = (Table::page(canvas), canvas.language);
        Sheet { title: tr!(language, "menu-scores"), ..Sheet::default() }.draw_title(canvas);
        let rows = Area { h: page.h - 3, ..page.below(1) };
        let mut legend = vec![(UP_DOWN, "key-choose"), (&[Command::Confirm], "key-games")];
        legend.retain(|_| !self.rows.is_empty());
        if let Some(error) = &self.error {
            canvas.paragraph(rows, error, canvas.bold(Tone::Bad));
        } else if self.rows.is_empty() {
            canvas.centre(rows, &tr!(language, "scores-none"), canvas.ink(Tone::Dim));
        } else {
            // A full block would run into the plot of the row above.
            let cells = |row: usize| self.rows[row].cells(&trend::BLOCKS[..7], language);
            let curve = self.rows[self.table.selected].curve.as_ref();
            let chart = rows.below(rows.h - if curve.is_some() { rows.h * 2 / 5 } else { 0 });
            let rows = Area { h: rows.h - chart.h - i32::from(curve.is_some()), ..rows };
            self.table.draw(canvas, rows, &COLUMNS, self.rows.len(), cells);
            let note = curve.map_or(tr!(language, "scores-counts"), |curve| {
                draw_curve(canvas, chart.inset(1, 0), &curve.values);
                let (rating, margin) = (curve.rating.rounded(), curve.rating.margin());
                let level = curve.level.number();
                tr!(language, "rating-curve", rating = rating, margin = margin, level = level)
            });
            table::draw_outcome(canvas, page, None, &note);
        }
        draw_legend(canvas, &context.keymap(&[]), &legend, &vec![(&[Command::Back], "key-back")]);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let command = self.table.steer(&input, &context.keymap(&[]), self.rows.len());
        match (command, self.rows.get(self.table.selected)) {
            (Some(Command::Back | Command::Cancel), _) => Flow::Back,
            (Some(Command::Confirm), Some(row)) => {
                Flow::Open(HistoryPage::open(Filter::of_standing(row), context))
            }
            _ => Flow::Stay,
        }
    }
}
