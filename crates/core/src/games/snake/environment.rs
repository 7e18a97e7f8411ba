//! Snake as an [`Environment`].

use super::rules::MOST_TURNS_WAITING;
use super::{Action, Config, Snake, View};
use crate::env::{Environment, Spec, Symmetry, Transform, apply_legal, solo_reward};
use crate::games::Direction;
use crate::{Chance, Sample, Seat, SetupError};

/// An action is one step left, right, up or down; the way back is masked. The planes are the head,
/// the food, and for each part of the snake the steps until it is left, up to 255. Food is worth 1.
///
/// A game is truncated after as many steps as the square of the board's area, within which a snake
/// that tours the board fills it.
impl Environment for Snake {
    type Move = Direction;

    fn spec(&self) -> Spec {
        let area = self.board().size().area();
        let highs = [1, 1, area.min(255) as u8];
        let spec = Spec::new(1, Direction::ALL.len(), &highs, self.board().grid().dim());
        Spec { max_steps: Some((area * area) as u32), ..spec }
    }

    fn decode(&self, action: usize) -> Option<Direction> {
        Direction::ALL.get(action).copied()
    }

    fn encode(&self, way: Direction) -> Option<usize> {
        Some(way as usize)
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        self.open_ways().get(action) == Some(&true)
    }

    #[inline]
    fn write_mask(&self, mask: &mut [bool]) {
        mask.copy_from_slice(&self.open_ways());
    }

    fn write_observation(&self, _: Seat, planes: &mut [u8]) {
        let (board, size) = (self.board(), self.board().size());
        let at = |plane, (row, column)| plane * size.area() + row * size.width() + column;
        planes.fill(0);
        planes[at(0, board.head())] = 1;
        board.food().inspect(|&food| planes[at(1, food)] = 1);
        for (behind, cell) in board.body().rev().enumerate() {
            planes[at(2, cell)] = (behind + 1).min(255) as u8;
        }
    }

    #[inline]
    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Action)) -> [f32; 2] {
        solo_reward(self, |game| {
            let first = game.view.steer(Direction::ALL[action]);
            if first != Action::Tick {
                apply_legal(game, first, &mut played);
            }
            apply_legal(game, Action::Tick, played);
        })
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |turn: Transform| turn.symmetry(self, |way| turn.direction(way));
        Transform::all(self.board().grid().dim()).map(symmetry).collect()
    }

    fn restart(&mut self, config: &Config, seed: u64) -> Result<(), SetupError> {
        (self.score, self.steps, self.chance, self.view.crash) = (0, 0, Chance::new(seed), None);
        self.view.turns.clear();
        self.view.turns.reserve(MOST_TURNS_WAITING);
        self.view.board.restart(config.board.as_ref(), &mut self.chance);
        Ok(())
    }
}

impl Snake {
    #[inline]
    fn open_ways(&self) -> [bool; 4] {
        let (back, waiting) = (self.board().heading().opposite(), self.view.turns.first());
        let is_on = self.view.outcome().is_none();
        Direction::ALL.map(|way| is_on && waiting.map_or(way != back, |&turn| way == turn))
    }
}

/// A view shows no speed, so the game has the default one.
impl Sample for Snake {
    fn sample(view: &View, _: Seat, seed: u64) -> Result<Self, SetupError> {
        let (view, speed) = (view.clone(), Self::DEFAULT_SPEED);
        Ok(Self { view, speed, score: 0, steps: 0, chance: Chance::new(seed) })
    }
}
