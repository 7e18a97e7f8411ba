//! What a run asks of its game and its players, whether their types are known or not.

use std::fmt::Debug;

use boardgames_core::{AgentError, Budget, Measure, Seat, SetupError, Status};

use crate::repeats::Fingerprint;

/// A game under fixed rules, with its players. The functions without `self` are those of
/// [`Game`](boardgames_core::Game) and [`Agent`](boardgames_core::Agent).
pub(crate) trait Contest: Sync {
    type Game: Clone + Send;
    type View: Debug;
    type Move: Clone + Send;
    type Agent;

    fn start(&self, seed: u64) -> Result<Self::Game, SetupError>;
    /// A new agent for the player at that place in the list.
    fn agent(&self, player: usize, seed: u64) -> Result<Self::Agent, AgentError>;
    fn keeps_own_time(&self, player: usize) -> bool;

    fn status(game: &Self::Game) -> Status;
    fn view(game: &Self::Game, seat: Seat) -> Self::View;
    fn legal(view: &Self::View) -> Vec<Self::Move>;
    /// Fails with a text such as "5 is illegal: the cell is taken".
    fn apply(game: &mut Self::Game, action: &Self::Move) -> Result<(), String>;
    fn figures(game: &Self::Game) -> Figures;
    /// Adds the move's notation and a comma.
    fn add_move(fingerprint: &mut Fingerprint, action: &Self::Move);

    fn choose(
        agent: &mut Self::Agent,
        view: &Self::View,
        budget: &mut Budget<'_>,
    ) -> Result<Self::Move, AgentError>;
    fn game_over(agent: &mut Self::Agent, game: &Self::Game, seat: Seat);
}

/// A game's score and its own measures.
pub(crate) type Figures = (Option<u64>, Vec<Measure>);
