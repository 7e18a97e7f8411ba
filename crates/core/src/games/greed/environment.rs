//! Greed as an [`Environment`].

use super::board::LONGEST_MOVE;
use super::{Compass, Config, Greed, View};
use crate::env::{Environment, Spec, Symmetry, Transform, apply_legal, solo_reward};
use crate::{Chance, Sample, Seat, SetupError};

/// The actions are the eight directions, clockwise from north. Fatal ones are masked only under
/// [`Config::safe`]. The planes are the digits, with 0 where eaten, and the player. The reward is
/// the cells eaten.
impl Environment for Greed {
    type Move = Compass;

    fn spec(&self) -> Spec {
        Spec::new(1, Compass::ALL.len(), &[LONGEST_MOVE as u8, 1], self.board().digits.dim())
    }

    fn decode(&self, action: usize) -> Option<Compass> {
        Compass::ALL.get(action).copied()
    }

    fn encode(&self, way: Compass) -> Option<usize> {
        Some(way as usize)
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        self.decode(action).is_some_and(|way| !self.is_over && self.allows(way))
    }

    fn write_mask(&self, mask: &mut [bool]) {
        mask.copy_from_slice(&Compass::ALL.map(|way| !self.is_over && self.allows(way)));
    }

    fn write_observation(&self, _: Seat, planes: &mut [u8]) {
        let board = self.board();
        let (digits, player) = planes.split_at_mut(board.digits.len());
        digits.copy_from_slice(board.digits.as_slice().expect("the rows are in order"));
        player.fill(0);
        player[board.player.0 * board.digits.ncols() + board.player.1] = 1;
    }

    fn play_legal(&mut self, action: usize, played: impl FnMut(Compass)) -> [f32; 2] {
        solo_reward(self, |game| apply_legal(game, Compass::ALL[action], played))
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |turn: Transform| {
            turn.symmetry(self, |way| {
                let is_image = |image: &Compass| image.offset() == turn.offset(way.offset());
                Compass::ALL.into_iter().find(is_image).unwrap_or(way)
            })
        };
        Transform::all(self.board().digits.dim()).map(symmetry).collect()
    }

    fn restart(&mut self, config: &Config, seed: u64) -> Result<(), SetupError> {
        (self.score, self.view.fatal_move) = (0, None);
        let board = &mut self.view.board;
        match &config.board {
            Some(given) => {
                board.digits.clone_from(&given.digits);
                board.player = given.player;
            }
            None => board.refill(&mut Chance::new(seed)),
        }
        self.is_over = self.view.is_over();
        Ok(())
    }
}

impl Greed {
    #[inline]
    fn allows(&self, way: Compass) -> bool {
        !self.view.safe_only || self.board().is_safe(way)
    }
}

impl Sample for Greed {
    fn sample(view: &View, _: Seat, _: u64) -> Result<Self, SetupError> {
        Ok(Self::at(view.clone()))
    }
}
