//! Fitting the levels' settings, so that each is as far above the one below as any other.

use super::skill::MARK_SPACING;
use super::{Ladder, Results, elo_lead};
use crate::Chance;

/// The distance on the dial between the two players of a match.
const STRIDE: u16 = MARK_SPACING / 2;
/// From here up the distance is doubled: games are slow, and a wider gap shows in fewer of them.
const SLOW_SETTINGS: u16 = 8 * MARK_SPACING;

/// Matches between neighbouring points of the dial, from its bottom to the setting of level 19.
/// Their Elo differences add up to a curve, which the levels divide into equal steps.
#[derive(Clone, Copy, Debug)]
pub struct LadderFit {
    /// The ladder to fit.
    pub ladder: &'static Ladder,
    /// The most games in a match.
    pub games: u32,
    /// A match also ends once it has taken this many nodes.
    pub nodes: u64,
    /// Fixes all chance.
    pub seed: u64,
}

impl LadderFit {
    /// The two settings of each match, the stronger first.
    pub fn matches(&self) -> impl Iterator<Item = [u16; 2]> + use<> {
        let [.., top] = self.ladder.settings;
        let from = move |low: u16| {
            let stride = if low < SLOW_SETTINGS { STRIDE } else { 2 * STRIDE };
            (low < top).then(|| [top.min(low + stride), low])
        };
        std::iter::successors(from(0), move |&[high, _]| from(high))
    }

    /// The results of the first of two settings, which take turns to start.
    pub fn play(&self, [first, second]: [u16; 2]) -> Results {
        let (mut results, mut nodes) = ([0; 3], 0);
        for game in 0..self.games {
            let starts = game % 2 == 0;
            if starts && nodes > self.nodes {
                break;
            }
            let seed = Chance::derive(Chance::derive(self.seed, first.into()), game.into());
            let settings = if starts { [first, second] } else { [second, first] };
            let (verdict, spent) = (self.ladder.duel)(settings, seed);
            results[2 - if starts { verdict } else { verdict.flipped() } as usize] += 1;
            nodes += spent;
        }
        results
    }

    /// The settings of levels 1 to 19 and the Elo between two levels, from the `results` of all
    /// [`matches`](Self::matches).
    pub fn settings(&self, results: &[Results]) -> ([u16; 19], f64) {
        // Strength never falls along the dial, so a match that says so is noise.
        let leads: Vec<_> = results.iter().map(|&results| elo_lead(results).max(1.0)).collect();
        let step = leads.iter().sum::<f64>() / 18.0;
        let setting = |index: usize| {
            let (mut rest, mut setting) = (step * index as f64, 0.0);
            for ([high, low], lead) in self.matches().zip(&leads) {
                setting += f64::from(high - low) * (rest / lead).clamp(0.0, 1.0);
                rest -= lead;
            }
            setting.round() as u16
        };
        (std::array::from_fn(setting), step)
    }
}
