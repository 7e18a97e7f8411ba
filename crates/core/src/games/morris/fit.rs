//! Fitting the evaluation's weights to the solution, by logistic regression.

use std::fmt;

use super::board::Board;
use super::evaluate::{FEATURES, STAGES, Weights, features, stage};
use super::tables::{Scope, Tables};
use super::{Rules, State};
use crate::search::Position;
use crate::training::eliminate;
use crate::{Chance, Verdict};

/// The features of both sides, and a constant.
const INPUTS: usize = 2 * FEATURES + 1;
/// The points of an estimate that raise the odds by a factor of e.
const SCALE: f64 = 50.0;
/// L2 regularisation, for each sample. It keeps the weights of a sure win finite.
const RIDGE: f64 = 1e-4;
const NEWTON_STEPS: usize = 8;
const GAME_PLIES: usize = 36;
/// The sliding phase settles positions with up to this many stones in hand.
const LAST_PLACEMENTS: u8 = 4;

/// A position's inputs, and the share of the points that the side to move gets.
type Sample = ([u8; INPUTS], f32);

/// The evaluation's weights for one set of rules. `Display` gives the text that the crate includes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit([Weights; STAGES]);

impl Fit {
    /// Fits the weights to positions near `games` games that are played by `tables`, or gives
    /// `None` if those do not hold the whole sliding phase.
    pub fn new(tables: &Tables, games: u32, seed: u64) -> Option<Self> {
        let (mut samples, mut chance) = (vec![Vec::new(); STAGES], Chance::new(seed));
        let rules = Rules { flying: tables.flying(), ..Rules::default() };
        let endgames = Scope::Endgames(7).subspaces();
        for game in 0..games {
            // Sound play seldom gets to an endgame, so some games start in one.
            let start = match game % 4 {
                3 => endgames[chance.below(endgames.len())].sample(&mut chance),
                _ => Board::default(),
            };
            play(State::new(start, rules), tables, &mut chance, &mut samples)?;
        }
        Some(Self(std::array::from_fn(|stage| {
            let weights = regress(&samples[stage]).map(|weight| (weight * SCALE).round() as i16);
            let side = |first: usize| std::array::from_fn(|index| weights[first + index]);
            (side(0), side(FEATURES), weights[2 * FEATURES])
        })))
    }
}

/// Plays a game that places stones to close or block mills and slides without a mistake, and
/// samples what a search from its positions would meet.
fn play(
    mut state: State,
    tables: &Tables,
    chance: &mut Chance,
    samples: &mut [Vec<Sample>],
) -> Option<()> {
    for _ in 0..GAME_PLIES {
        if state.verdict().is_some() {
            break;
        }
        let mut leaf = state;
        for _ in 0..chance.below(5) {
            leaf =
                if leaf.verdict().is_some() { leaf } else { leaf.after(leaf.random_move(chance)) };
        }
        let is_known = leaf.board.mover_hand + leaf.board.waiter_hand <= LAST_PLACEMENTS;
        if is_known && leaf.verdict().is_none() && leaf.captures().next().is_none() {
            let points = match tables.value(&leaf.board)? {
                Verdict::Loss => 0.0,
                Verdict::Draw => 0.5,
                Verdict::Win => 1.0,
            };
            let sets = features(&leaf.board);
            let count = |index| {
                sets.as_flattened().get(index).map_or(1, |set: &u32| set.count_ones() as u8)
            };
            samples[stage(&leaf.board)].push((std::array::from_fn(count), points));
        }
        let mut moves: Vec<_> = state.moves().collect();
        chance.shuffle(&mut moves);
        state = state.after(if state.board.mover_hand > 0 {
            moves.into_iter().max_by_key(|&step| state.priority(step) / 2)?
        } else {
            let kept = Some(tables.value(&state.board)?.flipped());
            moves.into_iter().find(|&step| tables.value(&state.after(step).board) == kept)?
        });
    }
    Some(())
}

/// Newton's method on the cross-entropy.
fn regress(samples: &[Sample]) -> [f64; INPUTS] {
    let ridge = 1.0 + RIDGE * samples.len() as f64;
    let mut weights = [0.0; INPUTS];
    for _ in 0..NEWTON_STEPS {
        // Each row is one row of the Hessian, followed by the gradient.
        let mut system = [[0.0; INPUTS + 1]; INPUTS];
        for (index, row) in system.iter_mut().enumerate() {
            (row[index], row[INPUTS]) = (ridge, ridge * weights[index]);
        }
        for (inputs, points) in samples {
            let inputs = inputs.map(f64::from);
            let odds: f64 = inputs.iter().zip(&weights).map(|(input, weight)| input * weight).sum();
            let expected = 1.0 / (1.0 + (-odds).exp());
            for (row, input) in system.iter_mut().zip(inputs).filter(|&(_, input)| input != 0.0) {
                let curvature = expected * (1.0 - expected) * input;
                row.iter_mut().zip(inputs).for_each(|(cell, other)| *cell += curvature * other);
                row[INPUTS] += (expected - f64::from(*points)) * input;
            }
        }
        eliminate(&mut system);
        weights.iter_mut().zip(system).for_each(|(weight, row)| *weight -= row[INPUTS]);
    }
    weights
}

impl fmt::Display for Fit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "// Made by `boardgames train morris`.\n[")?;
        self.0.iter().try_for_each(|weights| writeln!(f, "    {weights:?},"))?;
        writeln!(f, "]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regression_finds_the_weights_that_made_its_samples() {
        let mut chance = Chance::new(1);
        let sample = |_| {
            let inputs = [(); INPUTS].map(|()| chance.below(4) as u8);
            let odds = 0.8 * f32::from(inputs[0]) - 0.5 * f32::from(inputs[20]);
            (inputs, 1.0 / (1.0 + (-odds).exp()))
        };
        let weights = regress(&(0..2000).map(sample).collect::<Vec<_>>());
        let mut expected = [0; INPUTS];
        (expected[0], expected[20]) = (8, -5);
        assert_eq!(weights.map(|weight| (10.0 * weight).round() as i32), expected);
    }
}
