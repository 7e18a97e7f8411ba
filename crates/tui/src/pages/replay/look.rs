//! What the page of a replay shows around the game's screen.

use boardgames_session::explore::Explorer;
use boardgames_session::review::Mode;
use boardgames_session::tr;

use super::panel::{Panel, tone_of};
use super::{LEFT_RIGHT, Replay, UP_DOWN, can_wait, moment};
use crate::chrome::{Legend, Sheet, draw_legend};
use crate::games::Moment;
use crate::keys::{Command, Keymap};
use crate::pages::page::with_caret;
use crate::paint::{Canvas, Tone};

const TYPING_ROOM: i32 = 22;

impl Replay {
    pub(super) fn look(&mut self, canvas: &mut Canvas<'_>, keymap: &Keymap) {
        let study = &self.review.study;
        let (shown, labels) = (study.shown(), study.tour.labels);
        let values = shown.values.filter(|_| self.shows_values);
        let moment = Moment { values, marks: &shown.marks, ..moment(study) };
        let typed = self.typed.as_ref().map(|line| format!(":{}", with_caret(line, TYPING_ROOM)));
        let message = (typed.map(|typed| (typed, Tone::Accent)))
            .or_else(|| Some((self.error.clone()?, Tone::Bad)))
            .or_else(|| study.reply().map(|reply| (reply.text.clone(), tone_of(reply.voice))))
            .or_else(|| Some((self.kept.clone()?, Tone::Text)));
        let game = shown.game;
        let score = game.game.score().map(|score| (tr!(labels, "figure-score"), score.to_string()));
        let title = if study.findings.is_some() { "review-title" } else { "replay-title" };
        let sheet = Sheet {
            title: tr!(labels, title, game = game.title(labels.language)),
            message,
            figures: score.into_iter().collect(),
            ..Sheet::default()
        };
        let room = self.screen.draw(&moment, &sheet, canvas);

        let seats = game.game.seats().iter();
        let seats = seats.map(|&seat| self.screen.seat_line(game, seat, labels)).collect();
        let (buttons, keys) = self.keys(&moment);
        let panel = Panel { study, shown: &shown, seats };
        let left_over = panel.draw(canvas, keymap, room, buttons);
        let pinned: Legend = match self.typed {
            Some(_) => vec![(&[Command::Cancel], "key-cancel")],
            None => vec![(&[Command::Help], "key-help"), (&[Command::Back], "key-back")],
        };
        draw_legend(canvas, keymap, &[left_over, keys].concat(), &pinned);
    }

    /// The keys that work now: those about this move, and the others.
    fn keys(&self, moment: &Moment<'_>) -> (Legend, Legend) {
        type Entry = (&'static [Command], &'static str);
        const WHY: Entry = (&[Command::Why], "key-why");
        const BETTER: Entry = (&[Command::Better], "key-better");
        const FIND: Entry = (&[Command::Practise], "key-practise");
        const ANSWER: Entry = (&[Command::Hint], "key-answer");
        const STEP: Entry = (LEFT_RIGHT, "key-step");
        const PLAY: Entry = (&[Command::Confirm], "key-try-again");
        let study = &self.review.study;
        let can_explore = Explorer::games().any(|game| game == study.here().entry);
        let explore: Option<Entry> = can_explore.then_some((&[Command::Explore], "key-explore"));
        match study.mode() {
            _ if self.typed.is_some() => (vec![], vec![(&[Command::Confirm], "key-play")]),
            _ if study.findings.is_none() => (
                vec![],
                [STEP, (&[Command::Review], "key-review"), PLAY]
                    .into_iter()
                    .chain(explore)
                    .collect(),
            ),
            Mode::Game => {
                let about = match (study.mistake(), study.mistakes().next()) {
                    (Some(_), _) => vec![WHY, BETTER, FIND],
                    (None, other) => other.map(|_| FIND).into_iter().collect(),
                };
                let sides: Option<Entry> =
                    study.tour.has_other_side().then_some((&[Command::Sides], "key-sides"));
                let values: Option<Entry> =
                    self.screen.manner().shows_values.then_some((&[Command::Values], "key-values"));
                let keys = [
                    Some(STEP),
                    Some((UP_DOWN, "key-mistakes")),
                    explore,
                    sides,
                    Some(PLAY),
                    values,
                ];
                (about, keys.into_iter().flatten().collect())
            }
            Mode::Line => (vec![WHY, BETTER], vec![STEP, (UP_DOWN, "key-mistakes"), PLAY]),
            Mode::Trying => {
                let mut keys = self.screen.legend(moment);
                keys.extend(can_wait(study).then_some((&[Command::Confirm][..], "key-wait")));
                keys.push((&[Command::Type], "key-type"));
                (vec![ANSWER], keys)
            }
            Mode::Judging => (vec![ANSWER], vec![]),
            Mode::Answered => (vec![WHY, BETTER], vec![(&[Command::Confirm], "key-next-mistake")]),
        }
    }
}
