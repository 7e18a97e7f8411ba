//! Turning and mirroring observations and actions.

use super::{EnvError, Environment, Spec, check_len};
use crate::games::Direction;

/// A way to turn or mirror a game, for augmenting training data. Rewards and values stay the same.
///
/// ```
/// use boardgames_core::env::Environment;
/// use boardgames_core::games::connect4::Connect4;
///
/// let mirror = &Connect4::default().symmetries()[1];
/// assert_eq!(mirror.actions()[0], 6);
/// assert_eq!(mirror.policy(&[9, 1, 0, 0, 0, 0, 0])?, [0, 0, 0, 0, 0, 1, 9]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    actions: Vec<usize>,
    entries: Vec<usize>,
}

impl Symmetry {
    /// The symmetry with these [`actions`](Self::actions) and [`entries`](Self::entries), if both
    /// are permutations.
    pub fn new(actions: Vec<usize>, entries: Vec<usize>) -> Option<Self> {
        let is_permutation = |images: &[usize]| {
            let mut sorted = images.to_vec();
            sorted.sort_unstable();
            sorted.into_iter().eq(0..images.len())
        };
        (is_permutation(&actions) && is_permutation(&entries)).then_some(Self { actions, entries })
    }

    pub(super) fn identity(spec: &Spec) -> Self {
        let (actions, entries) = (0..spec.actions, 0..spec.observation_len());
        Self { actions: actions.collect(), entries: entries.collect() }
    }

    /// The symmetry that maps moves by `step`, and each `(plane, cell)` by `entry`.
    pub(crate) fn of<G: Environment>(
        game: &G,
        step: impl Fn(G::Move) -> G::Move,
        entry: impl Fn(usize, (usize, usize)) -> (usize, (usize, usize)),
    ) -> Self {
        let Spec { actions, shape: [planes, rows, columns], .. } = game.spec();
        let actions = (0..actions).filter_map(|action| game.encode(step(game.decode(action)?)));
        let entries = ndarray::indices((planes, rows, columns)).into_iter().map(|from| {
            let (plane, (row, column)) = entry(from.0, (from.1, from.2));
            (plane * rows + row) * columns + column
        });
        Self { actions: actions.collect(), entries: entries.collect() }
    }

    /// For each action, the action that it becomes.
    pub fn actions(&self) -> &[usize] {
        &self.actions
    }

    /// For each entry of an observation in row-major order, the entry that it moves to.
    pub fn entries(&self) -> &[usize] {
        &self.entries
    }

    /// The image of an observation in row-major order.
    ///
    /// # Errors
    /// If it has the wrong length.
    pub fn observation<T: Copy>(&self, planes: &[T]) -> Result<Vec<T>, EnvError> {
        check_len("the observation", self.entries.len(), planes.len())?;
        Ok(permuted(&self.entries, planes))
    }

    /// The image of anything with a value for each action, such as a policy or a mask.
    ///
    /// # Errors
    /// If it has the wrong length.
    pub fn policy<T: Copy>(&self, values: &[T]) -> Result<Vec<T>, EnvError> {
        check_len("the policy", self.actions.len(), values.len())?;
        Ok(permuted(&self.actions, values))
    }
}

fn permuted<T: Copy>(images: &[usize], values: &[T]) -> Vec<T> {
    let mut moved = values.to_vec();
    images.iter().zip(values).for_each(|(&image, &value)| moved[image] = value);
    moved
}

/// One of the symmetries of a rectangle or a square.
#[derive(Clone, Copy)]
pub(crate) struct Transform {
    last: (usize, usize),
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Transform {
    /// All four or eight. The identity is first, and then the exchange of left and right.
    pub fn all((rows, columns): (usize, usize)) -> impl Iterator<Item = Self> {
        (0..if rows == columns { 8 } else { 4 }).map(move |bits| Self {
            last: (rows - 1, columns - 1),
            flips_columns: bits & 1 != 0,
            flips_rows: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    pub fn cell(self, (row, column): (usize, usize)) -> (usize, usize) {
        let row = if self.flips_rows { self.last.0 - row } else { row };
        let column = if self.flips_columns { self.last.1 - column } else { column };
        if self.transposes { (column, row) } else { (row, column) }
    }

    pub fn offset(self, (down, right): (isize, isize)) -> (isize, isize) {
        let down = if self.flips_rows { -down } else { down };
        let right = if self.flips_columns { -right } else { right };
        if self.transposes { (right, down) } else { (down, right) }
    }

    pub fn direction(self, way: Direction) -> Direction {
        let is_image = |image: &Direction| image.offset() == self.offset(way.offset());
        Direction::ALL.into_iter().find(is_image).unwrap_or(way)
    }

    /// Whether it exchanges clockwise and anticlockwise.
    pub fn is_mirror(self) -> bool {
        self.flips_columns ^ self.flips_rows ^ self.transposes
    }

    /// As a symmetry of a game whose planes keep their meaning, and whose moves map by `step`.
    pub fn symmetry<G: Environment>(self, game: &G, step: impl Fn(G::Move) -> G::Move) -> Symmetry {
        Symmetry::of(game, step, |plane, cell| (plane, self.cell(cell)))
    }
}
