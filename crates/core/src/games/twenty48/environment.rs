//! 2048 as an [`Environment`], and its chance.

use super::board::{CELLS, MAX_EXPONENT};
use super::{Board, Twenty48, View};
use crate::env::{Environment, Spec, Symmetry, Transform};
use crate::games::Direction;
use crate::{Chance, Sample, Seat, SetupError, Stochastic};

const GRID: (usize, usize) = (Board::SIDE, Board::SIDE);

/// The actions are left, right, up and down. The one plane of 4x4 holds
/// [`Board::exponents`]. The reward is the points won.
impl Environment for Twenty48 {
    type Move = Direction;

    fn spec(&self) -> Spec {
        Spec::new(1, Direction::ALL.len(), &[MAX_EXPONENT], GRID)
    }

    fn decode(&self, action: usize) -> Option<Direction> {
        Direction::ALL.get(action).copied()
    }

    fn encode(&self, direction: Direction) -> Option<usize> {
        Some(direction as usize)
    }

    #[inline]
    fn is_legal(&self, action: usize) -> bool {
        self.open.get(action) == Some(&true)
    }

    #[inline]
    fn write_mask(&self, mask: &mut [bool]) {
        mask.copy_from_slice(&self.open);
    }

    #[inline]
    fn write_observation(&self, _: Seat, planes: &mut [u8]) {
        planes.copy_from_slice(&self.view.board.exponents);
    }

    #[inline(always)]
    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Direction)) -> [f32; 2] {
        let direction = Direction::ALL[action];
        played(direction);
        [self.slide(direction) as f32, 0.0]
    }

    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |turn: Transform| turn.symmetry(self, |way| turn.direction(way));
        Transform::all(GRID).map(symmetry).collect()
    }
}

impl Sample for Twenty48 {
    fn sample(view: &View, _: Seat, seed: u64) -> Result<Self, SetupError> {
        Ok(Self::at(*view, Chance::new(seed)))
    }
}

/// A game after a slide, and before its new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Afterstate {
    board: Board,
    goal: Option<u32>,
}

impl Afterstate {
    /// The tiles.
    pub fn board(&self) -> Board {
        self.board
    }
}

/// The outcomes are a 2 and a 4 on each empty cell. Their views have no
/// [`last_slide`](View::last_slide), so that equal positions are equal views.
impl Stochastic for Twenty48 {
    type Afterstate = Afterstate;

    #[inline]
    fn afterstate(view: &View, direction: Direction) -> Option<(Afterstate, u64)> {
        let (board, points) = view.board.slide(direction).filter(|_| !view.goal_reached())?;
        Some((Afterstate { board, goal: view.goal }, points.into()))
    }

    fn outcomes(afterstate: &Afterstate) -> impl Iterator<Item = (View, f64)> {
        let Afterstate { board, goal } = *afterstate;
        let empty = (0..CELLS).filter(move |&cell| board.exponents[cell] == 0);
        let cells = empty.clone().count() as f64;
        empty.flat_map(move |cell| {
            [(1, 0.9), (2, 0.1)].map(|(exponent, chance)| {
                let mut board = board;
                board.exponents[cell] = exponent;
                (View { board, goal, last_slide: None }, chance / cells)
            })
        })
    }
}
