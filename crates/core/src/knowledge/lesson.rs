//! What a mistake overlooked, as a game finds it in the lines that follow.

use crate::{Game, Seat, Value, Verdict};

macro_rules! motifs {
    ($($(#[$doc:meta])* $name:ident = $code:literal,)*) => {
        /// What a mistake overlooked. Each is checked on the board, in one of the mistake's lines.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Motif {
            $($(#[$doc])* $name,)*
        }

        impl Motif {
            /// Every motif.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its stable name.
            pub const fn code(self) -> &'static str {
                match self {
                    $(Self::$name => $code,)*
                }
            }
        }
    };
}

motifs! {
    /// The better move won at once.
    MissedWin = "missed-win",
    /// The other side wins with its next move.
    AllowedWin = "allowed-win",
    /// The move itself lost the game.
    Fatal = "fatal",
    /// The reply makes two threats, and no move stops both.
    DoubleThreat = "double-threat",
    /// The better move did that.
    MissedDoubleThreat = "missed-double-threat",
    /// Connect Four: the disc went right under the other side's threat.
    UnderThreat = "under-threat",
    /// Connect Four: it went right under the mover's own threat, which is then blocked.
    SpoiledThreat = "spoiled-threat",
    /// Connect Four: the other side wins by two threats, one on top of the other.
    StackedThreats = "stacked-threats",
    /// The better move did that.
    MissedStackedThreats = "missed-stacked-threats",
    /// The other side threatens with every move: in Connect Four, until it wins.
    ForcingSequence = "forcing-sequence",
    /// The better move did that.
    MissedForcingSequence = "missed-forcing-sequence",
    /// Connect Four: the other side wins by quiet moves that prepare a double threat.
    PreparedDoubleThreat = "prepared-double-threat",
    /// The better move did that.
    MissedPreparedDoubleThreat = "missed-prepared-double-threat",
    /// Connect Four: the mover runs out of safe moves, and loses to a threat on an odd row.
    OddThreat = "odd-threat",
    /// The better move did that to the other side.
    MissedOddThreat = "missed-odd-threat",
    /// Connect Four: the same on an even row.
    EvenThreat = "even-threat",
    /// The better move did that to the other side.
    MissedEvenThreat = "missed-even-threat",
    /// Morris: the better move closed a mill.
    MissedMill = "missed-mill",
    /// Morris: the reply closes a mill that the better move prevented.
    AllowedMill = "allowed-mill",
    /// Morris: the other side gets a stone that closes a mill by leaving one.
    RunningMill = "running-mill",
    /// The better move got one.
    MissedRunningMill = "missed-running-mill",
    /// Morris: the right mill took the wrong stone.
    WrongRemoval = "wrong-removal",
    /// Morris: the line loses a stone that the better one does not.
    LostStone = "lost-stone",
    /// The better line wins a stone that this one does not.
    MissedStone = "missed-stone",
    /// Morris: the mover is left with no slide, or hardly any.
    Blocked = "blocked",
    /// The better move did that to the other side.
    MissedBlockade = "missed-blockade",
    /// Morris: the other side gets a crossing point that the better move kept or took.
    LostCrossing = "lost-crossing",
    /// Morris: the better move placed a stone on a crossing point, and this one did not.
    MissedCrossing = "missed-crossing",
    /// Morris: the game is drawn at once by a rule.
    AllowedDraw = "allowed-draw",
    /// Battleships: no ship afloat fits over the cell.
    NoRoom = "no-room",
    /// Battleships: another cell was over twice as likely to hit.
    PoorChance = "poor-chance",
    /// 2048: the largest tile leaves its corner.
    LeftCorner = "left-corner",
    /// 2048: the better move left more cells free.
    Crowded = "crowded",
    /// Tetris: the piece covers empty cells.
    Hole = "hole",
    /// Tetris: the better landing cleared more rows.
    MissedClear = "missed-clear",
    /// Tetris: the piece lands well above the better landing.
    TallStack = "tall-stack",
    /// Snake: the next step is into a wall or the body.
    Crash = "crash",
    /// Snake and Greed: the move leads where the moves run out.
    DeadEnd = "dead-end",
    /// Greed: a region is cut off.
    CutOff = "cut-off",
    /// Pipes: a tile that was right is turned.
    SpoiledTile = "spoiled-tile",
    /// Pipes: a tile that is wrong is locked.
    WrongLock = "wrong-lock",
    /// None of these was found.
    Other = "other",
}

/// A mistake for a game to explain. Both lines are legal from the position before it.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// The move played, and what is expected after it.
    pub line: &'a [String],
    /// The best move, and what is expected after it.
    pub best_line: &'a [String],
    /// The worth of the move played.
    pub played: Value,
    /// The cells that the best move leads to, where the analysis has them.
    pub goal: &'a [(usize, usize)],
    /// What the rules alone show: a missed win, an allowed one, or a fatal move.
    pub plain: Option<Motif>,
}

impl Case<'_> {
    /// Both lines played out from `game`: the mistake's, then the better one.
    pub(crate) fn play_out<G: Game>(&self, game: &G) -> [Playout<G>; 2] {
        [self.line, self.best_line].map(|line| {
            let mut playout = Playout { moves: Vec::new(), games: vec![game.clone()] };
            for action in line.iter().map_while(|word| word.parse().ok()) {
                let mut next = playout.end().clone();
                if next.apply(action).is_err() {
                    break;
                }
                playout.moves.push(action);
                playout.games.push(next);
            }
            playout
        })
    }

    /// The move played and the best one.
    pub(crate) fn moves<G: Game>(&self) -> Option<[G::Action; 2]> {
        Some([self.line.first()?.parse().ok()?, self.best_line.first()?.parse().ok()?])
    }
}

/// A line with its positions.
pub(crate) struct Playout<G: Game> {
    pub moves: Vec<G::Action>,
    /// The game before each move, and after the last.
    pub games: Vec<G>,
}

impl<G: Game> Playout<G> {
    pub fn end(&self) -> &G {
        &self.games[self.moves.len()]
    }

    /// Whether it ends the game with `verdict` for `seat`.
    pub fn ends_in(&self, verdict: Verdict, seat: Seat) -> bool {
        self.end().status().outcome().is_some_and(|outcome| outcome.verdict(seat) == verdict)
    }
}

/// A motif as it was found on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Which one it is.
    pub motif: Motif,
    /// The places that matter, as `(row, column)` of the game's grid.
    pub cells: Vec<(usize, usize)>,
    /// The moves that its words name, in notation. A cell is named by the move that fills it.
    pub named: Vec<String>,
    /// The number that its words give: a row, a tile, or so many moves or cells.
    pub count: usize,
}

impl Lesson {
    pub(crate) fn new(motif: Motif, cells: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self { motif, cells: cells.into_iter().collect(), named: Vec::new(), count: 0 }
    }

    pub(crate) fn naming(mut self, moves: impl IntoIterator<Item = impl ToString>) -> Self {
        self.named.extend(moves.into_iter().map(|action| action.to_string()));
        self
    }

    pub(crate) fn counting(self, count: usize) -> Self {
        Self { count, ..self }
    }
}
