//! A screen for each game: how it is drawn, and how keys and clicks become its actions.

mod battleships;
mod connect4;
mod greed;
mod morris;
mod pipes;
mod snake;
mod tetris;
mod tictactoe;
mod twenty48;

use std::time::Duration;

use boardgames_core::games::Direction;
use boardgames_core::{Analysis, Game, Seat, Value, Verdict};
use boardgames_host::presented::{Labels, Presented};

use crate::chrome::{Legend, Sheet};
use crate::keys::{Command, KeyTable};
use crate::paint::{Area, Canvas, Tone};

const ARROWS: &[Command] = &[
    Command::Go(Direction::Left),
    Command::Go(Direction::Up),
    Command::Go(Direction::Down),
    Command::Go(Direction::Right),
];
const SIDEWAYS: &[Command] = &[Command::Go(Direction::Left), Command::Go(Direction::Right)];

/// A game on the screen. It holds no rule: whatever it proposes goes to the referee.
pub trait Drawn: Presented {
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
        if labels.mark(seat) == 'X' { Tone::First } else { Tone::Second }
    }

    /// What the person to move is asked for.
    fn asks(scene: &Scene<'_, Self>, _cursor: &Self::Cursor) -> Option<String> {
        scene.game.prompt()
    }

    /// Brings the cursor to a move that a hint recommends, so that Enter plays it.
    fn aim(_cursor: &mut Self::Cursor, _action: Self::Action) {}
}

/// A moment of a game, as one seat sees it.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    pub view: G::View,
    pub labels: Labels,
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
    /// The cells that the hint leads to, as [`Presented::goal_cells`] gives them.
    pub goal: &'a [(usize, usize)],
    /// Values to lay over the board.
    pub values: Option<&'a Analysis<G::Action>>,
}

impl<'a, G: Game> Scene<'a, G> {
    /// A game at rest, with nothing pointed out.
    pub fn still(game: &'a G, seat: Seat, labels: Labels) -> Self {
        let view = game.view(seat);
        let (last, partial, hint, values) = (None, None, None, None);
        Self {
            game,
            view,
            labels,
            last,
            progress: 1.0,
            active: false,
            partial,
            hint,
            goal: &[],
            values,
        }
    }

    fn value_of(&self, action: G::Action) -> Option<Value> {
        self.values?.value_of(&action)
    }
}

/// What a key or a click comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply<A> {
    /// At most the cursor moved.
    Nothing,
    /// Actions for the referee, in order.
    Play(Vec<A>),
    /// The start of a move, whose rest is to be asked for.
    Partial(A),
    /// No move can start that way, for this reason.
    Refuse(String),
}

impl<A> Reply<A> {
    fn one(action: A) -> Self {
        Self::Play(vec![action])
    }

    fn maybe(action: Option<A>) -> Self {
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

/// The cell one step from `cell` on a board of `(rows, columns)`, round the edges.
fn stepped(
    (row, column): (usize, usize),
    way: Direction,
    (rows, columns): (usize, usize),
) -> (usize, usize) {
    let (down, right) = way.offset();
    let along = |at: usize, step: isize, side: usize| (at + side).wrapping_add_signed(step) % side;
    (along(row, down, rows), along(column, right, columns))
}

/// The main direction from one cell to another.
fn way_to(from: (usize, usize), to: (usize, usize)) -> Option<Direction> {
    let (down, right) = (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
    let along = |way: &Direction| way.offset().0 * down + way.offset().1 * right;
    Direction::ALL.into_iter().max_by_key(along).filter(|way| along(way) > 0)
}

/// The largest of 1, 2, 3 and so on for which the board's `size` fits `room`; else 1.
fn scale(room: Area, size: impl Fn(i32) -> (i32, i32)) -> i32 {
    (2..).take_while(|&k| size(k).0 <= room.w && size(k).1 <= room.h).last().unwrap_or(1)
}

fn value_tone(value: Value) -> Tone {
    match value {
        Value::Proven { verdict: Verdict::Win, .. } => Tone::Good,
        Value::Proven { verdict: Verdict::Loss, .. } => Tone::Bad,
        _ => Tone::Text,
    }
}

#[cfg(test)]
mod tests {
    use boardgames_core::{GameId, with_game};

    use super::*;
    use crate::keys::{COMMON, bindings};

    #[test]
    fn no_key_has_two_meanings_in_a_game() {
        for &id in GameId::ALL {
            let tables = [COMMON].iter().chain(with_game!(id, G => G::KEYS));
            let keys: Vec<_> = tables.flat_map(|table| bindings(table)).collect();
            for (index, (key, command)) in keys.iter().enumerate() {
                let clash =
                    keys[..index].iter().find(|other| other.0 == *key && other.1 != *command);
                assert_eq!(clash, None, "{id}: {command:?}");
                assert_eq!(key.digit(), None, "{id}: {command:?}");
            }
        }
    }
}
