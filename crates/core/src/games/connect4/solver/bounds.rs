//! Bounds on a score, and which null-window search to run next to narrow them.

use std::ops::Neg;

use super::node::Node;
use crate::Verdict;
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::Word;

/// The wins that are looked for first, in plies from now. Searches for them are shallow.
const QUICK_WINS: [i32; 3] = [5, 9, 13];
/// Below this score a quick win is no cheaper to look for than any win.
const LEAST_QUICK_SCORE: i32 = 3;

/// The score of the side that wins `plies` from now, with `left` cells empty now: 1, and 1 more for
/// every two cells that stay empty. Just past the last cell it is 0.
#[inline]
pub(super) const fn win_in(plies: i32, left: i32) -> i32 {
    (left + 2 - plies) / 2
}

/// The moves of both sides until the win or loss that `score` stands for.
pub(crate) fn plies_to_end(board: &impl Bitboard, score: i32) -> Option<u32> {
    // Of the two lengths that get this score, a win has the odd one and a loss the even.
    let most = board.left() + 2 - 2 * score.abs();
    (score != 0).then(|| (most - i32::from((most % 2 == 1) != (score > 0))) as u32)
}

/// How much must be known of a score.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    /// Whether it is at least this.
    Reaches(i32),
    /// Its sign.
    Verdict,
    /// All of it.
    Score,
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What the next two plies show. Unless that is exact, the position is fit to search: the side
    /// to move has no win in one, and has a move that does not lose at once.
    pub fn without_search(board: &impl Bitboard) -> Self {
        let win_in = |plies: i32| win_in(plies, board.left());
        match board.result() {
            Some(Verdict::Draw) => Self::exactly(0),
            Some(_) => Self::exactly(-win_in(0)),
            None if (board.own_threats() & board.playable()).any() => Self::exactly(win_in(1)),
            None if !Node::new(*board).moves.any() => Self::exactly(-win_in(2)),
            None => Self { lower: -win_in(4), upper: win_in(3) },
        }
    }

    pub fn score(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub fn verdict(self) -> Option<Verdict> {
        (self.lower.signum() == self.upper.signum()).then(|| self.worst_verdict())
    }

    pub fn worst_verdict(self) -> Verdict {
        match self.lower {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// The bound that tells whether the score reaches `target`, if either does.
    #[inline]
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Takes in the `answer` of a search for `target`: a lower bound if it reaches the target, and
    /// an upper bound if not.
    #[inline]
    pub(super) fn update(&mut self, answer: i32, target: i32) {
        if answer >= target { self.lower = answer } else { self.upper = answer }
    }

    /// The score to test for next, or `None` once `goal` is met: quick wins and losses first, and
    /// then outwards from a draw.
    pub fn next_target(self, board: &impl Bitboard, goal: Goal) -> Option<i32> {
        let is_open = |target: &i32| self.answer(*target).is_none();
        match goal {
            Goal::Reaches(target) => return Some(target).filter(is_open),
            Goal::Verdict if self.verdict().is_some() => return None,
            _ if self.score().is_some() => return None,
            _ => {}
        }
        let win_in = |plies: i32| win_in(plies, board.left());
        let quick = QUICK_WINS.into_iter().filter(|&plies| win_in(plies) >= LEAST_QUICK_SCORE);
        let quick = quick.flat_map(|plies| [win_in(plies), 1 - win_in(plies + 1)]).find(is_open);
        Some(quick.unwrap_or(0.clamp(self.lower + 1, self.upper)))
    }
}

/// The same bounds for the other side.
impl Neg for Bounds {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
