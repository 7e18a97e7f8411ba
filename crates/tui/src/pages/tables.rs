//! The Morris tables: how far they reach, what a build needs, and the build under way.

use boardgames_core::games::Direction;
use boardgames_host::TableJob;
use boardgames_session::tables::{Extent, Request};
use boardgames_session::tr;

use super::list::{Detail, List, Row};
use super::{Context, Flow, Input, Page};
use crate::chrome::{Legend, draw_legend};
use crate::keys::Command;
use crate::paint::{Area, Canvas, Tone};

const WIDTH: i32 = 64;
const HEIGHT: i32 = 19;
const LABELS: i32 = 22;
/// A row for each extent, and then one for the rules.
const ROWS: usize = Extent::ALL.len() + 1;

pub struct TablesPage {
    flying: bool,
    /// How perfect `best` is, and what each extent needs.
    coverage: String,
    costs: [String; Extent::ALL.len()],
    list: List,
    /// The build, and the percent that was last shown.
    job: Option<(TableJob, u8)>,
    /// How the last build ended.
    ending: Option<Result<String, String>>,
}

impl TablesPage {
    pub fn open(request: Request, context: &Context) -> Result<Box<dyn Page>, String> {
        TableJob::check(&context.profile)?;
        let (coverage, costs, list, job, ending) = Default::default();
        let mut page = Self { flying: request.flying, coverage, costs, list, job, ending };
        page.look_at_folder(context);
        if let Some(row) = Extent::ALL.iter().position(|&it| Some(it) == request.build) {
            page.list.selected = row;
            page.build(Extent::ALL[row], context);
        }
        Ok(Box::new(page))
    }

    fn look_at_folder(&mut self, context: &Context) {
        let folder = context.profile.machine.tables.folder(self.flying);
        self.coverage = folder.coverage().in_words(context.language());
        self.costs = Extent::ALL.map(|extent| folder.cost(extent, context.language()));
    }

    fn build(&mut self, extent: Extent, context: &Context) {
        match TableJob::start(&context.profile, self.flying, extent) {
            Ok(job) => (self.job, self.ending) = (Some((job, 0)), None),
            Err(reason) => self.ending = Some(Err(reason)),
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas<'_>, area: Area, job: &TableJob, percent: u8) {
        let language = canvas.language;
        let state = match job.is_stopping() {
            true => tr!(language, "tables-stopping"),
            false => tr!(language, "tables-building", percent = percent),
        };
        canvas.left(area.row(0), &state, canvas.bold(Tone::Text));
        let bar = area.row(1);
        canvas.repeat(bar, '·', canvas.ink(Tone::Dim));
        let done = Area { w: bar.w * i32::from(percent) / 100, ..bar };
        canvas.repeat(done, '█', canvas.ink(Tone::Accent));
        canvas.paragraph(area.below(3), &tr!(language, "tables-kept"), canvas.ink(Tone::Dim));
    }
}

impl Page for TablesPage {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (screen, language) = (canvas.area(), canvas.language);
        let page = Area { h: screen.h - 1, ..screen }.centred(WIDTH, HEIGHT);
        canvas.centre(page.row(1), &tr!(language, "tables-title"), canvas.bold(Tone::Accent));
        let text = page.inset(2, 0);
        canvas.paragraph(Area { h: 3, ..text.below(3) }, &self.coverage, canvas.ink(Tone::Text));

        let offer = |(extent, cost): (&Extent, &String)| Row {
            label: extent.title(language),
            detail: Detail::Note(format!("  {cost}")),
        };
        let flying = tr!(language, if self.flying { "value-on" } else { "value-off" });
        let rules = Row { label: tr!(language, "option-flying"), detail: Detail::Choice(flying) };
        let rows: Vec<_> = Extent::ALL.iter().zip(&self.costs).map(offer).chain([rules]).collect();
        self.list.draw(canvas, Area { h: 2 * ROWS as i32, ..page.below(7) }, &rows, LABELS, 2);

        let (below, keymap) = (text.below(7 + 2 * ROWS as i32), context.keymap(&[]));
        if let Some((job, percent)) = &self.job {
            self.draw_progress(canvas, below, job, *percent);
            return draw_legend(
                canvas,
                &keymap,
                &vec![],
                &vec![(&[Command::Cancel], "key-cancel")],
            );
        }
        let extent = Extent::ALL.get(self.list.selected);
        let (note, tone) = match (&self.ending, extent) {
            (Some(Ok(ending)), _) => (ending.clone(), Tone::Good),
            (Some(Err(failure)), _) => (failure.clone(), Tone::Bad),
            (None, Some(extent)) => (extent.about(language), Tone::Dim),
            (None, None) => (tr!(language, "tables-about-rules"), Tone::Dim),
        };
        canvas.paragraph(below, &note, canvas.ink(tone));
        let legend: Legend = vec![
            (&[Command::Confirm], if extent.is_some() { "key-build" } else { "key-change" }),
            (&[Command::Go(Direction::Up), Command::Go(Direction::Down)], "key-choose"),
        ];
        draw_legend(canvas, &keymap, &legend, &vec![(&[Command::Back], "key-back")]);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        let command = input.command(&context.keymap(&[]));
        let leaves = matches!(command, Some(Command::Back | Command::Cancel));
        match &self.job {
            Some((job, _)) if leaves => job.stop(),
            Some(_) => {}
            None if leaves => return Flow::Back,
            None => {
                self.ending.take_if(|_| command.is_some());
                let command = self.list.steer(&input, command, ROWS, Command::Confirm);
                match (command, Extent::ALL.get(self.list.selected)) {
                    (Some(Command::Confirm), Some(&extent)) => self.build(extent, context),
                    (Some(Command::Confirm | Command::Go(_)), None) => {
                        (self.flying, self.ending) = (!self.flying, None);
                        self.look_at_folder(context);
                    }
                    _ => {}
                }
            }
        }
        Flow::Stay
    }

    fn advance(&mut self, context: &mut Context) -> bool {
        let Some((job, shown)) = &mut self.job else { return false };
        let Some(ending) = job.ending() else {
            return std::mem::replace(shown, job.percent()) != *shown;
        };
        (self.job, self.ending) = (None, Some(ending));
        self.look_at_folder(context);
        true
    }
}
