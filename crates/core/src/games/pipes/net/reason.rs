//! The reasons that settle a tile.

use std::fmt;

/// Why a tile can lie only one way, from the simplest reasoning to the deepest. `Display` gives it
/// in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Every other position points into a wall.
    Wall,
    /// Every other position disagrees with what is known of a neighbour.
    Neighbours,
    /// The last other positions would join two dead ends.
    DeadEnds,
    /// Another position would close a loop.
    Loop,
    /// Another position would cut a group of tiles off from the rest.
    Island,
    /// Another position forces tile after tile, until one has no place.
    Lookahead,
    /// No short reasoning settles it, but a search found a solution with it so.
    Search,
}

impl Reason {
    /// Every reason.
    pub const ALL: &'static [Self] = &[
        Self::Wall,
        Self::Neighbours,
        Self::DeadEnds,
        Self::Loop,
        Self::Island,
        Self::Lookahead,
        Self::Search,
    ];

    /// A stable name, to look up a translation by.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Neighbours => "neighbours",
            Self::DeadEnds => "dead-ends",
            Self::Loop => "loop",
            Self::Island => "island",
            Self::Lookahead => "lookahead",
            Self::Search => "search",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wall => "any other way, it would point into a wall",
            Self::Neighbours => "no other way fits what is known of its neighbours",
            Self::DeadEnds => "two dead ends cannot be joined to each other",
            Self::Loop => "the other way that fits would close a loop",
            Self::Island => "the other way that fits would cut some tiles off from the rest",
            Self::Lookahead => "the other way that fits forces a clash a few tiles on",
            Self::Search => "no short reasoning settles a tile, but a solution has this one so",
        })
    }
}
