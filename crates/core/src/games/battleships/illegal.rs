//! The rules that a move can break.

refusals! {
    /// Why a move cannot be made.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        NotYourTurn = "not-your-turn": "it is the other side's turn",
        StillPlacing = "still-placing": "ships are placed before any shot, as in carrier:A1-A5",
        PlacingOver = "placing-over": "all ships are placed, so the move is a shot, as in E5",
        NoSuchShip = "no-such-ship": "the fleet has no such ship",
        AlreadyPlaced = "already-placed": "that ship is already placed",
        ShipOffGrid = "ship-off-grid": "the ship would stick out of the grid",
        Overlaps = "overlaps": "the ship would lie across another",
        Touches = "touches": "ships may not touch, not even at a corner",
        NoRoomLeft = "no-room-left": "that would leave no room for the remaining ships",
        ShotOffGrid = "shot-off-grid": "the cell is outside the grid",
        AlreadyShot = "already-shot": "that cell has already been shot at",
    }
}
