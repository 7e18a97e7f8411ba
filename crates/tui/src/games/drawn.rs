//! What a game's screen is, and what it is shown.

use std::any::Any;
use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::{Analysis, Game, Seat, Value, Verdict};
use boardgames_session::Labels;
use boardgames_session::presented::Marks;
use ratatui_core::style::Style;

use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Tone};

pub const ARROWS: &[Command] = &[
    Command::Go(Direction::Left),
    Command::Go(Direction::Up),
    Command::Go(Direction::Down),
    Command::Go(Direction::Right),
];
pub const DIAGONALS: &[Command] =
    &[Command::UpLeft, Command::UpRight, Command::DownLeft, Command::DownRight];
pub const SIDEWAYS: &[Command] = &[Command::Go(Direction::Left), Command::Go(Direction::Right)];

/// A game on the screen. It holds no rule: whatever it proposes goes to the session.
pub trait Drawn: Game {
    /// What the screen remembers between frames, such as the cell under the cursor.
    type Cursor: Default;

    /// The keys that it adds to the common ones.
    const KEYS: &'static [KeyTable] = &[];
    /// How long a move takes to show, at the normal speed of animation.
    const ANIMATION: Duration = Duration::ZERO;
    /// Whether it can lay each move's value over the board.
    const SHOWS_VALUES: bool = false;
    /// Whether left, right and down repeat at our own pace while they are held.
    const AUTO_SHIFT: bool = false;

    /// Draws all but the last row, and returns where a dialog hides the least.
    fn draw(
        scene: &Scene<'_, Self>,
        cursor: &mut Self::Cursor,
        sheet: &Sheet,
        canvas: &mut Canvas<'_>,
    ) -> Area;

    /// Its keys that work now.
    fn legend(scene: &Scene<'_, Self>) -> Legend;

    /// The same, where they depend on the cursor.
    fn legend_at(scene: &Scene<'_, Self>, _: &Self::Cursor) -> Legend {
        Self::legend(scene)
    }

    /// The figures that it adds to the panel during play.
    fn figures(_: &Scene<'_, Self>, _: &Self::Cursor) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Answers a key while a person is to move.
    fn command(
        scene: &Scene<'_, Self>,
        cursor: &mut Self::Cursor,
        command: Command,
    ) -> Reply<Self::Action>;

    /// Answers the mouse on a cell while a person is to move.
    fn point(
        scene: &Scene<'_, Self>,
        cursor: &mut Self::Cursor,
        cell: (usize, usize),
        pointer: Pointer,
    ) -> Reply<Self::Action>;

    /// The colour of a seat's pieces.
    fn tone(seat: Seat, labels: Labels) -> Tone {
        mark_tone(seat, labels)
    }

    /// What the person to move is asked for, given the `task` that line mode would ask for.
    fn asks(_: &Scene<'_, Self>, _: &Self::Cursor, task: Option<String>) -> Option<String> {
        task
    }

    /// Brings the cursor to a move that a hint recommends, so that Enter plays it.
    fn aim(_cursor: &mut Self::Cursor, _action: Self::Action) {}
}

/// A moment of a game, as one seat sees it.
pub struct Scene<'a, G: Game> {
    pub view: G::View,
    /// What every seat may see besides, such as the colours of Tetris's blocks.
    pub scenery: Option<&'a dyn Any>,
    pub labels: Labels,
    /// The number of moves made.
    pub moves: usize,
    /// For what the player leaves to chance.
    pub seed: u64,
    /// The move that led here.
    pub last: Option<G::Action>,
    /// How much of that move has been shown, from 0 to 1.
    pub progress: f32,
    /// Whether a person may move now.
    pub active: bool,
    /// The part of a move that has been entered.
    pub partial: Option<G::Action>,
    /// A move to point out.
    pub hint: Option<G::Action>,
    /// The cells that the hint leads to.
    pub goal: &'a [(usize, usize)],
    /// Values to lay over the board.
    pub values: Option<&'a Analysis<String>>,
    /// What a review points out.
    pub marks: &'a Marks,
}

impl<G: Game> Scene<'_, G> {
    pub fn value_of(&self, action: G::Action) -> Option<Value> {
        self.values?.value_of(&action.to_string())
    }
}

/// What a key or a click comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<A> {
    /// At most the cursor moved.
    Nothing,
    /// Actions to play, in order.
    Play(Vec<A>),
    /// The start of a move, whose rest is to be asked for.
    Partial(A),
    /// No move can start that way, for this reason.
    Refuse(String),
    /// A line to be read as if it were typed.
    Type(&'static str),
    /// The start of a line that the player goes on typing.
    Prompt(String),
}

impl<A: ToString> Reply<A> {
    pub fn in_notation(self) -> Reply<String> {
        match self {
            Self::Nothing => Reply::Nothing,
            Self::Play(actions) => Reply::Play(actions.iter().map(A::to_string).collect()),
            Self::Partial(action) => Reply::Partial(action.to_string()),
            Self::Refuse(reason) => Reply::Refuse(reason),
            Self::Type(line) => Reply::Type(line),
            Self::Prompt(start) => Reply::Prompt(start),
        }
    }

    pub fn one(action: A) -> Self {
        Self::Play(vec![action])
    }

    pub fn maybe(action: Option<A>) -> Self {
        action.map_or(Self::Nothing, Self::one)
    }
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Hover,
    Click,
    /// The left button went up.
    Release,
    RightClick,
}

pub fn mark_tone(seat: Seat, labels: Labels) -> Tone {
    if labels.mark(seat) == 'X' { Tone::First } else { Tone::Second }
}

pub fn value_tone(value: Value) -> Tone {
    match value {
        Value::Proven { verdict: Verdict::Win, .. } => Tone::Good,
        Value::Proven { verdict: Verdict::Loss, .. } => Tone::Bad,
        _ => Tone::Text,
    }
}

/// How a value is written over a board: a proven one is bold.
pub fn value_style(canvas: &Canvas<'_>, value: Value) -> Style {
    let ink = canvas.theme.fill(Tone::Raised).patch(canvas.ink(value_tone(value)));
    if matches!(value, Value::Proven { .. }) { ink.bold() } else { ink }
}
