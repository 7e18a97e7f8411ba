//! Games that are searched by their own rules.

use std::hash::Hash;

use crate::{AgentError, Game, Seat};

/// A two-player game with no chance and nothing hidden, for [`Minimax`](super::Minimax) and
/// [`Puct`](super::Puct).
///
/// They ask [`Game::status`] whose turn it is, so a side may move any number of times in a row. To
/// pass, either skip that side's turn or make the pass an action.
///
/// Equal games must go on alike, so `Eq` has to cover the side to move, and the history if a rule
/// looks at it. `Hash` only finds a game in a table: collisions cost time and change no proof.
pub trait PerfectInformation: Game + Eq + Hash {
    /// The game that `view` shows.
    fn from_view(view: &Self::View) -> Self;

    /// A guess at the worth of an unfinished game to the side to move, from -10,000 to 10,000.
    fn evaluate(&self) -> i32 {
        0
    }

    /// How promising a legal action looks. Higher is searched first.
    fn priority(&self, _action: Self::Action) -> i16 {
        0
    }
}

/// The actions of `mover` in a game that is not over.
pub(super) fn actions<G: Game>(game: &G, mover: Seat) -> Result<Vec<G::Action>, AgentError> {
    Some(G::legal(&game.view(mover))).filter(|actions| !actions.is_empty()).ok_or_else(|| {
        let fix = "skip that turn, or add an action that passes";
        AgentError::Failed(format!("{} gives a turn to a side with no action: {fix}", G::NAME))
    })
}

/// Plays one of those.
pub(super) fn apply<G: Game>(game: &mut G, action: G::Action) -> Result<(), AgentError> {
    game.apply(action).map_err(|rule| {
        AgentError::Failed(format!("{} refuses {action}, which it called legal: {rule}", G::NAME))
    })
}

pub(super) fn after<G: Game>(game: &G, action: G::Action) -> Result<G, AgentError> {
    let mut next = game.clone();
    apply(&mut next, action).map(|()| next)
}
