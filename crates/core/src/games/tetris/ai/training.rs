//! What the weights are trained for. They all start from 0.

use super::beam::{BeamSize, best_landing};
use super::features::{OF_GARBAGE, OF_LANDING, OF_STACK, OF_WELL};
use super::reach::Reached;
use super::ten_by_ten::Well;
use super::weights::{Weights, WellWeights};
use crate::games::tetris::{Action, Config, Mode, Tetris, View};
use crate::training::TrainingConfig;
use crate::{Budget, Chance, Game, Seat, Trainer};

/// Learns the agents' weights at the last level. Fitness is the lines from four-line clears and
/// T-spins in a thousand pieces, less a charge for a high stack.
pub fn trainer(seed: u64) -> Trainer {
    Trainer::new(training(&[], 20, guideline_fitness), seed)
}

/// Learns the weights by which the agents dig. Fitness is the garbage rows cleared in a thousand
/// pieces, at the first level and the last, less a charge for each top-out.
pub fn dig_trainer(seed: u64) -> Trainer {
    Trainer::new(training(&OF_GARBAGE, 25, dig_fitness), seed)
}

/// Learns the weights of [`play_ten_by_ten`](super::play_ten_by_ten). Fitness is minus the games
/// lost in a thousand pieces, in a lower well where they end often enough to count.
pub fn ten_by_ten_trainer(seed: u64) -> Trainer {
    Trainer::new(training(&OF_WELL, 40, ten_by_ten_fitness), seed)
}

fn training(
    own_features: &[&'static str],
    generations: u32,
    fitness: fn(&[i32], u32, &mut Chance) -> f64,
) -> TrainingConfig {
    let start = OF_LANDING
        .into_iter()
        .chain(OF_STACK)
        .chain(own_features.iter().copied())
        .map(|name| (name, 0))
        .collect();
    TrainingConfig { start, spread: 100.0, generations, candidates: 60, fitness }
}

/// Top-outs are too rare to learn from, so height is penalised instead. The search is narrow, which
/// is quick and exposes weights that take risks.
fn guideline_fitness(weights: &[i32], generation: u32, chance: &mut Chance) -> f64 {
    const SAFE_HEIGHT: usize = 9;
    const HEIGHT_PENALTY: f64 = 0.03;
    let (weights, pieces) = (&Weights::new(weights), 80 * generation);
    let config = Config { level: Some(Tetris::MAX_LEVEL), ..Config::default() };
    let mut start = || Tetris::new(&config, chance.bits()).expect("the last level is a level");
    let (mut game, mut fitness, mut reached) = (start(), 0.0, Vec::new());
    for _ in 0..pieces {
        let view = place_a_piece(&mut game, weights, &mut reached);
        if let Some(lock) = view.last_lock.filter(|lock| lock.clear.is_difficult()) {
            fitness += f64::from(lock.clear.lines);
        }
        fitness -=
            HEIGHT_PENALTY * view.board.rows().len().saturating_sub(SAFE_HEIGHT).pow(2) as f64;
        if view.ending.is_some() {
            game = start();
        }
    }
    1000.0 * fitness / f64::from(pieces)
}

fn dig_fitness(weights: &[i32], generation: u32, chance: &mut Chance) -> f64 {
    const TOP_OUT_PENALTY: f64 = 10.0;
    let (weights, pieces) = (&Weights::digging(weights), 30 * generation);
    let (mut fitness, mut reached) = (0.0, Vec::new());
    for level in [1, Tetris::MAX_LEVEL] {
        let config =
            Config { mode: Mode::Dig, level: Some(level), garbage: Some(18), ..Config::default() };
        let mut start = || Tetris::new(&config, chance.bits()).expect("the rules are valid");
        let mut game = start();
        for _ in 0..pieces {
            let before = game.view.garbage;
            let view = place_a_piece(&mut game, weights, &mut reached);
            fitness += f64::from(before - view.garbage);
            if view.ending.is_some() {
                fitness -= if view.garbage > 0 { TOP_OUT_PENALTY } else { 0.0 };
                game = start();
            }
        }
    }
    1000.0 * fitness / f64::from(2 * pieces)
}

/// Locks one piece where `weights` put it, and returns the view after that.
fn place_a_piece(game: &mut Tetris, weights: &Weights, reached: &mut Vec<Reached>) -> View {
    const BEAM_SIZE: BeamSize = BeamSize { depth: 3, width: 2 };
    let mut view = game.view(Seat::First);
    let landing = best_landing(&view, weights, BEAM_SIZE, &mut Budget::default());
    let previous = view.last_lock;
    while view.last_lock == previous && view.ending.is_none() {
        let key = landing.and_then(|landing| landing.first_key(&view, reached));
        game.apply(key.unwrap_or(Action::Drop)).expect("a route has only legal keys");
        view = game.view(Seat::First);
    }
    view
}

fn ten_by_ten_fitness(weights: &[i32], generation: u32, chance: &mut Chance) -> f64 {
    let well = Well { weights: &WellWeights::new(weights), height: 7, looks_ahead: false };
    let pieces = 2_000 * u64::from(generation);
    let (mut played, mut losses) = (well.play(chance, pieces).pieces, 0);
    while played < pieces {
        played += well.play(chance, pieces - played).pieces;
        losses += 1;
    }
    -1000.0 * f64::from(losses) / pieces as f64
}
