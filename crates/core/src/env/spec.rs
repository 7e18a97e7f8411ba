//! The sizes of an environment.

/// The spaces of an environment. They depend on its rules, and never on its position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spec {
    /// The number of actions, which count from 0.
    pub actions: usize,
    /// The planes, rows and columns of an observation. The top row comes first.
    pub shape: [usize; 3],
    /// The largest value of each plane. The least is 0.
    pub highs: Vec<u8>,
    /// The number of players: 1 or 2.
    pub seats: usize,
    /// In a game that could go on for ever, the steps after which it is truncated.
    pub max_steps: Option<u32>,
}

impl Spec {
    /// An environment that always ends, with a plane of `(rows, columns)` for each of `highs`.
    pub fn new(
        seats: usize,
        actions: usize,
        highs: &[u8],
        (rows, columns): (usize, usize),
    ) -> Self {
        let shape = [highs.len(), rows, columns];
        Self { actions, shape, highs: highs.to_vec(), seats, max_steps: None }
    }

    /// The number of values in an observation.
    pub fn observation_len(&self) -> usize {
        self.shape.iter().product()
    }
}
