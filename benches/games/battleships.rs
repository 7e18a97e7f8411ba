//! `battleships/heatmap/…` and `battleships/census/…`: the usual heatmap and the count of whole
//! fleets, on single positions and over every position of some games.

use std::hint::black_box;

use boardgames_core::games::battleships::{Battleships, Config, Fleet, Rules, Shot, View};
use boardgames_core::{Budget, Game, Listed, Seat};
use criterion::{Criterion, Throughput};

use crate::group;

const GAMES: u64 = 20;

pub fn bench(criterion: &mut Criterion) {
    let classic = Config::default();
    let (mut no_touch, mut russian) = (classic, classic);
    no_touch.no_touch = true;
    russian.fleet = Fleet::RUSSIAN;
    let workloads = [
        ("empty", position(&classic, "")),
        ("one-hit", position(&classic, "E5:hit")),
        ("one-sunk", position(&classic, "E5:hit E6:sunk:destroyer")),
        ("no-touch", position(&no_touch, "")),
        ("russian-sampled", position(&russian, "")),
        ("games", (0..GAMES).flat_map(game_of_exact).collect()),
    ];
    let mut group = group(criterion, "battleships");
    for (name, views) in &workloads {
        group.throughput(Throughput::Elements(views.len() as u64));
        group.bench_function(format!("heatmap/{name}"), |bencher| {
            bencher.iter(|| views.iter().map(View::heatmap).map(black_box).for_each(drop));
        });
        group.bench_function(format!("census/{name}"), |bencher| {
            let census = |view: &View| view.census(&mut Budget::default());
            bencher.iter(|| views.iter().map(census).map(black_box).for_each(drop));
        });
    }
}

fn position(config: &Config, shots: &str) -> Vec<View> {
    let rules = Rules::new(config).expect("the fleet fits");
    let shots: Vec<Shot> = shots.split_whitespace().map(|shot| shot.parse().unwrap()).collect();
    vec![View::from_shots(&rules, &shots).expect("a fleet fits the shots")]
}

/// The view before each shot of `exact` at a random fleet.
fn game_of_exact(seed: u64) -> Vec<View> {
    let config = Battleships::practice(&Config::default()).expect("it can be practised");
    let mut game = Battleships::new(&config, seed).expect("the fleet fits");
    let mut exact = Battleships::agent("exact", seed).expect("the catalogue lists it");
    let next_view = || {
        let view = game.view(Seat::First);
        game.apply(exact.choose(&view, &mut Budget::default()).ok()?).ok()?;
        Some(view)
    };
    std::iter::from_fn(next_view).collect()
}
