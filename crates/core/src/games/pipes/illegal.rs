//! The rules that an action can break.

refusals! {
    /// Why an action cannot be taken.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        OffBoard = "off-board": "that cell is not on the board",
        NotInNet = "not-in-net": "the moves of net are cw, ccw, flip and lock",
        NotInFlow = "not-in-flow": "the moves of flow are lay, fast and tick",
        Locked = "locked": "that tile is locked",
        Blocked = "blocked": "that cell is blocked",
        Filled = "filled": "the water is already there",
        AlreadyFast = "already-fast": "the water is already rushing",
        LevelOver = "level-over": "the level is over",
    }
}
