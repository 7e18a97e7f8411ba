//! Finesse: whether a piece got to its place in the fewest key presses.

use std::sync::LazyLock;

use super::placement::span;
use super::{Action, Board, Falling, Piece, Turn};

/// A count of presses for each facing, and each column of a piece's leftmost cell.
type Presses = [[u8; Board::WIDTH]; 4];

/// The fewest presses that bring each piece to each shape and column in an empty well, without the
/// half turn and with it.
static FEWEST: LazyLock<[[Presses; 7]; 2]> =
    LazyLock::new(|| [false, true].map(|half_turn| Piece::ALL.map(|it| fewest(it, half_turn))));

/// Counts the presses of the piece in play, and the pieces that took too many.
///
/// Moves do not say whether a key was tapped or held, so shifts in a row that end at a wall count
/// as one press.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(super) struct Finesse {
    pub(super) faults: u64,
    presses: u8,
    /// The latest key if it was a shift, and how many of `presses` are its run.
    run: Option<(Action, u8)>,
    /// Whether the stack was near enough to make the way longer than in an empty well.
    is_excused: bool,
}

/// Games that stand alike are equal, whichever keys led there.
impl PartialEq for Finesse {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Finesse {
    pub(super) fn new_piece(&mut self) {
        *self = Self { faults: self.faults, ..Self::default() };
    }

    /// Notes a shift or turn that brought the piece to `to`.
    pub(super) fn steered(&mut self, key: Action, to: Falling, board: &Board) {
        let earlier = self.run.filter(|run| run.0 == key).map_or(0, |run| run.1);
        let (left, right) = span(to);
        let (is_shift, is_at_wall) = match key {
            Action::Left => (true, left == 0),
            Action::Right => (true, usize::from(right) == Board::WIDTH - 1),
            _ => (false, false),
        };
        self.presses = (self.presses - if is_at_wall { earlier } else { 0 }).saturating_add(1);
        self.run = is_shift.then_some((key, earlier + 1));
        let level_with_it = board.rows.iter().skip(to.y.max(0) as usize).take(4);
        self.is_excused |= to.y < 0 || level_with_it.fold(0, |all, row| all | row) != 0;
    }

    /// Judges the piece, which locks as `piece`.
    pub(super) fn locked(&mut self, piece: Falling, half_turn: bool) {
        let table = &FEWEST[usize::from(half_turn)][piece.piece as usize];
        let fewest = table[piece.facing as usize][usize::from(span(piece).0)];
        self.faults += u64::from(!self.is_excused && self.presses > fewest);
    }
}

fn fewest(piece: Piece, half_turn: bool) -> Presses {
    fn reach(piece: Falling, presses: u8, half_turn: bool, fewest: &mut Presses) {
        let (well, (left, right)) = (Board::default(), span(piece));
        let known = &mut fewest[piece.facing as usize][usize::from(left)];
        if presses >= *known {
            return;
        }
        *known = presses;
        let next = [
            Some(piece.moved(-(left as i8), 0)),
            Some(piece.moved(Board::WIDTH as i8 - 1 - right as i8, 0)),
            well.shifted_left(piece),
            well.shifted_right(piece),
            well.turned(piece, Turn::Clockwise).map(|to| to.0),
            well.turned(piece, Turn::Anticlockwise).map(|to| to.0),
            well.half_turned(piece).map(|to| to.0).filter(|_| half_turn),
        ];
        next.into_iter().flatten().for_each(|to| reach(to, presses + 1, half_turn, fewest));
    }
    // More than any place takes, and few enough to keep the search short.
    let mut by_facing = [[8; _]; _];
    reach(Falling::new(piece), 0, half_turn, &mut by_facing);
    std::array::from_fn(|facing| {
        let same_shape = by_facing.iter().skip(facing % piece.shapes()).step_by(piece.shapes());
        std::array::from_fn(|x| same_shape.clone().fold(u8::MAX, |least, row| least.min(row[x])))
    })
}
