//! The memory that a batch writes into.

use ndarray::{Array, Array1, Array2, Array4, Dimension};

use super::{EnvError, Spec, check_len};

/// The caller's memory for a [`Batch`](super::Batch) to write into: a row for each game, in
/// row-major order. [`Arrays`] owns such memory.
#[derive(Debug)]
pub struct Buffers<'a> {
    /// Each game as its side to move sees it: [`Spec::observation_len`] values.
    pub observations: &'a mut [u8],
    /// Whether each action is legal: [`Spec::actions`] values.
    pub masks: &'a mut [bool],
    /// Each seat's reward for the step: [`Spec::seats`] values.
    pub rewards: &'a mut [f32],
    /// The [index](crate::Seat::index) of the seat to move.
    pub to_move: &'a mut [u8],
    /// Whether the step ended the game by its rules.
    pub terminated: &'a mut [bool],
    /// Whether the step was the last of [`Spec::max_steps`], and did not end the game.
    pub truncated: &'a mut [bool],
    /// If wanted, the last observation of each game that was terminated or truncated, as the side
    /// that moved last sees it. The rows of other games are left as they are.
    pub final_observations: Option<&'a mut [u8]>,
}

impl<'a> Buffers<'a> {
    /// The name and length of each buffer, and the length of its rows.
    fn lengths(&self, spec: &Spec) -> impl Iterator<Item = (&'static str, usize, usize)> {
        let last = self.final_observations.as_ref();
        let last = last.map(|last| ("final_observations", last.len(), spec.observation_len()));
        let others = [
            ("observations", self.observations.len(), spec.observation_len()),
            ("masks", self.masks.len(), spec.actions),
            ("rewards", self.rewards.len(), spec.seats),
            ("to_move", self.to_move.len(), 1),
            ("terminated", self.terminated.len(), 1),
            ("truncated", self.truncated.len(), 1),
        ];
        others.into_iter().chain(last)
    }

    pub(super) fn check(&self, spec: &Spec, games: usize) -> Result<(), EnvError> {
        self.lengths(spec).try_for_each(|(name, found, row)| check_len(name, games * row, found))
    }

    /// Cuts the rows of the first `games` off.
    pub(super) fn take(&mut self, spec: &Spec, games: usize) -> Result<Self, EnvError> {
        fn cut<'a, T>(whole: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            whole.split_off_mut(..len).expect("the length was checked")
        }
        self.lengths(spec).try_for_each(|(name, found, row)| {
            check_len(name, games * row, found.min(games * row))
        })?;
        let values = games * spec.observation_len();
        Ok(Self {
            observations: cut(&mut self.observations, values),
            masks: cut(&mut self.masks, games * spec.actions),
            rewards: cut(&mut self.rewards, games * spec.seats),
            to_move: cut(&mut self.to_move, games),
            terminated: cut(&mut self.terminated, games),
            truncated: cut(&mut self.truncated, games),
            final_observations: self.final_observations.as_mut().map(|last| cut(last, values)),
        })
    }
}

/// Arrays with the fields of [`Buffers`], whose first axis is the game.
/// [`Batch::arrays`](super::Batch::arrays) makes them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrays {
    /// By game, plane, row and column.
    pub observations: Array4<u8>,
    /// By game and action.
    pub masks: Array2<bool>,
    /// By game and seat.
    pub rewards: Array2<f32>,
    /// See [`Buffers::to_move`].
    pub to_move: Array1<u8>,
    /// See [`Buffers::terminated`].
    pub terminated: Array1<bool>,
    /// See [`Buffers::truncated`].
    pub truncated: Array1<bool>,
    /// See [`Buffers::final_observations`]. To have them, put a clone of `observations` here.
    pub final_observations: Option<Array4<u8>>,
}

impl Arrays {
    pub(super) fn zeros(spec: &Spec, games: usize) -> Self {
        let [planes, rows, columns] = spec.shape;
        Self {
            observations: Array4::zeros((games, planes, rows, columns)),
            masks: Array2::default((games, spec.actions)),
            rewards: Array2::zeros((games, spec.seats)),
            to_move: Array1::zeros(games),
            terminated: Array1::default(games),
            truncated: Array1::default(games),
            final_observations: None,
        }
    }

    /// Lends the arrays to a batch. One that is no longer in row-major order is first put in it.
    pub fn buffers(&mut self) -> Buffers<'_> {
        fn flat<T: Clone, D: Dimension>(array: &mut Array<T, D>) -> &mut [T] {
            if !array.is_standard_layout() {
                *array = array.as_standard_layout().into_owned();
            }
            array.as_slice_mut().expect("the layout is standard")
        }
        Buffers {
            observations: flat(&mut self.observations),
            masks: flat(&mut self.masks),
            rewards: flat(&mut self.rewards),
            to_move: flat(&mut self.to_move),
            terminated: flat(&mut self.terminated),
            truncated: flat(&mut self.truncated),
            final_observations: self.final_observations.as_mut().map(flat),
        }
    }
}
