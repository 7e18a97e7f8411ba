//! A recorded game, step by step, with the coach's review beside it if that is asked for.

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::{Referee, Seat, with_game};
use boardgames_host::coach::{Review, Tour, chart};
use boardgames_host::play::Session;
use boardgames_host::records::{Details, Record};
use boardgames_host::tr;
use crossterm::event::KeyCode;

use super::{Context, Flow, Input, Page};
use crate::chrome::{Dialog, Legend, SeatLine, Sheet, draw_legend};
use crate::games::{Drawn, Scene};
use crate::keys::Command;
use crate::paint::{Canvas, Tone};
use crate::play;

/// The page of a record.
pub fn replay(record: &Record, reviews: bool, context: &Context) -> Result<Box<dyn Page>, String> {
    with_game!(record.game, G => {
        let referee = record.replay::<G>().map_err(|error| error.to_string())?;
        Ok(Replay::open(referee, record.details.clone(), reviews, context))
    })
}

pub struct Replay<G: Drawn> {
    tour: Tour<G>,
    review: Option<Review<G>>,
    cursor: G::Cursor,
    /// Until the player steps, the page follows the earliest mistake that has been found.
    follows: bool,
    error: Option<String>,
}

impl<G: Drawn> Replay<G> {
    pub fn open(
        referee: Referee<G>,
        details: Details,
        reviews: bool,
        context: &Context,
    ) -> Box<dyn Page> {
        let review = reviews.then(|| Review::start(&referee, None, context.waker.clone()));
        let labels = context.profile.labels(details.o_starts);
        let tour = Tour::new(referee, details, labels);
        Box::new(Self { tour, review, cursor: G::Cursor::default(), follows: reviews, error: None })
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.review.iter().flat_map(Review::mistakes).map(|mistake| self.tour.stop_of(mistake))
    }

    /// The graph, and under it a mark at the present move.
    fn graph(&self, review: &Review<G>, columns: i32) -> Vec<String> {
        let standings = review.standings();
        let (rows, per_column) =
            chart(&standings, columns as usize, 2, self.tour.details.seats.len() == 1);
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
        if self.tour.referee().status().outcome().is_some() {
            return Err(tr!("replay-over"));
        }
        let (referee, details) = (self.tour.referee().clone(), self.tour.details.clone());
        let session =
            Session::take_over(referee, details, &context.profile, context.waker.clone())?;
        Ok(Flow::Open(play::open(session, context)))
    }
}

impl<G: Drawn> Page for Replay<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &Context) {
        let (tour, referee) = (&self.tour, self.tour.referee());
        let judgement = self.review.as_ref().and_then(|review| tour.judgement(review));
        let mistake = judgement.filter(|judgement| judgement.mistake.is_some());
        let scene = Scene {
            last: referee.history().last().map(|&(_, action)| action),
            hint: mistake.map(|mistake| mistake.advice.analysis.best),
            goal: mistake.map_or(&[], |mistake| &mistake.advice.goal),
            values: judgement.map(|judgement| &judgement.advice.analysis),
            ..Scene::still(referee.game(), tour.viewer(), tour.labels)
        };
        let seats = Seat::BOTH.into_iter().filter(|_| tour.details.seats.len() == 2);
        let status = self.review.as_ref().map(|review| (review.status(), Tone::Text));
        let score = referee.game().score().map(|score| (tr!("figure-score"), score.to_string()));
        let sheet = Sheet {
            title: tr!(
                if self.review.is_some() { "review-title" } else { "replay-title" },
                game = tour.title()
            ),
            message: self.error.clone().map(|error| (error, Tone::Bad)).or(status),
            seats: seats
                .map(|seat| SeatLine::new(referee.game(), &tour.details, seat, tour.labels))
                .collect(),
            figures: score.into_iter().collect(),
            ..Sheet::default()
        };
        let room = G::draw(&scene, &mut self.cursor, &sheet, canvas);

        let chart = self
            .review
            .as_ref()
            .map(|review| self.graph(review, Dialog::columns(room)))
            .unwrap_or_default();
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
                self.review = Some(Review::start(&self.tour.whole(), None, context.waker.clone()));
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
