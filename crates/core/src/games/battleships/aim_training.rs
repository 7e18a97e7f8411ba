//! Fitting the weights of `best`'s aim to its own games, by least-squares policy iteration.
//!
//! The trainer shoots at random among the cells that its weights call nearly best. The shots that a
//! game then takes are regressed on how each chosen cell differed from those others. A shot matters
//! little beside luck, so the regression also gets the state of the game, and control variates: by
//! how much each later shot did better than its chances. These have a mean of 0, and so add no bias.

use std::array::from_fn;
use std::fmt;

use super::aim::{FEATURES, Features, ShipChances, worth};
use super::counting::{FleetCount, Prior};
use super::evidence::Evidence;
use super::{Action, Battleships, Config, Placing};
use crate::training::eliminate;
use crate::{Budget, Chance, Game, Seat};

const ROUNDS: usize = 600;
const GAMES_A_ROUND: usize = 40;
/// The weights before any game: the likeliest cell is the best.
const START: Features = [0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 0.0, 0.0];
/// A cell is tried if it is worth at most this many shots less than the best.
const MARGIN: f32 = 0.1;
/// How firmly the weights keep to [`START`] while there are few games.
const RIDGE: f64 = 10.0;
/// What earlier games count for after each round, as they were played by worse weights.
const MEMORY: f64 = 0.999;

/// The kinds of state: whether a ship of two cells is hidden, times none to three or more others.
const KINDS: usize = 8;
/// For each kind: a constant, and the cost of each planned search.
const STATE: usize = 3 * KINDS;
/// The inputs of the regression are the features, and from these on the state, the cells left to
/// hit, and the luck in finding a ship of two cells, in finding another, and in hitting one again.
const AT_STATE: usize = FEATURES.len();
const AT_CELLS: usize = AT_STATE + STATE;
const AT_LUCK: usize = AT_CELLS + 1;
const INPUTS: usize = AT_LUCK + 2 * STATE + 1;

/// Learns the weights of `best`'s aim. As an iterator it plays a round of games at a time, and
/// yields their mean shots. It displays as the weights so far, in the text that is compiled in.
#[derive(Debug)]
pub struct AimTrainer {
    chance: Chance,
    rounds_left: usize,
    weights: Features,
    /// The normal equations of all games so far.
    equations: Vec<[f64; INPUTS + 1]>,
}

impl AimTrainer {
    /// A trainer whose games are fixed by `seed`. Seed 0 gives the weights in this crate.
    pub fn new(seed: u64) -> Self {
        let equations = vec![[0.0; _]; INPUTS];
        Self { chance: Chance::new(seed), rounds_left: ROUNDS, weights: START, equations }
    }

    /// Sinks a uniformly random fleet, and returns the inputs of each shot, with its own luck.
    fn play(&mut self) -> Vec<[f64; INPUTS]> {
        let config = Config { practice: Some(Placing::Uniform), ..Config::default() };
        let mut game = Battleships::new(&config, self.chance.bits()).expect("the classic game");
        let mut shots = Vec::new();
        while game.status().to_move().is_some() {
            let evidence = game.view(Seat::First).evidence();
            let count = FleetCount::new(&evidence, Prior::UNIFORM, &mut Budget::unlimited());
            let chances = ShipChances::new(&evidence, &count.expect("the hidden fleet fits"));
            let mut inputs = [0.0; INPUTS];
            let cell = self.explore(chances.judge(evidence.untried), &mut inputs);
            describe(&game, &evidence, &chances, cell, &mut inputs);
            shots.push(inputs);
            game.make(Seat::First, Action::Shoot(evidence.sea.cell(cell)));
        }
        shots
    }

    /// Picks one of the nearly best `cells`, and notes how its features differ from their mean.
    fn explore(&mut self, mut cells: Vec<(usize, Features)>, inputs: &mut [f64]) -> usize {
        let best = cells.iter().map(|it| worth(&it.1, &self.weights)).fold(f32::MIN, f32::max);
        cells.retain(|it| worth(&it.1, &self.weights) >= best - MARGIN);
        let (cell, features) = cells[self.chance.below(cells.len())];
        for (index, feature) in features.into_iter().enumerate() {
            let sum: f64 = cells.iter().map(|it| f64::from(it.1[index])).sum();
            inputs[index] = f64::from(feature) - sum / cells.len() as f64;
        }
        cell
    }

    /// Adds a game's shots to the equations.
    fn learn(&mut self, shots: &[[f64; INPUTS]]) {
        let mut sample = [0.0; INPUTS + 1];
        for inputs in shots.iter().rev() {
            sample[..AT_LUCK].copy_from_slice(&inputs[..AT_LUCK]);
            (AT_LUCK..INPUTS).for_each(|index| sample[index] += inputs[index]);
            // Fewer shots are worth more.
            sample[INPUTS] -= 1.0;
            for (row, input) in self.equations.iter_mut().zip(sample).filter(|it| it.1 != 0.0) {
                row.iter_mut().zip(sample).for_each(|(cell, other)| *cell += input * other);
            }
        }
    }
}

/// Notes the state of `game`, and the luck of a shot at `cell`. Both use the hidden fleet, which
/// tells nothing of which cell was picked.
fn describe(
    game: &Battleships,
    evidence: &Evidence,
    chances: &ShipChances,
    cell: usize,
    inputs: &mut [f64; INPUTS],
) {
    let (mut hidden, mut outcome) = ([0, 0], [0.0; 3]);
    for ship in &game.fleets[Seat::Second.index()] {
        let cells = evidence.sea.set(ship.cells());
        let class =
            if cells & evidence.hits == 0 { usize::from(cells.count_ones() != 2) } else { 2 };
        hidden.get_mut(class).into_iter().for_each(|count| *count += 1);
        outcome[class] += (cells >> cell & 1) as f32;
        inputs[AT_CELLS] += f64::from((cells & !evidence.hits).count_ones());
    }
    let cost = |sweep: usize| chances.sweeps.get(sweep).map_or(0.0, |sweep| sweep.cost());
    let state = [1.0, cost(0), cost(1)];
    let mut note = |at: usize, factor: f32, [two, others]: [usize; 2]| {
        let kind = at + state.len() * (4 * two.min(1) + others.min(3));
        inputs[kind..].iter_mut().zip(state).for_each(|(input, it)| *input = (factor * it).into());
    };
    note(AT_STATE, 1.0, hidden);
    // Luck must be scaled by what the shooter knows, or its mean would not be 0.
    let likely = chances.hidden.map(|ships| ships.round() as usize);
    for (class, finding) in chances.finding.iter().enumerate() {
        note(AT_LUCK + class * STATE, outcome[class] - finding[cell], likely);
    }
    inputs[INPUTS - 1] = (outcome[2] - chances.damaged[cell]).into();
}

impl Iterator for AimTrainer {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        self.equations.as_flattened_mut().iter_mut().for_each(|cell| *cell *= MEMORY);
        let mut total = 0;
        for _ in 0..GAMES_A_ROUND {
            let shots = self.play();
            self.learn(&shots);
            total += shots.len();
        }
        let mut system = self.equations.clone();
        for (index, row) in system.iter_mut().enumerate() {
            let (ridge, start) = START.get(index).map_or((1.0, 0.0), |&it| (RIDGE, it.into()));
            row[index] += ridge;
            row[INPUTS] += ridge * start;
        }
        eliminate(&mut system);
        self.weights = from_fn(|index| system[index][INPUTS] as f32);
        Some(total as f64 / GAMES_A_ROUND as f64)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rounds_left, Some(self.rounds_left))
    }
}

impl ExactSizeIterator for AimTrainer {}

impl fmt::Display for AimTrainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = FEATURES.iter().zip(self.weights);
        lines.try_for_each(|(name, weight)| {
            writeln!(f, "{name} {}", (100.0 * weight).round() as i32)
        })
    }
}
