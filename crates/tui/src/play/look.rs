//! What the page of a game shows around its screen.

use boardgames_core::{Seat, Verdict};
use boardgames_host::presented::{hint, worth};
use boardgames_host::tr;

use super::timing::SPEEDS;
use super::{Overlay, Play};
use crate::chrome::{Dialog, Legend, SeatLine, Sheet, draw_legend};
use crate::games::{Drawn, Scene};
use crate::keys::Command;
use crate::pages::{Context, with_caret};
use crate::paint::{Canvas, Tone};

const TYPING_ROOM: i32 = 22;

impl<G: Drawn> Play<G> {
    pub(super) fn look(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let mut cursor = std::mem::take(&mut self.cursor);
        let scene = self.scene(context);
        let (mut sheet, dialog) = (self.sheet(&scene, &cursor, context), self.dialog());
        if dialog.is_some() {
            // The rest would show around the dialog.
            sheet.log.drain(..sheet.log.len().saturating_sub(1));
        }
        let room = if self.overlay == Some(Overlay::Curtain) {
            Sheet { message: None, ..sheet }.draw_edges(canvas)
        } else {
            G::draw(&scene, &mut cursor, &sheet, canvas)
        };
        if let Some(dialog) = dialog {
            dialog.draw(canvas, &self.keymap, room);
        }
        let pinned = match self.typed {
            Some(_) => vec![(&[Command::Cancel][..], "key-cancel")],
            None => vec![(&[Command::Help][..], "key-help"), (&[Command::Back], "key-back")],
        };
        draw_legend(canvas, &self.keymap, &self.legend(&scene), &pinned);
        self.cursor = cursor;
    }

    fn scene(&self, context: &Context) -> Scene<'_, G> {
        let advice = self.session.advice().filter(|_| self.is_active());
        let hinted = advice.filter(|_| self.wants_hint);
        Scene {
            last: self.session.referee().history().last().map(|&(_, action)| action),
            progress: self.progress(context),
            active: self.is_active(),
            partial: self.partial,
            hint: hinted.map(|advice| advice.analysis.best),
            goal: hinted.map_or(&[], |advice| &advice.goal),
            values: advice.filter(|_| self.wants_values).map(|advice| &advice.analysis),
            ..Scene::still(self.session.game(), self.viewer, self.session.labels())
        }
    }

    fn sheet(&self, scene: &Scene<'_, G>, cursor: &G::Cursor, context: &Context) -> Sheet {
        let session = &self.session;
        let tally = session.tally();
        let has_score = tally != Default::default();
        let seat_line = |seat: Seat| SeatLine {
            wins: has_score.then_some(tally.wins[session.side(seat)]),
            ..SeatLine::new(session.game(), session.details(), seat, session.labels())
        };
        let p1 = session.details().p1_seat;
        Sheet {
            title: session.setup().title(),
            status: format!(
                "{} {}",
                self.keymap.label(&[Command::Music]),
                context.profile.sound_state()
            ),
            message: self.message.clone().or_else(|| self.prompt(scene, cursor, context)),
            seats: [p1, p1.other()]
                .into_iter()
                .filter(|_| !session.is_solo())
                .map(seat_line)
                .collect(),
            figures: session.figures(),
            log: session.told().iter().cloned().collect(),
        }
    }

    fn prompt(
        &self,
        scene: &Scene<'_, G>,
        cursor: &G::Cursor,
        context: &Context,
    ) -> Option<(String, Tone)> {
        let session = &self.session;
        let seat = session.to_move().filter(|_| self.overlay.is_none())?;
        let text = if let Some(typed) = &self.typed {
            return Some((format!(":{}", with_caret(typed, TYPING_ROOM)), Tone::Accent));
        } else if self.awaits_hand_over() {
            tr!(
                "hand-over-next",
                name = session.name(seat),
                key = self.keymap.label(&[Command::Confirm])
            )
        } else if self.is_watched() {
            tr!("watching", speed = SPEEDS[self.speed].to_string())
        } else if !self.is_active() {
            tr!("thinking", name = session.name(seat))
        } else if self.is_getting_ready(context) {
            tr!("get-ready")
        } else if let Some(advice) = self.advice_in_words(scene) {
            return Some((advice, Tone::Good));
        } else {
            match (G::asks(scene, cursor), session.is_solo()) {
                (asked, true) => asked?,
                (Some(asked), false) => tr!("turn-to", name = session.name(seat), task = asked),
                (None, false) => tr!("turn", name = session.name(seat)),
            }
        };
        Some((text, Tone::Text))
    }

    fn advice_in_words(&self, scene: &Scene<'_, G>) -> Option<String> {
        let is_asked = self.wants_hint || self.wants_values;
        let millions = self.session.advice_progress().map(|nodes| nodes / 1_000_000);
        match (self.session.advice().filter(|_| is_asked && self.partial.is_none()), millions) {
            (Some(_), Some(millions)) => Some(tr!("hint-proving", millions = millions)),
            (Some(advice), None) if self.wants_hint => Some(hint(scene.game, advice, scene.labels)),
            (Some(advice), None) => {
                let is_told =
                    advice.analysis.moves.iter().any(|entry| worth(entry.value).is_some());
                (!is_told).then(|| tr!("values-none"))
            }
            (None, Some(_)) if is_asked && !self.is_real_time() => Some(tr!("hint-thinking")),
            (None, _) => None,
        }
    }

    fn dialog(&self) -> Option<Dialog> {
        const CONFIRM: &[Command] = &[Command::Confirm];
        const BACK: (&[Command], &str) = (&[Command::Back], "key-back");
        let (title, tone, lines, buttons) = match &self.overlay {
            Some(Overlay::Paused) => (
                tr!("paused"),
                Tone::Accent,
                vec![],
                vec![(&[Command::Pause][..], "key-go-on"), BACK],
            ),
            Some(Overlay::Restart) => {
                let buttons = vec![(CONFIRM, "key-restart"), (&[Command::Cancel], "key-go-on")];
                (tr!("restart-title"), Tone::Bad, vec![tr!("restart-warning")], buttons)
            }
            Some(Overlay::Milestone(text)) => (
                format!("★ {} ★", tr!("milestone")),
                Tone::Good,
                vec![text.clone()],
                vec![(CONFIRM, "key-go-on"), BACK],
            ),
            Some(Overlay::Curtain) => {
                let seat = self.session.viewer();
                let [name, other] = [seat, seat.other()].map(|seat| self.session.name(seat));
                (
                    tr!("hand-over", name = name),
                    Tone::Accent,
                    vec![tr!("hand-over-look-away", name = other)],
                    vec![(CONFIRM, "key-ready")],
                )
            }
            None => {
                let ending = self.session.ending().filter(|_| self.animation.is_none())?;
                let tone = match ending.verdict {
                    Verdict::Win => Tone::Good,
                    Verdict::Draw => Tone::Accent,
                    Verdict::Loss => Tone::Bad,
                };
                (
                    ending.headline,
                    tone,
                    ending.lines,
                    vec![(CONFIRM, self.again()), (&[Command::Review], "key-review"), BACK],
                )
            }
        };
        Some(Dialog { title, tone, chart: Vec::new(), lines, buttons })
    }

    /// The key of the text for what follows the end.
    fn again(&self) -> &'static str {
        match self.session.setup().puzzle.and(self.session.ending()) {
            None => "key-again",
            Some(ending) if ending.verdict == Verdict::Win => "key-next-puzzle",
            Some(_) => "key-retry",
        }
    }

    /// The keys that work now, the most needed first.
    fn legend(&self, scene: &Scene<'_, G>) -> Legend {
        let (session, is_real_time) = (&self.session, self.is_real_time());
        let is_over = session.outcome().is_some();
        if self.typed.is_some() {
            return vec![(&[Command::Confirm], "key-play")];
        } else if self.overlay.is_some() {
            return Vec::new();
        } else if self.awaits_hand_over() {
            return vec![(&[Command::Confirm], "key-hand-over")];
        }
        let (watched, plays) = (self.is_watched() && !is_over, !self.is_watched() && !is_over);
        let common: [(bool, &'static [Command], &str); 10] = [
            (is_over, &[Command::Confirm], self.again()),
            (watched, &[Command::Faster, Command::Slower], "key-speed"),
            (watched && session.is_solo(), &[Command::Autoplay], "key-take-over"),
            (!is_over && (is_real_time || watched), &[Command::Pause], "key-pause"),
            (!is_real_time && !self.is_watched(), &[Command::Undo], "key-undo"),
            (plays, &[Command::Hint], "key-hint"),
            (plays && G::SHOWS_VALUES, &[Command::Values], "key-values"),
            (!is_over, &[Command::Restart], "key-restart"),
            (plays && session.is_solo(), &[Command::Autoplay], "key-autoplay"),
            (plays && !is_real_time, &[Command::Type], "key-type"),
        ];
        let own = if plays { G::legend(scene) } else { Vec::new() };
        own.into_iter()
            .chain(common.into_iter().filter(|key| key.0).map(|key| (key.1, key.2)))
            .collect()
    }
}
