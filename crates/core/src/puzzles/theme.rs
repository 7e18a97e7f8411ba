//! The ideas that puzzles are about.

use crate::knowledge::Motif;

keywords! {
    /// What a puzzle is about: a motif of the coach, whichever side carries it out.
    pub enum Theme: "theme" {
        /// A line is completed, or blocked.
        Line = "line",
        /// Connect Four: a disc under a threat loses.
        UnderThreat = "under-threat",
        /// Morris: a mill is closed, or blocked.
        Mill = "mill",
        /// Morris: it matters which stone a mill takes.
        Removal = "removal",
        /// Two threats at once.
        DoubleThreat = "double-threat",
        /// Connect Four: two threats, one on top of the other.
        StackedThreats = "stacked-threats",
        /// Every move threatens.
        ForcingSequence = "forcing-sequence",
        /// Connect Four: a move that threatens nothing prepares a double threat.
        QuietMove = "quiet-move",
        /// Connect Four: the safe moves run out under an odd or an even threat.
        Zugzwang = "zugzwang",
        /// Morris: a stone closes one mill by leaving another.
        RunningMill = "running-mill",
        /// Morris: a side has no move.
        Blockade = "blockade",
        /// Morris: a stone is won in another way.
        Combination = "combination",
        /// None of these.
        Other = "other",
    }
}

impl From<Motif> for Theme {
    fn from(motif: Motif) -> Self {
        use Motif::*;
        match motif {
            MissedWin | AllowedWin => Self::Line,
            UnderThreat | SpoiledThreat => Self::UnderThreat,
            MissedMill | AllowedMill => Self::Mill,
            WrongRemoval => Self::Removal,
            DoubleThreat | MissedDoubleThreat => Self::DoubleThreat,
            StackedThreats | MissedStackedThreats => Self::StackedThreats,
            ForcingSequence | MissedForcingSequence => Self::ForcingSequence,
            PreparedDoubleThreat | MissedPreparedDoubleThreat => Self::QuietMove,
            OddThreat | MissedOddThreat | EvenThreat | MissedEvenThreat => Self::Zugzwang,
            RunningMill | MissedRunningMill => Self::RunningMill,
            Blocked | MissedBlockade => Self::Blockade,
            LostStone | MissedStone => Self::Combination,
            _ => Self::Other,
        }
    }
}
