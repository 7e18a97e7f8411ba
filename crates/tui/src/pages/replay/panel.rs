//! The coach's panel: each side's accuracy, the graph, and the words about the board.

use boardgames_session::review::{Chart, Findings, Mode, Shown, Study, Voice};
use boardgames_session::tr;

use crate::chrome::{Legend, SeatLine, Sheet, button_rows, draw_buttons};
use crate::games::look_of;
use crate::keys::Keymap;
use crate::paint::{Area, Canvas, Target, Tone, wrap};

const WIDEST: i32 = 48;
/// The most columns of the graph that one move takes.
const WIDEST_BAR: usize = 3;

pub fn tone_of(voice: Voice) -> Tone {
    match voice {
        Voice::Plain | Voice::Marked(_) => Tone::Text,
        Voice::Good => Tone::Good,
        Voice::Bad => Tone::Bad,
    }
}

pub struct Panel<'a> {
    pub study: &'a Study,
    pub shown: &'a Shown<'a>,
    pub seats: Vec<SeatLine>,
}

impl Panel<'_> {
    /// Draws it at the foot of `room`, and higher where it needs to. The words come first, then the
    /// graph; it returns the `buttons` if there was no room for them.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        keymap: &Keymap,
        room: Area,
        buttons: Legend,
    ) -> Legend {
        let (screen, labels, mode) = (canvas.area(), self.study.tour.labels, self.study.mode());
        let w = if room.x == 0 { room.w } else { screen.w - room.x }.min(WIDEST);
        let margin = if w > 30 { 2 } else { 1 };
        let (columns, most) = (w - 2 * margin, screen.h - 5);
        let signed = self.shown.notes.iter().map(|note| match note.voice {
            Voice::Marked(mark) => (format!("{} {}", look_of(mark).0, note.text), note.voice),
            voice => (note.text.clone(), voice),
        });
        let notes: Vec<_> = signed.collect();
        let rows = |text: &str| wrap(text, columns).len() as i32;
        // An exercise leaves out all else, so that it hides little of the game.
        let is_brief = !matches!(mode, Mode::Game | Mode::Line);
        let findings = self.study.findings.as_ref().filter(|_| !is_brief);
        let with_accuracy = |(line, &seat): (&SeatLine, _)| {
            let accuracy = findings.and_then(|findings| findings.accuracy(seat));
            SeatLine { figure: accuracy.map(|share| format!("{share:.0}%")), ..line.clone() }
        };
        let seats = self.seats.iter().zip(self.shown.game.game.seats()).filter(|_| !is_brief);
        let seats: Vec<_> = seats.map(with_accuracy).collect();
        let seat_rows: i32 = seats.iter().map(|seat| seat.rows(columns)).sum();
        let mut h = seat_rows + rows(&self.shown.heading);
        h += notes.iter().map(|note| rows(&note.0)).sum::<i32>();
        let button_rows = button_rows(keymap, &buttons, columns);
        let fits = |half: &i32| h + 2 * half + 2 + (half - 1) * button_rows <= most;
        let half = [2, 1].into_iter().find(fits).filter(|_| findings.is_some());
        h += half.map_or(0, |half| 2 * half + 2);
        let has_buttons = h + button_rows <= most;
        h = (h + if has_buttons { button_rows } else { 0 }).min(most) + 2;

        // Hung from the top where it fits, so that the graph stays put from move to move.
        let (top, foot) = (room.y.max(1), room.bottom().min(screen.h - 2));
        let y = if is_brief { foot - h } else { top.min(screen.h - 2 - h) };
        let whole = Area::new(room.x, y.max(1), w, h);
        canvas.fill(whole, Tone::Raised);
        canvas.frame(whole, canvas.ink(Tone::Line));
        let mut area = whole.inset(margin, 1);
        Sheet { seats, ..Sheet::default() }.draw_seats(canvas, area);
        if let Some(findings) = findings {
            let dim = canvas.ink(Tone::Dim);
            canvas.right(area.row(-1), &tr!(labels, "review-accuracy-heading"), dim);
            canvas.centre(area.row(area.h), &self.study.tour.status(findings), dim);
        }
        area = area.below(seat_rows);
        if let Some((findings, half)) = findings.zip(half) {
            self.draw_chart(canvas, findings, area, half);
            area = area.below(2 * half + 2);
        }
        area = canvas.paragraph(area, &self.shown.heading, canvas.bold(Tone::Accent));
        for (text, voice) in notes {
            let first = area;
            area = canvas.paragraph(area, &text, canvas.ink(tone_of(voice)));
            if let (Voice::Marked(mark), 1..) = (voice, first.h) {
                let (sign, tone) = look_of(mark);
                canvas.put(first.x, first.y, sign, canvas.theme.fill(tone).bold());
            }
        }
        if !has_buttons {
            return buttons;
        }
        draw_buttons(canvas, keymap, &buttons, area);
        Vec::new()
    }

    /// The graph, and under it a mark at the present move. A click on a column goes to its move.
    fn draw_chart(&self, canvas: &mut Canvas<'_>, findings: &Findings, area: Area, half: i32) {
        let (tour, standings) = (&self.study.tour, findings.standings());
        let chart = Chart::new(&standings, area.w as usize, half as usize);
        let bar = (area.w as usize / chart.columns.len().max(1)).clamp(1, WIDEST_BAR) as i32;
        let column =
            |index: usize| Area::new(area.x + index as i32 * bar, area.y, bar, 2 * half + 2);
        for (row, symbols) in (0..).zip(&chart.rows) {
            let seat = if row < half { self.seats.first() } else { self.seats.get(1) };
            let tone = seat.map_or(Tone::Bad, |seat| seat.tone);
            let tone = if self.seats.len() == 1 && row < half { Tone::Good } else { tone };
            for (index, symbol) in symbols.chars().enumerate().filter(|it| it.1 != ' ') {
                let (glyph, tone) = if symbol == '#' { ('█', tone) } else { ('─', Tone::Dim) };
                canvas.repeat(column(index).row(row), glyph, canvas.ink(tone));
            }
        }
        let stops: Vec<_> = findings.judgements().iter().map(|it| tour.stop_of(it)).collect();
        let unjudged = standings.len() - stops.len();
        let later = stops.iter().filter(|&&stop| stop > tour.stop()).count();
        let here = standings.len().saturating_sub(later + 1);
        for (index, moves) in chart.columns.iter().enumerate() {
            if let Some(&stop) = moves.start.checked_sub(unjudged).and_then(|at| stops.get(at)) {
                canvas.target(column(index), Target::Item(stop));
            }
            if moves.contains(&here) {
                canvas.centre(column(index).row(2 * half + 1), "▲", canvas.bold(Tone::Accent));
            }
        }
    }
}
