//! Searches for any game.
//!
//! | the game | implement | and use |
//! |---|---|---|
//! | two players, no chance, nothing hidden | [`PerfectInformation`] | [`Minimax`], [`Puct`] |
//! | the same, where turns always alternate and a `u64` names each position | [`Position`], [`Searchable`] | [`AlphaBeta`], [`Mcts`], which are faster |
//! | one player, with chance that can be listed | [`Stochastic`](crate::Stochastic) | [`Expectimax`] |
//! | any chance or secrets | [`Sample`](crate::Sample) | [`IsMcts`] |
//!
//! [`conformance`](crate::conformance) checks that a game keeps what its trait promises.

mod alphabeta;
mod expectimax;
mod ismcts;
mod mcts;
mod minimax;
mod negamax;
mod perfect_information;
mod puct;
mod puzzle;
pub(crate) mod shared;
mod table;
pub(crate) mod turns;
mod visits;

pub use alphabeta::AlphaBeta;
pub use expectimax::Expectimax;
pub use ismcts::IsMcts;
pub use mcts::Mcts;
pub use minimax::Minimax;
pub use perfect_information::PerfectInformation;
pub use puct::{Leaf, Puct, playouts};
pub use puzzle::puzzle;
pub use visits::Visits;

use crate::{Chance, Game, Verdict};

/// A position that is cheap to copy, in a game where the sides take turns.
///
/// Every move must hand the turn over. If a side can move twice, if the position is not `Copy`, or
/// if no `u64` tells all positions apart, implement [`PerfectInformation`] instead.
pub trait Position: Copy + Send + 'static {
    /// One move.
    type Move: Copy + Eq + Send;

    /// The result for the side to move, if the game is over.
    fn verdict(&self) -> Option<Verdict>;

    /// The legal moves. Call it only while [`verdict`](Self::verdict) is `None`; there is then at
    /// least one.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after one of [`moves`](Self::moves). Any other move gives nonsense.
    #[must_use]
    fn after(&self, step: Self::Move) -> Self;

    /// A number that no other position has.
    fn key(&self) -> u64;

    /// A guess at the worth of the position to the side to move, from -10,000 to 10,000.
    fn evaluate(&self) -> i32 {
        0
    }

    /// How promising a move looks. Higher is searched first.
    fn priority(&self, _step: Self::Move) -> i16 {
        0
    }

    /// The moves, such as captures, that are followed past the search's horizon. They must not be
    /// able to go on for ever.
    fn captures(&self) -> impl Iterator<Item = Self::Move> {
        std::iter::empty()
    }

    /// The most moves that the game can still last, if that is small enough to search to.
    fn plies_left(&self) -> Option<u32> {
        None
    }

    /// How many of the latest moves could be undone by later ones. Only the positions since then
    /// can stand again.
    fn reversible_plies(&self) -> usize {
        0
    }

    /// One of [`moves`](Self::moves) at random.
    fn random_move(&self, chance: &mut Chance) -> Self::Move {
        let index = chance.below(self.moves().count());
        self.moves().nth(index).expect("an unfinished game has a move")
    }
}

/// A [`Game`] whose views hold a [`Position`].
pub trait Searchable: Game {
    /// The game's state in the form that search works on.
    type Position: Position<Move = Self::Action>;

    /// The position in `view`.
    fn position(view: &Self::View) -> Self::Position;

    /// The keys of the earlier positions that could stand again, oldest first. Search counts a
    /// return to one as a draw.
    fn earlier(_view: &Self::View) -> Vec<u64> {
        Vec::new()
    }
}

/// The moves of a position, or none if the game is over: what [`Game::legal`] returns.
pub fn legal_moves<P: Position>(position: &P) -> Vec<P::Move> {
    if position.verdict().is_some() { Vec::new() } else { position.moves().collect() }
}

/// Counts the sequences of exactly `depth` moves. The last moves are counted without being played.
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.verdict().is_some() => 0,
        1 => position.moves().count() as u64,
        _ => position.moves().map(|step| perft(&position.after(step), depth - 1)).sum(),
    }
}

/// Plays random moves to the end, and returns the result for the side that is to move now.
pub fn playout<P: Position>(mut position: P, chance: &mut Chance) -> Verdict {
    let mut same_side = true;
    loop {
        if let Some(verdict) = position.verdict() {
            return if same_side { verdict } else { verdict.flipped() };
        }
        position = position.after(position.random_move(chance));
        same_side = !same_side;
    }
}
