//! Learns Connect Four from nothing by playing itself, and then meets the library's agents.
//!
//! `cargo run --release --example self_play [TRAINING_GAMES [ARENA_GAMES]]`
//!
//! The model is an n-tuple network: each line of four cells looks up a weight by what lies on it,
//! and the weights add up to the position's value. It is trained by TD(0).

use std::array;
use std::error::Error;
use std::sync::Arc;

use boardgames_bench::{Arena, Entrant};
use boardgames_core::env::{Batch, Environment};
use boardgames_core::games::connect4::{Column, Config, Connect4, View};
use boardgames_core::ndarray::Axis;
use boardgames_core::{Agent, AgentError, Budget, Chance, Game, Sample, Seat};

const ROWS: usize = 6;
const COLUMNS: usize = 7;
const CELLS: usize = ROWS * COLUMNS;
/// The lines of four, not counting mirror images.
const LINES: usize = 36;
/// Each of a line's cells is empty, the mover's, the other side's, or the next to be filled.
const PATTERNS: usize = 4 * 4 * 4 * 4;

const USUAL_GAMES: usize = 300_000;
const BATCH: usize = 64;
const LEARNING_RATE: f32 = 0.01;
const DISCOUNT: f32 = 0.99;
/// One move in this many is random.
const EXPLORATION: usize = 4;

type Line = [usize; 4];
/// The weights that a position uses, and those that its mirror image does.
type Features = [[usize; LINES]; 2];

struct Network {
    /// The lines and their mirror images, which share their weights.
    lines: [[Line; LINES]; 2],
    weights: Vec<f32>,
}

impl Network {
    fn new() -> Self {
        let lines: [Line; LINES] = lines().collect::<Vec<_>>().try_into().expect("36 lines");
        let mirror = &Connect4::default().symmetries()[1];
        let images = lines.map(|line| line.map(|cell| mirror.entries()[cell]));
        Self { lines: [lines, images], weights: vec![0.0; LINES * PATTERNS] }
    }

    fn features(&self, planes: &[u8]) -> Features {
        let discs: [u8; CELLS] = array::from_fn(|cell| planes[cell] + 2 * planes[CELLS + cell]);
        let is_next = |cell: usize| (discs[cell] == 0) & (discs.get(cell + COLUMNS) != Some(&0));
        let cells: [u8; CELLS] = array::from_fn(|cell| discs[cell] + 3 * u8::from(is_next(cell)));
        let digit = |index, &cell: &usize| 4 * index + usize::from(cells[cell]);
        self.lines.each_ref().map(|lines| array::from_fn(|at| lines[at].iter().fold(at, digit)))
    }

    /// The result that the side to move expects, from -1 to 1.
    fn value(&self, features: &Features) -> f32 {
        features.as_flattened().iter().map(|&index| self.weights[index]).sum::<f32>().tanh()
    }

    fn learn(&mut self, planes: &[u8], target: f32, rate: f32) {
        let features = self.features(planes);
        let change = rate * (target - self.value(&features));
        features.as_flattened().iter().for_each(|&index| self.weights[index] += change);
    }

    /// The action that leads to the best position, and that position's worth to the mover.
    fn best(&self, game: &Connect4) -> Option<(usize, f32)> {
        let mover = game.status().to_move()?;
        let judge = |action| {
            let (mut next, mut planes) = (*game, [0; 2 * CELLS]);
            let rewards = next.play_legal(action, drop);
            let Some(rival) = next.status().to_move() else {
                return (action, rewards[mover.index()]);
            };
            next.write_observation(rival, &mut planes);
            (action, -DISCOUNT * self.value(&self.features(&planes)))
        };
        let legal = (0..COLUMNS).filter(|&action| game.is_legal(action));
        legal.map(judge).max_by(|one, other| one.1.total_cmp(&other.1))
    }
}

/// Each line of four, or its mirror image.
fn lines() -> impl Iterator<Item = Line> {
    // For each direction: the step to the next cell, and the rows and columns that it starts in.
    let directions = [(1, ROWS, 2), (COLUMNS, 3, 4), (COLUMNS + 1, 3, 4)];
    directions.into_iter().flat_map(|(step, rows, columns)| {
        let starts = (0..rows * COLUMNS).filter(move |cell| cell % COLUMNS < columns);
        starts.map(move |start| array::from_fn(|along| start + along * step))
    })
}

fn train(games: usize) -> Result<Network, Box<dyn Error>> {
    let (mut network, mut chance) = (Network::new(), Chance::new(1));
    let mut batch = Batch::new::<Connect4>(&Config::default(), BATCH, 1)?;
    let (mut arrays, mut actions, mut played) = (batch.arrays(), [0; BATCH], 0);
    while played < games {
        let rate = LEARNING_RATE * (1.0 - played as f32 / games as f32);
        for (at, game) in batch.games::<Connect4>().ok_or("another game")?.iter().enumerate() {
            let (best, worth) = network.best(game).ok_or("a batch holds no finished game")?;
            let planes = arrays.observations.index_axis(Axis(0), at);
            network.learn(planes.as_slice().ok_or("the rows are in order")?, worth, rate);
            let other = chance.below(COLUMNS);
            let explores = chance.below(EXPLORATION) == 0 && arrays.masks[[at, other]];
            actions[at] = if explores { other } else { best };
        }
        batch.step(&actions, arrays.buffers())?;
        played += arrays.terminated.iter().filter(|&&ended| ended).count();
    }
    Ok(network)
}

/// Plays the network's choice, with no search.
struct Learner(Arc<Network>);

impl Agent<Connect4> for Learner {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Column, AgentError> {
        let game = Connect4::sample(view, Seat::First, 0).expect("the view hides nothing");
        self.0.best(&game).and_then(|(action, _)| game.decode(action)).ok_or(AgentError::GameOver)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let number = |place, usual| {
        let number = std::env::args().nth(place).map_or(Ok(usual), |text| text.parse());
        number.map_err(|_| "give the games to train on and to test with, as in: 100000 200")
    };
    let (games, arena_games) = (number(1, USUAL_GAMES)?, number(2, 1000)? as u64);
    let network = Arc::new(train(games)?);
    println!("trained on {games} games");
    let learner = Entrant::new("learner", move |_seed| Learner(network.clone()));
    let players = [learner, Entrant::builtin("easy")?, Entrant::builtin("medium")?];
    let arena = Arena::new(players).gauntlet(true).games(arena_games).opening(4).seed(1);
    print!("{}", arena.run()?);
    Ok(())
}
