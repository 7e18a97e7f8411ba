//! Any game's screen behind one trait, so that the pages around it are compiled once.

use std::any::Any;
use std::time::Duration;

use boardgames_core::runtime::AnyView;
use boardgames_core::{Analysis, Seat};
use boardgames_session::presented::Marks;
use boardgames_session::{Entry, Labels, PlayedGame};

use super::drawn::{Drawn, Pointer, Reply, Scene, mark_tone};
use crate::chrome::{Legend, SeatLine, Sheet};
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Tone};

/// A [`Scene`] of any game, with its moves in notation.
pub struct Moment<'a> {
    pub entry: Entry,
    pub view: AnyView,
    pub scenery: Option<Box<dyn Any>>,
    pub labels: Labels,
    pub moves: usize,
    pub seed: u64,
    pub last: Option<&'a str>,
    pub progress: f32,
    pub active: bool,
    pub partial: Option<&'a str>,
    pub hint: Option<&'a Analysis<String>>,
    pub values: Option<&'a Analysis<String>>,
    pub marks: &'a Marks,
}

impl<'a> Moment<'a> {
    /// A game at rest as `seat` sees it, with nothing pointed out.
    pub fn still(played: &'a PlayedGame, seat: Seat, labels: Labels) -> Self {
        let PlayedGame { entry, game, .. } = played;
        let (view, scenery) = (game.view(seat), game.knowledge().scenery());
        let last = game.history().next_back().map(|(_, action)| action);
        let (partial, hint, values) = (None, None, None);
        Self {
            entry: *entry,
            view,
            scenery,
            labels,
            moves: game.history().len(),
            seed: game.seed(),
            last,
            progress: 1.0,
            active: false,
            partial,
            hint,
            values,
            marks: Marks::NONE,
        }
    }

    fn scene<G: Drawn>(&self) -> Scene<'_, G> {
        let typed = |word: &str| word.parse().ok();
        Scene {
            view: self.view.general().downcast::<G>().expect("the screen is this game's").clone(),
            scenery: self.scenery.as_deref(),
            labels: self.labels,
            moves: self.moves,
            seed: self.seed,
            last: self.last.and_then(typed),
            progress: self.progress,
            active: self.active,
            partial: self.partial.and_then(typed),
            hint: self.hint.and_then(|hint| typed(&hint.best)),
            goal: self.hint.map_or(&[], |hint| &hint.goal),
            values: self.values,
            marks: self.marks,
        }
    }
}

/// The constants of [`Drawn`].
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub keys: &'static [KeyTable],
    pub animation: Duration,
    pub shows_values: bool,
    pub auto_shift: bool,
}

/// [`Drawn`] with its cursor, for any game.
pub trait AnyScreen {
    fn draw(&mut self, moment: &Moment<'_>, sheet: &Sheet, canvas: &mut Canvas<'_>) -> Area;

    fn legend(&self, moment: &Moment<'_>) -> Legend;

    fn command(&mut self, moment: &Moment<'_>, command: Command) -> Reply<String>;

    fn point(&mut self, _: &Moment<'_>, _cell: (usize, usize), _: Pointer) -> Reply<String> {
        Reply::Nothing
    }

    fn figures(&self, _: &Moment<'_>) -> Vec<(String, String)> {
        Vec::new()
    }

    fn manner(&self) -> Manner {
        Manner::default()
    }

    fn tone(&self, seat: Seat, labels: Labels) -> Tone {
        mark_tone(seat, labels)
    }

    fn asks(&self, _: &Moment<'_>, task: Option<String>) -> Option<String> {
        task
    }

    fn aim(&mut self, _action: &str) {}
}

impl dyn AnyScreen {
    /// The panel's line for `seat`, with no score.
    pub fn seat_line(&self, played: &PlayedGame, seat: Seat, labels: Labels) -> SeatLine {
        let side =
            played.seen_by(seat).side(seat, labels).unwrap_or_default().chars().take(1).collect();
        let (name, to_move) = (played.details.name(seat), played.to_move() == Some(seat));
        SeatLine { name, side, tone: self.tone(seat, labels), to_move, figure: None, clock: None }
    }
}

pub struct Typed<G: Drawn>(G::Cursor);

impl<G: Drawn> Typed<G> {
    pub fn new() -> Self {
        Self(G::Cursor::default())
    }
}

impl<G: Drawn> AnyScreen for Typed<G> {
    fn draw(&mut self, moment: &Moment<'_>, sheet: &Sheet, canvas: &mut Canvas<'_>) -> Area {
        G::draw(&moment.scene(), &mut self.0, sheet, canvas)
    }

    fn legend(&self, moment: &Moment<'_>) -> Legend {
        G::legend_at(&moment.scene(), &self.0)
    }

    fn figures(&self, moment: &Moment<'_>) -> Vec<(String, String)> {
        G::figures(&moment.scene(), &self.0)
    }

    fn command(&mut self, moment: &Moment<'_>, command: Command) -> Reply<String> {
        G::command(&moment.scene(), &mut self.0, command).in_notation()
    }

    fn point(
        &mut self,
        moment: &Moment<'_>,
        cell: (usize, usize),
        pointer: Pointer,
    ) -> Reply<String> {
        G::point(&moment.scene(), &mut self.0, cell, pointer).in_notation()
    }

    fn manner(&self) -> Manner {
        Manner {
            keys: G::KEYS,
            animation: G::ANIMATION,
            shows_values: G::SHOWS_VALUES,
            auto_shift: G::AUTO_SHIFT,
        }
    }

    fn tone(&self, seat: Seat, labels: Labels) -> Tone {
        G::tone(seat, labels)
    }

    fn asks(&self, moment: &Moment<'_>, task: Option<String>) -> Option<String> {
        G::asks(&moment.scene(), &self.0, task)
    }

    fn aim(&mut self, action: &str) {
        action.parse().into_iter().for_each(|action| G::aim(&mut self.0, action));
    }
}
