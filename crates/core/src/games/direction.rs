//! The four ways across a grid.

keywords! {
    /// A way across a grid, as it is drawn.
    pub enum Direction: "a direction" {
        /// Towards the first column.
        Left = "left",
        /// Towards the last column.
        Right = "right",
        /// Towards the top row.
        Up = "up",
        /// Towards the bottom row.
        Down = "down",
    }
}

impl Direction {
    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// What one step adds to a `(row, column)`.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        }
    }
}
