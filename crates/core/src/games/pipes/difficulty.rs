//! How hard a game is.

keywords! {
    /// In `net`, the reasoning that a puzzle needs. In `flow`, the water's speed.
    #[derive(Default)]
    pub enum Difficulty: "a difficulty" {
        /// Walls and neighbours settle every tile.
        Easy = "easy",
        /// Some tile is settled only by avoiding a loop or a group that is cut off.
        #[default]
        Medium = "medium",
        /// Some tile is settled only by assuming a position and following it to a dead end.
        Hard = "hard",
        ..
    }
}
