//! A recorded game, step by step, with the coach's review beside it if that is asked for.

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_host::{Review, Sitting};
use boardgames_session::review::{Findings, Tour, chart};
use boardgames_session::{PlayedGame, tr};
use crossterm::event::KeyCode;

use super::{Context, Flow, Input, Page};
use crate::chrome::{Dialog, Legend, Sheet, draw_legend};
use crate::games::{AnyScreen, Moment};
use crate::keys::Command;
use crate::paint::{Canvas, Tone};

pub struct Replay {
    tour: Tour,
    review: Option<Review>,
    screen: Box<dyn AnyScreen>,
    /// Until the player steps, the page follows the earliest mistake that has been found.
    follows: bool,
    error: Option<String>,
}

impl Replay {
    pub fn open(played: PlayedGame, reviews: bool, context: &Context) -> Box<dyn Page> {
        let (review, screen) =
            (reviews.then(|| review(&played, context)), context.screen(played.entry));
        let tour = Tour::new(played, context.profile.labels(false));
        Box::new(Self { tour, review, screen, follows: reviews, error: None })
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review
            .iter()
            .flat_map(|review| review.findings.mistakes())
            .map(|mistake| self.tour.stop_of(mistake))
    }

    /// The graph, and under it a mark at the present move.
    fn graph(&self, review: &Findings, columns: i32) -> Vec<String> {
        let standings = review.standings();
        let (rows, per_column) = chart(&standings, columns as usize, 2, self.tour.here().is_solo());
        let stretch = (columns as usize / standings.len().max(1)).clamp(1, 3);
        let glyph = |symbol| match symbol {
            '#' => "█".repeat(stretch),
            '-' => "─".repeat(stretch),
            _ => " ".repeat(stretch),
        };
        let later =
            review.judgements().iter().filter(|j| self.tour.stop_of(j) > self.tour.stop()).count();
        let here = standings.len().saturating_sub(later + 1) / per_column * stretch + stretch / 2;
        rows.iter()
            .map(|row| row.chars().map(glyph).collect())
            .chain([" ".repeat(here) + "▲"])
            .collect()
    }

    fn play_on(&mut self, context: &Context) -> Result<Flow, String> {
        if self.tour.here().game.status().outcome().is_some() {
            return Err(tr!(context.language(), "replay-over"));
        }
        Sitting::take_over(self.tour.here().clone(), &context.profile).map(Box::new).map(Flow::Play)
    }
}

fn review(played: &PlayedGame, context: &Context) -> Review {
    Review::start(&played.game, None, &context.profile.machine, context.profile.waker.clone())
}

impl Page for Replay {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (tour, here, labels) = (&self.tour, self.tour.here(), self.tour.labels);
        let findings = self.review.as_ref().map(|review| &review.findings);
        let judgement = findings.and_then(|findings| tour.judgement(findings));
        let mistake = judgement.filter(|judgement| judgement.mistake.is_some());
        let moment = Moment {
            hint: mistake.map(|mistake| &mistake.analysis),
            values: judgement.map(|judgement| &judgement.analysis),
            ..Moment::still(here, tour.viewer(), labels)
        };
        let seats = here.game.seats().iter().filter(|_| !here.is_solo());
        let status = findings.map(|findings| (findings.status(labels.language), Tone::Text));
        let score = here.game.score().map(|score| (tr!(labels, "figure-score"), score.to_string()));
        let title = if findings.is_some() { "review-title" } else { "replay-title" };
        let sheet = Sheet {
            title: tr!(labels, title, game = here.title(labels.language)),
            message: self.error.clone().map(|error| (error, Tone::Bad)).or(status),
            seats: seats.map(|&seat| self.screen.seat_line(here, seat, labels)).collect(),
            figures: score.into_iter().collect(),
            ..Sheet::default()
        };
        let room = self.screen.draw(&moment, &sheet, canvas);

        let chart =
            findings.map(|found| self.graph(found, Dialog::columns(room))).unwrap_or_default();
        let (tone, lines) = (
            if mistake.is_some() { Tone::Bad } else { Tone::Accent },
            self.tour.commentary(judgement),
        );
        let keymap = context.keymap(&[]);
        Dialog { title: self.tour.heading(), tone, chart, lines, buttons: Vec::new() }
            .draw(canvas, &keymap, room);
        let second: (&[Command], _) = match self.review {
            Some(_) => {
                (&[Command::Go(Direction::Up), Command::Go(Direction::Down)], "key-mistakes")
            }
            None => (&[Command::Review], "key-review"),
        };
        let legend: Legend = vec![
            (&[Command::Go(Direction::Left), Command::Go(Direction::Right)], "key-step"),
            second,
            (&[Command::Confirm], "key-try-again"),
        ];
        draw_legend(canvas, &keymap, &legend, &vec![(&[Command::Back], "key-back")]);
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Flow {
        const PAGE: usize = 10;
        let stop = self.tour.stop();
        let next = match (&input, input.command(&context.keymap(&[]))) {
            (Input::Key(KeyCode::Home), _) => Some(0),
            (Input::Key(KeyCode::End), _) => Some(usize::MAX),
            (Input::Key(KeyCode::PageUp), _) => Some(stop.saturating_sub(PAGE)),
            (Input::Key(KeyCode::PageDown), _) => Some(stop + PAGE),
            (Input::Wheel(Direction::Up), _) | (_, Some(Command::Go(Direction::Left))) => {
                stop.checked_sub(1)
            }
            (Input::Wheel(_), _) | (_, Some(Command::Go(Direction::Right))) => Some(stop + 1),
            (_, Some(Command::Go(Direction::Up))) => {
                self.mistakes().rfind(|&mistake| mistake < stop)
            }
            (_, Some(Command::Go(Direction::Down))) => {
                self.mistakes().find(|&mistake| mistake > stop)
            }
            (_, Some(Command::Review)) if self.review.is_none() => {
                self.review = Some(review(self.tour.whole(), context));
                None
            }
            (_, Some(Command::Music)) => {
                context.profile.toggle_sound();
                None
            }
            (_, Some(Command::Confirm)) => {
                let flow = self.play_on(context);
                (self.error, self.follows) = (flow.as_ref().err().cloned(), false);
                return flow.unwrap_or(Flow::Stay);
            }
            (_, Some(Command::Back | Command::Cancel)) => return Flow::Back,
            _ => None,
        };
        if let Some(stop) = next {
            self.tour.go_to(stop);
            (self.error, self.follows) = (None, false);
        }
        Flow::Stay
    }

    fn advance(&mut self, _: &mut Context) -> bool {
        let mut changed = false;
        while self.review.as_mut().is_some_and(|review| review.poll(Duration::ZERO)) {
            changed = true;
        }
        let earliest = self.mistakes().next();
        if let Some(stop) = earliest.filter(|_| changed && self.follows) {
            self.tour.go_to(stop);
        }
        changed
    }
}
