//! A view as tensors, for a learnt agent that plays through the run-time game.

use super::environment::Erased;
use super::{AnyView, GameKind};
use crate::env::{EnvError, Spec};
use crate::{Game, Sample, Seat, SetupError};

/// One view of the side to move, as its [`Environment`](crate::env::Environment) shows it.
/// [`GameKind::encoder`] makes one.
#[derive(Debug)]
pub struct Encoder {
    /// A game drawn from the view. Only what its mover may know is given out.
    game: Box<dyn Erased>,
    mover: Seat,
}

impl GameKind {
    /// The observation, mask and actions for a view.
    ///
    /// # Errors
    /// If the view is of another game or has no move, or the game is not of this crate.
    pub fn encoder(self, view: &AnyView) -> Result<Encoder, SetupError> {
        let view = view.general();
        with_game!(@general self.environment()?, G => {
            let other_game = || SetupError::new(format!("the view is not one of {self}"));
            let view = view.downcast::<G>().ok_or_else(other_game)?;
            let no_move = || SetupError::new("the view has no move: use that of the side to move");
            G::legal(view).first().ok_or_else(no_move)?;
            let game = G::sample(view, Seat::First, 0)?;
            Ok(Encoder { mover: game.status().to_move().ok_or_else(no_move)?, game: Box::new(game) })
        })
    }
}

impl Encoder {
    /// The sizes of the action space and of the observation.
    pub fn spec(&self) -> Spec {
        self.game.spaces()
    }

    /// The planes, in row-major order.
    pub fn observation(&self) -> Vec<u8> {
        let mut planes = vec![0; self.spec().observation_len()];
        self.game.write_planes(self.mover, &mut planes);
        planes
    }

    /// For each action, whether it is legal.
    pub fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.spec().actions];
        self.game.write_legal(&mut mask);
        mask
    }

    /// The game's own moves that an action comes to, in notation. There is at least one.
    ///
    /// # Errors
    /// If the action is not legal.
    pub fn moves(&self, action: usize) -> Result<Vec<String>, EnvError> {
        Ok(self.game.try_step(action)?.0)
    }

    /// See [`AnyGame::encode`](super::AnyGame::encode).
    ///
    /// # Errors
    /// As there.
    pub fn encode(&self, word: &str) -> Result<usize, EnvError> {
        Ok(self.game.number(word)?)
    }
}
