//! What is known of each game beyond its rules, for the `boardgames` program: how a solo game is
//! ranked, what a coach should judge, and how to make a puzzle. Its items may change in any release.

mod lesson;
mod merit;

use std::any::Any;
use std::time::Duration;

pub(crate) use lesson::Playout;
pub use lesson::{Case, Lesson, Motif};
pub use merit::Merit;

use crate::puzzles::Maker;
use crate::rules::Rules;
use crate::runtime::AnyView;
use crate::{Resources, Seat};

/// Knowledge of one position. Moves are in notation. The defaults suit a game that we know nothing of.
pub trait Knowledge {
    /// The game's puzzles.
    fn puzzles() -> Option<Puzzles>
    where
        Self: Sized,
    {
        None
    }

    /// How it makes puzzles by theme, and its daily one.
    fn maker() -> Option<Maker>
    where
        Self: Sized,
    {
        None
    }

    /// The cells, as `(row, column)`, at which the side that moved last threatens to win or take.
    fn threats(&self) -> Vec<(usize, usize)> {
        Vec::new()
    }

    /// Whether the analyst proves every move if given the time, so that a hint should wait for it.
    fn is_provable(&self) -> bool {
        false
    }

    /// Whether `word` is a choice for the coach to judge. `None` means every move but a tick.
    fn is_decision(&self, _word: &str) -> Option<bool> {
        None
    }

    /// How far below the best an estimate must be for the coach to call the move a mistake.
    fn mistake_margin(&self) -> i32 {
        100
    }

    /// The estimate past which a game is as good as decided, so that a greater lead is no better.
    fn decided_at(&self) -> i32 {
        i32::MAX
    }

    /// What a mistake in this position overlooked. It may use only what the mover could know.
    fn explain(&self, _case: &Case<'_>) -> Option<Lesson> {
        None
    }

    /// Where moves have no value that says who is winning: the first seat's lead, from -1 to 1.
    fn lead(&self) -> Option<f32> {
        None
    }

    /// A count that rises whenever something is taken, hit, eaten or cleared.
    fn captures(&self) -> u64 {
        0
    }

    /// How many moves the last one made public: none for a secret one, and all of a salvo.
    fn moves_revealed(&self) -> usize {
        1
    }

    /// Where a hint outlasts a move, a number that stays the same for as long as the hint holds.
    fn hint_key(&self) -> Option<u64> {
        None
    }

    /// In a real-time game, the ticks from the move `last` until there is something new to see.
    fn ticks_to_change(&self, _last: Option<&str>) -> usize {
        1
    }

    /// What a solo game that has taken `played` is ranked by, if not by its score.
    fn merit(&self, _played: Duration) -> Option<Merit> {
        None
    }

    /// Whether a restart sets the same task again, instead of drawing a new one.
    fn restarts_alike(&self) -> bool {
        false
    }

    /// In a game with secrets, the view of `seat` without them, which is fit for an onlooker.
    fn public_view(&self, _seat: Seat) -> Option<AnyView> {
        None
    }

    /// What every seat may see but no view holds, because it does not bear on play.
    fn scenery(&self) -> Option<Box<dyn Any>> {
        None
    }
}

/// The knowledge of a game from outside this crate.
pub(crate) struct Unknown;

impl Knowledge for Unknown {}

/// How a game makes puzzles. Each is the rules that start from its position.
#[derive(Clone, Copy, Debug)]
pub struct Puzzles {
    /// The moves in the hardest "win in N".
    pub longest: u32,
    /// For a number of moves and a seed, a position with one way to win in that many.
    pub win_in: fn(u32, u64) -> Option<Rules>,
    /// For a seed, an endgame that the side to move wins.
    pub endgame: Option<MakeEndgame>,
}

type MakeEndgame = fn(u64, &dyn Resources) -> Option<Rules>;
