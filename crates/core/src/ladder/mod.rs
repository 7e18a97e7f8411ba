//! The players `level:1` to `level:20`, and their ratings.
//!
//! A game's strength is one dial, from a beginner to an expert. [`LadderFit`] finds the settings
//! at which the levels are evenly spaced. The top level is the game's `best`.

mod fit;
mod lookahead;
mod player;
mod skill;

use std::fmt;

pub use self::fit::LadderFit;
pub(crate) use self::lookahead::Sight;
pub(crate) use self::player::{Graded, agent, duel};
pub(crate) use self::skill::Skill;
use crate::Verdict;

/// The rating of level 1. The others follow from their results.
const BOTTOM_RATING: f64 = 400.0;

/// A step of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The strongest, which is `best`.
    pub const TOP: Self = Self(20);

    /// The level of that number, from 1 to 20.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// The level that a player's name such as `level:7` stands for.
    pub fn named(name: &str) -> Option<Self> {
        let level = Self::new(name.strip_prefix("level:")?.parse().ok()?)?;
        (level.to_string() == name).then_some(level)
    }

    /// Every level, from the weakest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::TOP.0).map(Self)
    }

    /// From 1 to 20.
    pub fn number(self) -> u8 {
        self.0
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// Its name as a player.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level:{}", self.0)
    }
}

/// The games that one player won, drew and lost against another.
pub type Results = [u32; 3];

/// Plays a game between two settings of the dial from a seed. Gives the result of the first, which
/// starts, and the nodes that both spent.
type Duel = fn([u16; 2], u64) -> (Verdict, u64);

/// A game's levels, and what the arena measured of them.
#[derive(Debug)]
pub struct Ladder {
    /// The dial's setting for each level but the top.
    pub settings: [u16; 19],
    /// The results of each level, from the second, against the one below.
    pub steps: [Results; 19],
    /// The results of the game's named players, each against the number of a level near it.
    pub named: &'static [(&'static str, u8, Results)],
    pub(crate) duel: Duel,
}

impl Ladder {
    /// The Elo rating of a level.
    pub fn rating(&self, level: Level) -> f64 {
        BOTTOM_RATING + self.steps[..level.index()].iter().copied().map(elo_lead).sum::<f64>()
    }

    /// The rating of the player of that name, if it was measured.
    pub fn rating_of(&self, name: &str) -> Option<f64> {
        if let Some(level) = Level::named(name).or((name == "best").then_some(Level::TOP)) {
            return Some(self.rating(level));
        }
        let &(_, rival, results) = self.named.iter().find(|entry| entry.0 == name)?;
        Some(self.rating(Level(rival)) + elo_lead(results))
    }

    /// The level that gives a player of that rating the most even game.
    pub fn nearest(&self, rating: f64) -> Level {
        let distance = |level: &Level| (self.rating(*level) - rating).abs();
        Level::all().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Level::TOP)
    }
}

/// The Elo difference that gives these results. One more draw keeps a clean sweep finite.
fn elo_lead([wins, draws, losses]: Results) -> f64 {
    400.0 * (f64::from(2 * wins + draws + 1) / f64::from(2 * losses + draws + 1)).log10()
}
