//! One game as an environment.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ndarray::{Array3, ArrayViewMut3};

use super::{EnvError, Spec, Symmetry};
use crate::{Game, Outcome, ParseError, Seat, SetupError, Status};

/// A game with a fixed set of numbered actions, an observation tensor and rewards.
///
/// Call [`step`](Self::step), [`observe`](Self::observe) and [`mask`](Self::mask), which check
/// their arguments. The methods that they are built on trust theirs, for speed.
///
/// ```
/// use boardgames_core::Seat;
/// use boardgames_core::env::Environment;
/// use boardgames_core::games::tictactoe::TicTacToe;
/// use boardgames_core::ndarray::Array3;
///
/// let mut game = TicTacToe::default();
/// assert_eq!(game.step(4)?, [0.0, 0.0]);
/// assert!(!game.mask()[4]);
/// let mut planes = Array3::zeros(game.spec().shape);
/// game.observe(Seat::Second, planes.view_mut())?;
/// assert_eq!(planes[[1, 1, 1]], 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Environment: Game {
    /// What an action's number stands for. It is the game's own [`Action`](Game::Action), except
    /// where one step is several of those, as a Tetris placement is.
    type Move: Copy + Debug + Eq + Display + FromStr<Err = ParseError>;

    /// The sizes of the action space and of an observation.
    fn spec(&self) -> Spec;

    /// The move of an action, legal or not. `None` if it is outside the action space.
    fn decode(&self, action: usize) -> Option<Self::Move>;

    /// The action of a move, legal or not. `None` if it is outside the action space.
    fn encode(&self, step: Self::Move) -> Option<usize>;

    /// Whether the side to move may take `action`. A game that is not over has a legal action.
    fn is_legal(&self, action: usize) -> bool;

    /// Writes [`is_legal`](Self::is_legal) for every action.
    ///
    /// # Panics
    /// It may, unless `mask` has [`Spec::actions`] entries.
    #[inline]
    fn write_mask(&self, mask: &mut [bool]) {
        for (action, legal) in mask.iter_mut().enumerate() {
            *legal = self.is_legal(action);
        }
    }

    /// Overwrites `planes` with what `seat` may know, in row-major order. Its own pieces come
    /// before the other side's.
    ///
    /// # Panics
    /// It may, unless `planes` has [`Spec::observation_len`] entries.
    fn write_observation(&self, seat: Seat, planes: &mut [u8]);

    /// Takes a legal action, tells `played` each of the game's own actions that it comes to, and
    /// returns each seat's reward.
    ///
    /// # Panics
    /// It may, if the action is not legal.
    fn play_legal(&mut self, action: usize, played: impl FnMut(Self::Action)) -> [f32; 2];

    /// The ways to turn or mirror the board that keep the rules, from the identity on.
    fn symmetries(&self) -> Vec<Symmetry> {
        vec![Symmetry::identity(&self.spec())]
    }

    /// Becomes what [`Game::new`] gives, in the memory that it has. `config` must be the one that
    /// it was started with.
    ///
    /// # Errors
    /// As there.
    #[inline]
    fn restart(&mut self, config: &Self::Config, seed: u64) -> Result<(), SetupError> {
        Self::new(config, seed).map(|game| *self = game)
    }

    /// Takes an action, and returns each seat's reward by [`Seat::index`].
    ///
    /// # Errors
    /// If the action is not legal. The game is then unchanged.
    fn step(&mut self, action: usize) -> Result<[f32; 2], EnvError> {
        match self.is_legal(action) {
            true => Ok(self.play_legal(action, drop)),
            false if self.status().outcome().is_some() => Err(EnvError::GameOver),
            false => Err(EnvError::refused(None, action, self.decode(action), self.spec().actions)),
        }
    }

    /// Writes what `seat` may know into `planes`, whose layout in memory may be any.
    ///
    /// # Errors
    /// If its shape is not [`Spec::shape`].
    fn observe(&self, seat: Seat, mut planes: ArrayViewMut3<'_, u8>) -> Result<(), EnvError> {
        let shape = self.spec().shape;
        if planes.shape() != shape {
            let (expected, found) = (shape.to_vec(), planes.shape().to_vec());
            return Err(EnvError::Shape { name: "the observation", expected, found });
        }
        if let Some(planes) = planes.as_slice_mut() {
            self.write_observation(seat, planes);
        } else {
            let mut in_order = Array3::zeros(shape);
            self.observe(seat, in_order.view_mut())?;
            planes.assign(&in_order);
        }
        Ok(())
    }

    /// For each action, whether it is legal. None is once the game is over.
    fn mask(&self) -> Vec<bool> {
        let mut mask = vec![false; self.spec().actions];
        self.write_mask(&mut mask);
        mask
    }
}

/// Plays one of the game's own actions that the mask has vouched for.
#[inline]
pub(crate) fn apply_legal<G: Game>(
    game: &mut G,
    action: G::Action,
    mut played: impl FnMut(G::Action),
) {
    game.apply(action).expect("the action is legal");
    played(action);
}

/// 1 for the winner and -1 for the loser, else 0.
#[inline]
pub(crate) fn duel_rewards(status: Status) -> [f32; 2] {
    match status {
        Status::Over(Outcome::First) => [1.0, -1.0],
        Status::Over(Outcome::Second) => [-1.0, 1.0],
        _ => [0.0; 2],
    }
}

/// The change of score that `play` makes.
#[inline]
pub(crate) fn solo_reward<G: Game>(game: &mut G, play: impl FnOnce(&mut G)) -> [f32; 2] {
    let before = game.score().unwrap_or(0);
    play(game);
    [game.score().unwrap_or(0).wrapping_sub(before) as i64 as f32, 0.0]
}
