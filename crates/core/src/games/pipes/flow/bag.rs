//! The order of the pieces.

use arrayvec::ArrayVec;

use super::{Piece, QUEUE_LENGTH, Square, View};
use crate::Chance;

const PIECES: usize = Piece::ALL.len();

/// Deals the seven pieces in a random order, again and again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bag {
    left: ArrayVec<Piece, PIECES>,
    chance: Chance,
}

impl Bag {
    pub fn new(chance: Chance) -> Self {
        Self { left: ArrayVec::new(), chance }
    }

    pub fn draw(&mut self) -> Piece {
        if self.left.is_empty() {
            self.left.extend(Piece::ALL);
        }
        self.left.swap_remove(self.chance.below(self.left.len()))
    }

    /// A bag that could have dealt the queue of `view`.
    pub fn behind(view: &View, chance: Chance) -> Self {
        let mut bag = Self::new(chance);
        if let Some(left) = counted(view) {
            bag.left = left;
            return bag;
        }
        // By Bayes's rule, each number of pieces dealt from the bag weighs as the chance of the
        // queue after it. The chances are scaled by 7!^2, which makes them whole numbers.
        let weight = |dealt: usize| {
            let (old, new) = view.queue.split_at(QUEUE_LENGTH.saturating_sub(dealt));
            let orders = |shown: &[Piece]| (1..=PIECES - shown.len()).product::<usize>();
            if are_distinct(old) && are_distinct(new) { orders(old) * orders(new) } else { 0 }
        };
        let mut pick = bag.chance.below((0..PIECES).map(weight).sum());
        let is_picked =
            |&dealt: &usize| pick.checked_sub(weight(dealt)).map(|rest| pick = rest).is_none();
        let dealt = (0..PIECES).find(is_picked).unwrap_or(0);
        let shown = &view.queue[QUEUE_LENGTH.saturating_sub(dealt)..];
        bag.left.extend(Piece::ALL.into_iter().filter(|piece| !shown.contains(piece)));
        if dealt > QUEUE_LENGTH {
            bag.draw();
        }
        bag
    }
}

fn are_distinct(pieces: &[Piece]) -> bool {
    pieces.iter().enumerate().all(|(at, piece)| !pieces[..at].contains(piece))
}

/// What is left in the bag, if the field and the queue can be all the pieces ever dealt.
fn counted(view: &View) -> Option<ArrayVec<Piece, PIECES>> {
    let times = |piece| {
        let laid = view.board.squares.iter().filter(|&&square| square == Square::Pipe(piece));
        laid.count() + view.queue.iter().filter(|&&next| next == piece).count()
    };
    let times = Piece::ALL.map(times);
    let total: usize = times.iter().sum();
    let (bags, dealt) = (total / PIECES, total % PIECES);
    let left: ArrayVec<_, PIECES> =
        Piece::ALL.into_iter().filter(|&piece| times[piece as usize] == bags).collect();
    let (old, new) = view.queue.split_at(QUEUE_LENGTH.saturating_sub(dealt));
    let fits = times.iter().all(|times| (bags..=bags + 1).contains(times))
        && are_distinct(old)
        && are_distinct(new)
        && new.iter().all(|piece| !left.contains(piece));
    (view.level == 1 && fits).then_some(left)
}
